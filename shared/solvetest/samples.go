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

func readSample(t testing.TB, name string) sample {
	path := filepath.Join("samples", name)
	return sample{name, ReadFile(t, path+".in"), ReadFile(t, path+".out")}
}

func (p Problem) shippedSamples(t testing.TB) (all []sample) {
	for _, name := range strings.Fields(p.Samples) {
		all = append(all, readSample(t, name))
	}
	return all
}

func (p Problem) smallSamples(t testing.TB) []sample {
	return slices.DeleteFunc(p.shippedSamples(t), func(s sample) bool { return len(s.in) > 1000 })
}

// CheckSamples checks that every shipped sample is valid by the statement, that
// both the model and the solution give its answer, and that the editorial links
// to it unless it is a published one. A user's own are left to run_samples.sh.
func (p Problem) CheckSamples(t *testing.T) {
	editorial := ReadFile(t, "README.md")
	for _, s := range p.shippedSamples(t) {
		t.Run(s.name, func(t *testing.T) {
			if !p.Valid(s.in) {
				t.Error("the input breaks the statement's format or limits")
			}
			if link := "(samples/" + s.name + ".in)"; !strings.HasPrefix(s.name, "statement-") && !strings.Contains(editorial, link) {
				t.Errorf("README.md has no link %s", link)
			}
			got, _ := p.Model(s.in)
			if diff := cmp.Diff(s.out, got); diff != "" {
				t.Errorf("(-sample +model):\n%s", diff)
			}
			p.CheckAnswer(t, s.in, s.out)
		})
	}
}

// CheckEditorialShows checks that README.md has a block of text with these lines.
func CheckEditorialShows(t *testing.T, lines []string) {
	block := "```text\n"
	for _, line := range lines {
		block += strings.TrimRight(line, " \n") + "\n"
	}
	if !strings.Contains(ReadFile(t, "README.md"), block+"```") {
		t.Errorf("README.md does not show:\n%s```", block)
	}
}
