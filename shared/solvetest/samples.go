package solvetest

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A sample is a pair of files, samples/NAME.in and samples/NAME.out.
type sample struct{ name, in, out string }

func (s sample) catches(attempt Attempt) bool { return attempt(s.in) != s.out }

// anyCatches reports whether an attempt fails any of the samples.
func anyCatches(samples []sample, attempt Attempt) bool {
	for _, s := range samples {
		if s.catches(attempt) {
			return true
		}
	}
	return false
}

// rows returns the names in p.Samples, row by row.
func (p Problem) rows() [][]string {
	separated := strings.Split(p.Samples, ",")
	if len(separated) == 1 {
		separated = strings.Fields(p.Samples)
	}
	var rows [][]string
	for _, row := range separated {
		if names := strings.Fields(row); len(names) > 0 {
			rows = append(rows, names)
		}
	}
	return rows
}

func readSamples(t testing.TB, names []string) []sample {
	var samples []sample
	for _, name := range names {
		path := filepath.Join("samples", name)
		samples = append(samples, sample{name, ReadFile(t, path+".in"), ReadFile(t, path+".out")})
	}
	return samples
}

func (p Problem) shippedSamples(t testing.TB) []sample {
	return readSamples(t, slices.Concat(p.rows()...))
}

func (p Problem) smallSamples(t testing.TB) []sample {
	return slices.DeleteFunc(p.shippedSamples(t), func(s sample) bool { return len(s.in) > 1000 })
}

// CheckSamples checks that every shipped sample is valid by the statement, that both
// solutions give its answer, and that the editorial links to it unless it is a
// published one. A user's own samples are left to run_samples.sh.
func (p Problem) CheckSamples(t *testing.T) {
	editorial := ReadFile(t, "README.md")
	for _, s := range p.shippedSamples(t) {
		t.Run(s.name, func(t *testing.T) {
			if !p.Valid(s.in) {
				t.Error("the input breaks the statement's format or limits")
			}
			published := strings.HasPrefix(s.name, "statement-")
			link := "(samples/" + s.name + ".in)"
			if !published && !strings.Contains(editorial, link) {
				t.Errorf("README.md has no link %s", link)
			}
			got, _ := p.Model(s.in)
			if diff := cmp.Diff(s.out, got); diff != "" {
				t.Errorf("(-sample +plain):\n%s", diff)
			}
			p.CheckAnswer(t, s.in, s.out)
		})
	}
}
