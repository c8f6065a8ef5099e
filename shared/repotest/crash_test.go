package repotest

import (
	"strings"
	"testing"
)

// newCrashSandbox has a hint for sample a, and a second sample, b, whose input is "b".
func newCrashSandbox(t *testing.T) *sandbox {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("echo/README.md", trapsTable)
	s.write("echo/samples/b.in", "b\n")
	s.write("echo/samples/b.out", "b\n")
	return s
}

const unflushedNote = "    note: nothing was printed on any sample, " +
	"but a program that crashes or is stopped loses what it has not flushed"

func TestProgramThatNeverPrints(t *testing.T) {
	s := newCrashSandbox(t)
	s.expect(s.run("-c", "echo any words at all >&2; exit 1"), 1,
		"RE echo/a TIME",
		"RE echo/b TIME",
		"    first failure: echo/a",
		"    exit status 1",
		unflushedNote,
		"    input: echo/samples/a.in",
		"      1 2",
		"      TIE",
		"    standard error:",
		"      any words at all",
		"0 passed, 2 failed")
	s.expect(s.run("-c", "true"), 1,
		"WA echo/a TIME",
		"WA echo/b TIME",
		"    first failure: echo/a",
		"    exit status 0",
		"    note: nothing was printed on any sample; usually the program does not flush, "+
			"or prints to standard error, or uses files in place of standard input and output, or a thread crashed",
		"    input: echo/samples/a.in",
		"      1 2",
		"      TIE",
		"0 passed, 2 failed")
}

func TestProgramThatPrintsOnlyToStandardError(t *testing.T) {
	for name, c := range map[string]struct{ command, cause, shown string }{
		"a thread crashes": { // in Python and Java, that leaves a trace, and exit 0
			command: "echo Exception in thread >&2",
			cause:   "or a thread crashed\n",
			shown:   indented("standard error:", "Exception in thread"),
		},
		"the answer goes there": { // as with Go's built-in println
			command: "cat >&2",
			cause:   "or prints to standard error",
			shown:   indented("standard error:", "1 2", "TIE"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newCrashSandbox(t)
			for _, target := range []string{"echo", "echo/a"} {
				got := s.run("-c", c.command, target).Stdout
				if !strings.Contains(got, c.cause) || !strings.Contains(got, c.shown) {
					t.Errorf("%s: want %q and %q, got:\n%s", target, c.cause, c.shown, got)
				}
			}
		})
	}
}

func TestProgramThatIsStoppedBeforeItPrints(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.expect(s.run("-t", "0.1", "-c", "sleep 99"), 1,
		"TLE echo/a TIME",
		"    first failure: echo/a",
		"    still running at the limit of 0.1 s",
		unflushedNote,
		"    input: echo/samples/a.in",
		"      1 2",
		"      TIE",
		oneFailed)
}

func TestCrashKeepsItsHint(t *testing.T) {
	s := newCrashSandbox(t)
	for why, args := range map[string][]string{
		"a later sample gets output":   {"-c", "grep b"},
		"the sample is named":          {"-c", "false", "echo/a"},
		"the 127 is the program's own": {"-c", "echo oops >&2; exit 127", "echo/a"},
	} {
		if got := s.run(args...).Stdout; !strings.Contains(got, hint) {
			t.Errorf("%s, but there is no hint in:\n%s", why, got)
		}
	}
}

func TestProgramThatCannotBeStarted(t *testing.T) {
	s := newSandbox(t)
	s.addProblem("other", echoProgram)
	s.write("echo/README.md", trapsTable)
	const (
		start  = "RE echo/a TIME\n    the program could not be started:\n      "
		finish = "\nRE other/a TIME\n0 passed, 2 failed\n" // it is said only once
	)
	for _, command := range []string{"./nosuch", "nosuch", "/", "bash nosuch"} {
		for _, target := range []string{"echo", "echo/a"} {
			got := s.run("-c", command, target, "other").Stdout
			if !strings.HasPrefix(got, start) || !strings.HasSuffix(got, finish) || strings.Contains(got, hint) {
				t.Errorf("%s on %s: got:\n%s", command, target, got)
			}
		}
	}
}
