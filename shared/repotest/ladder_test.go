package repotest

import "testing"

// newLadder has samples whose input and answer are their names, and a Traps table.
func newLadder(t *testing.T) *sandbox {
	s := newSandbox(t)
	s.cwd = s.repo
	for _, name := range []string{"1", "2", "10", "a", "x y", "z"} {
		s.write("echo/samples/"+name+".in", name+"\n")
		s.write("echo/samples/"+name+".out", name+"\n")
	}
	s.write("echo/README.md", "## Traps\nSee [10](samples/10.in).\n| One | [z](samples/z.in), [gone](samples/gone.in) |\n"+
		"| Two, and/or three | [x y](samples/x y.in), [z](samples/z.in), [a](samples/a.in)\n## Next\n| No | [2](samples/2.in) |\n")
	return s
}

func TestOnlyTheFirstFailureIsExplained(t *testing.T) {
	s := newLadder(t)
	s.expect(s.run("-c", "read -r name; case $name in z) echo z ;; a | 2) exit 1 ;; 10) yes ;; *) echo no ;; esac"), 1,
		"AC echo/z TIME", "WA echo/x y TIME", "RE echo/a TIME", "WA echo/1 TIME", "RE echo/2 TIME", "OLE echo/10 TIME",
		"    first failure: echo/x y", "    remember: Two, and/or three", "    input: echo/samples/x y.in", "      x y",
		"    diff from line 1 (-expected +actual):", "      -x y", "      +no",
		"    first RE: echo/a", "    remember: Two, and/or three", "1 passed, 5 failed")
}

func TestNamedSamplesAreAllExplained(t *testing.T) {
	s := newLadder(t)
	s.expect(s.run("-c", "false", "echo/1", "echo/z"), 1,
		"RE echo/1 TIME", "    exit status 1", "    input: echo/samples/1.in", "      1",
		"RE echo/z TIME", "    exit status 1", "    remember: One", "    input: echo/samples/z.in", "      z", "0 passed, 2 failed")
}

func TestAnswerNamedAsKattisDoes(t *testing.T) {
	s := newSandbox(t)
	for _, name := range []string{"a.ans", "b.in", "b.ans", "c.ans"} {
		s.write("echo/samples/"+name, "other\n")
	}
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", "AC echo/b TIME", "2 passed, 0 failed")
	s.expect(s.run("-c", "cat", "echo/samples/b.ans"), 0, "AC echo/b TIME", onePassed)
}
