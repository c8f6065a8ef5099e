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

const (
	spacingNote = "    note: only spacing or letter case differs, which some judges accept\n"
	runOnNote   = "    note: a space or a line end is missing or extra\n"
	utf16Note   = "    note: the expected output is UTF-16; save it as ASCII or UTF-8\n"
	nothingNote = "    note: nothing was printed; usually the code has no print for this case, or does not flush\n"
	extraNote   = "    note: the answer is there, among other lines; usually those are further answers or debug prints\n"
	cutOffNote  = "    note: the output is right until it stops; " +
		"the program probably exited before its output was flushed, as process.exit() does\n"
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
		{"a\nb\n", "a\n", hint},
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

func TestLongOutputThatIsCutOff(t *testing.T) {
	const long = 16 << 10
	answer := strings.Repeat("123 567\n", 10_000)
	for _, c := range []struct{ name, actual, want string }{
		{"at a line end", answer[:long], cutOffNote},
		{"inside a word", answer[:long+2], cutOffNote},
		{"after a space", answer[:long+4], cutOffNote},
		{"before a line end", answer[:long+7], cutOffNote},
		{"between CR and LF", strings.Repeat("123 567\r\n", 2000) + "123 567\r", cutOffNote},
		{"a byte too short", answer[:long-1], ""},
		{"a wrong first byte", "x" + answer[1:long], ""},
		{"a wrong last byte", answer[:long] + "x", ""},
		{"a whole line that is short", answer[:long] + "123\n", ""},
		{"too long", answer + "1", extraNote},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSandbox(t)
			s.write("echo/README.md", trapsTable)
			s.write("echo/samples/a.out", answer)
			s.write("actual", c.actual)
			got, _, _ := strings.Cut(s.explanation("cat actual"), "    input:")
			if want := c.want + hint; got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

var shippedSamples = regexp.MustCompile("Samples: `([^`]*)`")

// copyLadder copies a problem's samples, from the first up to last, and returns how many
// come before that. It goes by the list in the problem's tests, which has none of a user's.
func (s *sandbox) copyLadder(problem, last string) (earlier int) {
	list := shippedSamples.FindStringSubmatch(solvetest.ReadFile(s.t, root+"/"+problem+"/main_test.go"))[1]
	names := strings.Fields(strings.ReplaceAll(list, ",", " "))
	earlier = slices.Index(names, last)
	for _, name := range names[:earlier+1] {
		for _, suffix := range []string{".in", ".out"} {
			path := problem + "/samples/" + name + suffix
			s.write(path, solvetest.ReadFile(s.t, root+"/"+path))
		}
	}
	return earlier
}

// copyRow gives a problem a Traps table with just one row of its editorial's.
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
	election := solvetest.Build(t, solvetest.ReadFile(t, "testdata/wrong_election.go"))
	pousse := solvetest.Build(t, solvetest.ReadFile(t, "testdata/wrong_pousse.go"))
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
