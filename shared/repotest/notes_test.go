package repotest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

const (
	spacingNote = "    note: only spacing or letter case differs, which some judges accept\n"
	runOnNote   = "    note: a space or a line end is missing or extra\n"
	utf16Note   = "    note: the expected output is UTF-16; save it as ASCII or UTF-8\n"
	nothingNote = "    note: nothing was printed; usually the code has no print for this case, or does not flush\n"
	extraNote   = "    note: the answer is there, among other lines; usually those are further answers or debug prints\n"
)

func TestNotes(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/README.md", trapsTable)
	for _, c := range []struct{ expected, actual, want string }{
		// These notes account for the whole difference.
		{"a b\n", "a\tb\n", spacingNote},
		{"Yes\n", "YES\n", spacingNote},
		{"a b\n", "ab\n", runOnNote},
		{"ab\n", "a b\n", runOnNote},
		{"a\nb\n", "ab", runOnNote},
		{"\xff\xfe1\x00\r\x00\n\x00", "1\n", utf16Note},
		{"\xfe\xff\x001\x00\n", "1\n", utf16Note},

		// These do not.
		{"a\n", "", nothingNote + hint},
		{"a\nb\n", "debug\na\ndebug\nb\n", extraNote + hint},

		// Here there is nothing to note.
		{"a\nb\n", "b\na\n", hint},
		{"a b\n", "AB\n", hint},
		{"1\n", "2\n1.0\n", hint},
		{"", "a\n", hint},
	} {
		s.write("echo/samples/a.out", c.expected)
		s.write("actual", c.actual)
		got, _, _ := strings.Cut(s.explanation("cat actual"), "    input:")
		if got != c.want {
			t.Errorf("%q in place of %q: got\n%swant\n%s", c.actual, c.expected, got, c.want)
		}
	}
}

// TestAdviceOnRealSamples judges programs that each have one common bug.
func TestAdviceOnRealSamples(t *testing.T) {
	election := solvetest.Build(t, solvetest.ReadFile(t, "testdata/wrong_election.go"))
	pousse := solvetest.Build(t, solvetest.ReadFile(t, "testdata/wrong_pousse.go"))
	for _, c := range []struct{ problem, command, sample, note, hint string }{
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
			s.must(os.CopyFS(filepath.Join(s.repo, c.problem), os.DirFS(filepath.Join(root, c.problem))))
			want := c.problem + "/" + c.sample + "\n" + c.note
			if c.hint != "" {
				want += "    remember: " + c.hint + "\n"
			}
			report := s.run("-c", c.command, c.problem).Stdout
			_, explanation, _ := strings.Cut(report, "first failure: ")
			got, _, _ := strings.Cut(explanation, "    input:")
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
