package solvetest

import (
	"slices"
	"testing"
)

// An Attempt is somebody's solution: it returns the output for a valid input.
type Attempt = func(input string) string

// A Mistake is a plausible wrong attempt, kept to show that a sample catches it.
type Mistake struct {
	CaughtBy string // the sample's name
	Name     string
	Attempt  Attempt
}

// Mistakes is a list of kept mistakes.
type Mistakes []Mistake

// Add keeps one more mistake.
func (m *Mistakes) Add(caughtBy, name string, attempt Attempt) {
	*m = append(*m, Mistake{CaughtBy: caughtBy, Name: name, Attempt: attempt})
}

// rowOf returns the index of the row that holds a sample, or -1.
func rowOf(rows [][]string, name string) int {
	return slices.IndexFunc(rows, func(row []string) bool { return slices.Contains(row, name) })
}

// CheckMistakes checks that each mistake fails its sample, or another on the same row.
// Past the first row, each must also pass some sample, or it is merely broken.
func (p Problem) CheckMistakes(t *testing.T, mistakes Mistakes) {
	rows, samples := p.rows(), p.shippedSamples(t)
	for _, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			row := rowOf(rows, m.CaughtBy)
			if row < 0 {
				t.Fatalf("%s is not listed in the Problem's Samples", m.CaughtBy)
			}
			if !anyCatches(readSamples(t, rows[row]), m.Attempt) {
				t.Errorf("sample %s lets this mistake pass", m.CaughtBy)
			}
			passes := func(s sample) bool { return !s.catches(m.Attempt) }
			if row > 0 && !slices.ContainsFunc(samples, passes) {
				t.Error("this mistake passes no sample")
			}
		})
	}
}

// CheckSomeSampleFails checks that each named attempt fails one of the small samples.
func (p Problem) CheckSomeSampleFails(t *testing.T, attempts map[string]Attempt) {
	small := p.smallSamples(t)
	for name, attempt := range attempts {
		if !anyCatches(small, attempt) {
			t.Errorf("every small sample passes an attempt that %s", name)
		}
	}
}
