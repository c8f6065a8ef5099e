package repotest

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// These characters take two, three and four bytes in UTF-8.
const (
	accent = "\u00e9"
	quote  = "\u2019"
	trophy = "\U0001F3C6"
)

const (
	leftOut = "(lines left out)" // what stands for a cut between lines
	gap     = leftOut + "\n"
)

// A line of over 320 bytes keeps its first 100 and its last 215, less any split character.
func TestLongLineIsCutBetweenCharacters(t *testing.T) {
	s := newSandbox(t)
	repeat := strings.Repeat
	for _, c := range []struct{ line, want string }{
		{repeat("x", 320), repeat("x", 320)},
		{repeat("x", 321), repeat("x", 100) + " ... " + repeat("x", 215)},

		{repeat(accent, 200), repeat(accent, 50) + " ... " + repeat(accent, 107)},
		{"x" + repeat(accent, 200) + "x", "x" + repeat(accent, 49) + " ... " + repeat(accent, 107) + "x"},
		{repeat(quote, 200), repeat(quote, 33) + " ... " + repeat(quote, 71)},
		{"xx" + repeat(quote, 200) + "x", "xx" + repeat(quote, 32) + " ... " + repeat(quote, 71) + "x"},
		{repeat(trophy, 200), repeat(trophy, 25) + " ... " + repeat(trophy, 53)},
		{"x" + repeat(trophy, 200) + "x", "x" + repeat(trophy, 24) + " ... " + repeat(trophy, 53) + "x"},

		// Bytes that are not UTF-8 pass through.
		{"\xa9 caf\xe9", "\xa9 caf\xe9"},
		{repeat("\xff", 400), repeat("\xff", 100) + " ... " + repeat("\xff", 215)},
		{repeat("\x80", 400), repeat("\x80", 100) + " ... " + repeat("\x80", 212)},
	} {
		s.write("line", c.line)
		want := indented("standard error:", c.want)
		if got := s.explanation("cat line >&2"); !strings.HasSuffix(got, want) {
			t.Errorf("got:\n%q\nwant it to end:\n%q", got, want)
		}
	}
}

// Only the first 1,024 bytes of standard error are kept, and the last 131,072. With lines
// of 336 bytes, those meet on the fourth line, and each cut is inside a character.
func TestStandardErrorIsCutBetweenCharacters(t *testing.T) {
	s := newSandbox(t)
	quotes := func(count int) string { return strings.Repeat(quote, count) }
	s.write("debug", strings.Repeat("xx"+quotes(111)+"\n", 400))
	shortened := "xx" + quotes(32) + " ... " + quotes(71)
	joined := "xx" + quotes(4) + " ... " + quotes(10)
	want := indented("standard error:", shortened, shortened, shortened, joined, shortened, shortened, leftOut)
	if got := s.explanation("cat debug >&2"); !strings.Contains(got, want) {
		t.Errorf("got:\n%q\nwant it to hold:\n%q", got, want)
	}
}

// The output is cut one byte past 8 MiB, which is inside a character here.
func TestFloodIsCutBetweenCharacters(t *testing.T) {
	got := newSandbox(t).explanation("yes " + quote)
	if !strings.Contains(got, quote) || !utf8.ValidString(got) {
		t.Errorf("got %q, want the output, in valid UTF-8", got)
	}
}

func TestBothEndsOfStandardError(t *testing.T) {
	s := newSandbox(t)
	again := func(count int) string { return strings.Repeat("again\n", count) }
	longLine := strings.Repeat("x", 999) + "IndexError"
	cutLine := strings.Repeat("x", 100) + " ... " + strings.Repeat("x", 205) + "IndexError"
	stderr := "\u00e9\n\x1b[2J\n" + again(100_000) + longLine
	s.expectCrashExcerpt(stderr, "\u00e9\n?[2J\n"+again(4)+gap+again(13)+cutLine)
}

// expectCrashExcerpt checks the excerpt that is shown when a program writes stderr and crashes.
func (s *sandbox) expectCrashExcerpt(stderr, excerpt string) {
	s.t.Helper()
	s.write("trace", stderr)
	want := indentedText("standard error:", excerpt)
	if got := s.explanation("cat trace >&2; exit 1"); !strings.HasSuffix(got, want) {
		s.t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
	}
}

// numbered returns a line for each number from first to last.
func numbered(first, last int) string {
	var lines strings.Builder
	for n := first; n <= last; n++ {
		fmt.Fprintln(&lines, n)
	}
	return lines.String()
}

// Only standard error is searched for a cause.
func TestOtherExcerptsShowOnlyTheirEnds(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("prints", numbered(1, 19)+"panic\n"+numbered(21, 50))
	for target, ends := range map[string]string{
		"echo":   numbered(1, 3) + gap + numbered(48, 50),
		"echo/a": numbered(1, 6) + gap + numbered(37, 50),
	} {
		want := indentedText("output so far:", ends) + oneFailed + "\n"
		if got := s.run("-c", "cat prints; exit 1", target).Stdout; !strings.HasSuffix(got, want) {
			t.Errorf("%s: got:\n%s\nwant it to end:\n%s", target, got, want)
		}
	}
}

// A row of three gaps is "...", so that cannot also mark a cut.
func TestCutIsNotAnEmptyRowOfABoard(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("boards", "X..\n...\n...\n"+"OX.\n...\n...\n"+"OX.\n...\n..X\n")
	for label, command := range map[string]string{
		"standard error:": "echo no; cat boards >&2",
		"output so far:":  "cat boards; exit 1",
	} {
		want := indented(label, "X..", "...", "...", leftOut, "OX.", "...", "..X")
		if got := s.run("-c", command).Stdout; !strings.Contains(got, want) {
			t.Errorf("got:\n%s\nwant it to hold:\n%s", got, want)
		}
	}
}

func TestNamedSampleShowsMoreDebugPrints(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("prints", strings.Repeat("debug\n", 50))
	for target, want := range map[string]int{"echo": 6, "echo/a": 20} {
		report := s.run("-c", "echo no; cat prints >&2", target).Stdout
		if got := strings.Count(report, "debug"); got != want {
			t.Errorf("%s: got %d debug prints, want %d:\n%s", target, got, want, report)
		}
	}
}
