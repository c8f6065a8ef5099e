package solvetest

import (
	"slices"
	"strings"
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

// CheckMistakes checks that each mistake fails its sample. Each must also pass
// some sample, or it is merely broken.
func (p Problem) CheckMistakes(t *testing.T, mistakes []Mistake) {
	small := p.smallSamples(t)
	for _, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			if s := readSample(t, m.CaughtBy); m.Attempt(s.in) == s.out {
				t.Errorf("sample %s lets this mistake pass", s.name)
			}
			if !slices.ContainsFunc(small, func(s sample) bool { return m.Attempt(s.in) == s.out }) {
				t.Error("this mistake passes no sample")
			}
			if !slices.Contains(strings.Fields(p.Samples), m.CaughtBy) {
				t.Errorf("%s is not listed in the Problem's Samples", m.CaughtBy)
			}
		})
	}
}
