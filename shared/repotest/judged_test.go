package repotest

import (
	"path/filepath"
	"strings"
	"testing"
)

// This file tests the lines that say which program was judged on which inputs.

func TestJudgedLineFromEachFolder(t *testing.T) {
	const inFull = "ROOT/echo/"
	for _, c := range []struct{ name, from, prefix string }{
		{"in the root", ".", "echo/"},
		{"in our folder", "echo", ""},
		{"in a link to ours", "../linked/echo", ""},
		{"in our samples", "echo/samples", inFull},
		{"beside the user's folder", "../mywork", inFull},
		{"in the user's folder", "../mywork/echo", inFull},
		{"in an attempt in Python", "../python/echo", inFull},
	} {
		check := func(m mode, want string) {
			t.Run(c.name+", "+m.name, func(t *testing.T) {
				s := newOwnAttempt(t, c.from)
				s.keepJudged = true
				repo, err := filepath.EvalSymlinks(s.repo)
				s.must(err)
				s.expectPass(s.runIn(m, "echo"), m, "    judged: "+strings.ReplaceAll(want, "ROOT", repo))
			})
		}
		check(plainMode, c.prefix+"main.go on "+c.prefix+"samples")
		check(commandMode, "cat on "+c.prefix+"samples")
		check(randomMode, c.prefix+"main.go on "+c.prefix+"random_input.go")
	}
}

// newJudgedSandbox returns a sandbox whose reports are whole, and made from the root.
func newJudgedSandbox(t *testing.T) *sandbox {
	s := newRandomSandbox(t)
	s.keepJudged = true
	return s
}

func TestJudgedLineShowsTheCommandAsTyped(t *testing.T) {
	s := newJudgedSandbox(t)
	for command, want := range map[string]string{
		`cat  "-" # *\n %s $x`: `cat  "-" # *\n %s $x`,
		"true\ntrue\ncat":      "true ...",
	} {
		s.expectPass(s.run("-c", command), commandMode, "    judged: "+want+" on echo/samples")
	}
	s.expect(s.run("-r", "1", "-c", "cat -"), 0, "    judged: cat - on echo/random_input.go", onePassed)
}

// The first problem's name begins with the whole of the second's.
func TestJudgedLineComesOnceForEachProblem(t *testing.T) {
	s := newJudgedSandbox(t)
	s.addProblem("echo2", echoProgram)
	s.write("echo2/samples/b.in", "")
	s.write("echo2/samples/b.out", "")
	s.expect(s.run("-c", "cat", "echo2/a", "echo", "echo2/b"), 0,
		"AC echo2/a TIME",
		"AC echo/a TIME",
		"AC echo2/b TIME",
		"    judged: cat on echo2/samples",
		"    judged: cat on echo/samples",
		"3 passed, 0 failed")
}

func TestJudgedLineFollowsTheExplanation(t *testing.T) {
	s := newJudgedSandbox(t)
	got := s.run("-c", "sed s/TIE/WIN/").Stdout
	want := "      +WIN\n    judged: sed s/TIE/WIN/ on echo/samples\n" + oneFailed + "\n"
	if !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
	}
}
