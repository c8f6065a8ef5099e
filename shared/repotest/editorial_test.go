package repotest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

var sampleList = regexp.MustCompile("Samples: `([^`]*)`")

// shippedSamples returns a problem's samples in order. It goes by the list in the
// problem's tests, which has none of a user's.
func shippedSamples(t *testing.T, problem string) []string {
	list := sampleList.FindStringSubmatch(solvetest.ReadFile(t, root+"/"+problem+"/main_test.go"))[1]
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

// A sample with no row comes after those that have one. So if the script finds a row for
// each of ours, the last is the one that would be first by name. None has an answer, since
// ERR shows the order as well as any verdict, and runs nothing.
func TestScriptFindsEveryRowOfTheEditorials(t *testing.T) {
	for _, problem := range solvetest.Shipped {
		t.Run(problem, func(t *testing.T) {
			s := newSandbox(t)
			readme := problem + "/README.md"
			s.write(readme, solvetest.ReadFile(t, root+"/"+readme))
			names := append(shippedSamples(t, problem), "0-no-row")
			for _, name := range names {
				s.write(problem+"/samples/"+name+".in", "")
			}
			want := fmt.Sprintf("has no 0-no-row.out\n0 passed, %d failed\n", len(names))
			if got := s.run("-c", "cat", problem).Stdout; !strings.HasSuffix(got, want) {
				t.Errorf("the script finds no row in %s for the samples after 0-no-row:\n%s", readme, got)
			}
		})
	}
}

// copyLadder copies a problem's samples, from the first up to last, and returns how many
// come before that.
func (s *sandbox) copyLadder(problem, last string) (earlier int) {
	names := shippedSamples(s.t, problem)
	earlier = slices.Index(names, last)
	for _, name := range names[:earlier+1] {
		for _, suffix := range []string{".in", ".out"} {
			path := problem + "/samples/" + name + suffix
			s.write(path, solvetest.ReadFile(s.t, root+"/"+path))
		}
	}
	return earlier
}

// copyRow gives a problem a Traps table with just one row of its editorial's. In the
// whole table, a user's row might link to the same sample and give it another hint.
func (s *sandbox) copyRow(problem, hint string) {
	path := problem + "/README.md"
	for row := range strings.Lines(solvetest.ReadFile(s.t, root+"/"+path)) {
		if strings.Contains(row, hint) {
			s.write(path, "## Traps\n"+row)
			return
		}
	}
	s.t.Fatalf("%s has no row for %q", path, hint)
}

// TestAdviceOnRealSamples judges programs that each have one common bug. Each must pass
// the samples before its own, and then get this advice.
func TestAdviceOnRealSamples(t *testing.T) {
	election := buildCommand(t, solvetest.ReadFile(t, "testdata/wrong_election.go"))
	pousse := buildCommand(t, solvetest.ReadFile(t, "testdata/wrong_pousse.go"))
	for _, c := range []struct {
		problem, command, sample, note, hint string
		noteStandsAlone                      bool
	}{
		{
			problem: "election",
			command: election + " no-break",
			sample:  "settled-early",
			note:    extraNote,
			hint:    "The winner can be certain before the last vote is read, and the first such count is the answer",
		},
		{
			problem: "election",
			command: election + " no-tie",
			sample:  "ties",
			note:    nothingNote,
			hint:    "If the top count is shared at the end, print `TIE` alone",
		},
		{
			problem: "election",
			command: election + " answers-the-0",
			sample:  "no-datasets",
			hint:    "The closing `0` is no dataset and gets no answer, so print nothing for it",
		},
		{
			problem: "election",
			command: election + " no-line-end",
			sample:  "two-datasets",
			note:    runOnNote,
			hint:    "Answer every dataset, each on a line of its own, up to the closing `0`",

			noteStandsAlone: true,
		},
		{
			problem: "pousse",
			command: pousse,
			sample:  "x-moves-first",
			note:    extraNote,
			hint:    "X moves first, and on a board of 1 wins by that very move, which ends the game",
		},
	} {
		t.Run(c.sample, func(t *testing.T) {
			s := newSandbox(t)
			earlier := s.copyLadder(c.problem, c.sample)
			s.copyRow(c.problem, c.hint)
			want := c.problem + "/" + c.sample + "\n" + c.note
			if !c.noteStandsAlone {
				want += "    remember: " + c.hint + "\n"
			}
			report := s.run("-c", c.command, c.problem).Stdout
			_, explanation, _ := strings.Cut(report, "first failure: ")
			got, _, _ := strings.Cut(explanation, "    input:")
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if !strings.HasSuffix(report, fmt.Sprintf("\n%d passed, 1 failed\n", earlier)) {
				t.Errorf("want every earlier sample to pass, got:\n%s", report)
			}
		})
	}
}
