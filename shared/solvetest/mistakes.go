package solvetest

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// An Attempt is somebody's solution: it returns the output for a valid input.
type Attempt = func(input string) string

// A Mistake is a plausible wrong attempt, and the sample whose row is about it.
type Mistake struct {
	CaughtBy, Name string
	Attempt        Attempt
}

// Mistakes are kept to show that the right rung catches each.
type Mistakes []Mistake

// Add keeps one more mistake.
func (m *Mistakes) Add(caughtBy, name string, attempt Attempt) {
	*m = append(*m, Mistake{caughtBy, name, attempt})
}

// CheckMistakes checks that each mistake climbs the ladder as far as the row that
// holds its sample, and fails there, so that the first hint is about it.
func (p Problem) CheckMistakes(t *testing.T, mistakes Mistakes) {
	ladder := p.shippedSamples(t)
	for _, m := range mistakes {
		first := slices.IndexFunc(ladder, func(s sample) bool { return m.Attempt(s.in) != s.out })
		if first < 0 {
			t.Errorf("%s: passes every sample", m.Name)
		} else if s := ladder[first]; !slices.Contains(s.rung, m.CaughtBy) {
			t.Errorf("%s: fails first on %s, which is not on the row of %s", m.Name, s.name, m.CaughtBy)
		}
	}
}

// CheckSomeSampleFails checks that each named attempt fails one of the small samples.
func (p Problem) CheckSomeSampleFails(t *testing.T, attempts map[string]Attempt) {
	small := p.smallSamples(t)
	for name, attempt := range attempts {
		if !slices.ContainsFunc(small, func(s sample) bool { return attempt(s.in) != s.out }) {
			t.Errorf("every small sample passes an attempt that %s", name)
		}
	}
}

// CheckRandomInputs checks the first 1,000 inputs from random_input.go. They must
// start small, be valid, get the same answer from the model, the solution and the
// working, and between them expose every mistake that needs no huge input.
func (p Problem) CheckRandomInputs(t *testing.T, mistakes Mistakes) {
	program, w := Build(t, ReadFile(t, "random_input.go")), working(Build(t, ReadFile(t, "working.go")))
	generate := func(k int) Result { return Exec(t, exec.Command(program, strconv.Itoa(k)), "") }
	hidden := slices.DeleteFunc(mistakes, func(m Mistake) bool { return len(ReadFile(t, "samples/"+m.CaughtBy+".in")) > 100_000 })
	for k := 1; k <= 1000; k++ {
		got := generate(k)
		input := got.Stdout
		switch {
		case got.Exit != 0 || !p.Valid(input):
			t.Fatalf("input %d is not valid: %+v", k, got)
		case k < 50 && (strings.Count(input, "\n") > 20 || len(input) > 200):
			t.Errorf("input %d is too long to trace by hand:\n%s", k, input)
		case k%25 == 0 && generate(k) != got:
			t.Errorf("input %d came out differently the second time", k)
		}
		want, _ := p.Model(input)
		p.CheckAnswer(t, input, want)
		w.check(t, input, want)
		hidden = slices.DeleteFunc(hidden, func(m Mistake) bool { return m.Attempt(input) != want })
	}
	for _, m := range hidden {
		t.Errorf("no input exposes: %s", m.Name)
	}
}
