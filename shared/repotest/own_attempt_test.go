package repotest

import (
	"fmt"
	"path/filepath"
	"testing"
)

// newOwnAttempt returns a sandbox whose current directory is beside the repository, and
// holds the user's own echo. That one is wrong, so an AC can only be the repository's.
func newOwnAttempt(t *testing.T) *sandbox {
	s := newSandbox(t)
	s.addProblem("../mywork/echo", goProgram(""))
	s.cwd = filepath.Join(s.repo, "../mywork")
	return s
}

func TestPathToOwnAttemptIsRefused(t *testing.T) {
	const message = "unknown problem '%s': the path is outside the repository"
	s := newOwnAttempt(t)
	for _, relative := range []string{"echo/main.go", "./echo", "echo/", "echo/samples/a.in"} {
		absolute := s.cwd + "/" + relative
		s.expectRefusal(s.run(relative), fmt.Sprintf(message, relative))
		s.expectRefusal(s.run(absolute), fmt.Sprintf(message, absolute))
	}
	s.expectRefusal(s.run("echo/main.go"), "judge a program elsewhere with -c")
}

func TestNamesWorkBesideOwnAttempt(t *testing.T) {
	s := newOwnAttempt(t)
	s.expect(s.run("echo"), 0, "AC echo/a TIME", onePassed)
	s.expect(s.run("echo/a"), 0, "AC echo/a TIME", onePassed)
	s.expect(s.run("-c", "cat", "echo/main.go", "./echo", "echo/"), 0, "AC echo/a TIME", onePassed)
	s.expectRefusal(s.run("ehco"), "unknown problem 'ehco': no such folder")
}

func TestPathWithNoOwnAttemptIsFromTheRoot(t *testing.T) {
	s := newSandbox(t)
	s.expect(s.run("echo/main.go"), 0, "AC echo/a TIME", onePassed)

	// A link to the problem is no attempt, even if the problem has a second name.
	s.link("twin", "echo")
	s.link("../mywork/echo", filepath.Join(s.repo, "twin"))
	s.cwd = filepath.Join(s.repo, "../mywork")
	s.expect(s.run("echo/main.go"), 0, "AC echo/a TIME", onePassed)
}
