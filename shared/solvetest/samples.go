package solvetest

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A sample is a pair of files, samples/NAME.in and samples/NAME.out.
type sample struct {
	name, in, out string
	rung          []string // the samples on its row of the Traps table
}

func (p Problem) shippedSamples(t testing.TB) (all []sample) {
	for row := range strings.SplitSeq(p.Samples, ",") {
		rung := strings.Fields(row)
		for _, name := range rung {
			path := filepath.Join("samples", name)
			all = append(all, sample{name, ReadFile(t, path+".in"), ReadFile(t, path+".out"), rung})
		}
	}
	return all
}

func (p Problem) smallSamples(t testing.TB) []sample {
	return slices.DeleteFunc(p.shippedSamples(t), func(s sample) bool { return len(s.in) > 1000 })
}

// CheckSamples checks that every shipped sample is valid by the statement, that
// both the model and the solution give its answer, and that the Traps table has
// them in order. A user's own samples and rows are left to run_samples.sh.
func (p Problem) CheckSamples(t *testing.T) {
	if rung := missingRung(ReadFile(t, "README.md"), p.shippedSamples(t)); rung != nil {
		t.Errorf("the Traps table of README.md has no row, in its place, for %q", rung)
	}
	for _, s := range p.shippedSamples(t) {
		t.Run(s.name, func(t *testing.T) {
			if !p.Valid(s.in) {
				t.Error("the input breaks the statement's format or limits")
			}
			got, _ := p.Model(s.in)
			if diff := cmp.Diff(s.out, got); diff != "" {
				t.Errorf("(-sample +model):\n%s", diff)
			}
			p.CheckAnswer(t, s.in, s.out)
		})
	}
}

var sampleLink = regexp.MustCompile(`\(samples/([^)]+)\.in\)`)

// missingRung returns the first rung that the editorial lacks or has out of order.
func missingRung(editorial string, ladder []sample) []string {
	_, traps, _ := strings.Cut(editorial, "## Traps")
	for row := range strings.Lines(traps) {
		var names []string
		for _, link := range sampleLink.FindAllStringSubmatch(row, -1) {
			if slices.ContainsFunc(ladder, func(s sample) bool { return s.name == link[1] }) {
				names = append(names, link[1])
			}
		}
		if strings.HasPrefix(row, "|") && slices.Equal(names, ladder[0].rung) {
			if ladder = ladder[len(names):]; len(ladder) == 0 {
				return nil
			}
		}
	}
	return ladder[0].rung
}
