package repotest

import (
	"strings"
	"testing"
)

const (
	spacingNote = "    note: on this input, only spacing or letter case differs, which some judges accept\n"
	runOnNote   = "    note: a space or a line end is missing or extra\n"
	utf16Note   = "    note: the expected output is UTF-16; save it as ASCII or UTF-8\n"
	nothingNote = "    note: no answer was printed; " +
		"usually the code has no print for this case, or does not flush, or prints to standard error, or a thread crashed\n"
	extraNote  = "    note: the answer is there, among other lines; usually those are further answers or debug prints\n"
	cutOffNote = "    note: the output is right until it stops; " +
		"usually a loop ends early, or the program exits before its output is flushed, as process.exit() does\n"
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
		{"a\n", "\n", nothingNote + hint},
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
		got := s.advice("cat actual")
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
			got := s.advice("cat actual")
			if want := c.want + hint; got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}
