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

const outside = "unknown problem '%s': the path is outside the repository"

func TestPathToOwnAttemptIsRefused(t *testing.T) {
	s := newOwnAttempt(t)
	for _, relative := range []string{"echo/main.go", "./echo", "echo/", "echo/samples/a.in"} {
		absolute := s.cwd + "/" + relative
		s.expectRefusal(s.run(relative), fmt.Sprintf(outside, relative))
		s.expectRefusal(s.run(absolute), fmt.Sprintf(outside, absolute))
	}
	s.expectRefusal(s.run("echo/main.go"), "judge a program elsewhere with -c")
}

func TestPathToOwnSamplesIsRefusedUnderC(t *testing.T) {
	const advice = "; name one of the repository's problems, " +
		"or link your problem's folder into it with ln -s, under a name that is free\n"
	s := newOwnAttempt(t)
	s.addProblem("../mywork/maxi", echoProgram)
	for _, path := range []string{"echo/samples", "./echo/samples/", "echo/samples/a.in", s.cwd + "/echo/samples", "maxi"} {
		got := s.run("-c", "cat", path)
		s.expectRefusal(got, fmt.Sprintf(outside, path))
		s.expectRefusal(got, advice)
	}
}

func TestOwnSamplesAreJudgedOnceLinkedIn(t *testing.T) {
	s := newOwnAttempt(t)
	s.link("my-echo", "../mywork/echo")
	s.expect(s.run("-c", "cat", "echo/samples/"), 0, "AC my-echo/a TIME", onePassed)
}

// Inside a problem's folder, go build leaves a program with the problem's name.
func TestBuiltProgramIsNoAttempt(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/echo", "")
	s.cwd = filepath.Join(s.repo, "echo")
	s.expect(s.run("./echo"), 0, "AC echo/a TIME", onePassed)
}

// ownFilesNote is the note that these files of the user's own echo were passed over.
func (s *sandbox) ownFilesNote(files string) string {
	ours, err := filepath.EvalSymlinks(filepath.Join(s.repo, "echo"))
	s.must(err)
	own := filepath.Join(s.repo, "../mywork/echo")
	return fmt.Sprintf("    note: used the %s in %s, not yours in %s", files, ours, own)
}

func TestNamesWorkBesideOwnAttempt(t *testing.T) {
	s := newOwnAttempt(t)
	note := s.ownFilesNote("main.go and samples")
	s.expect(s.run(), 0, "AC echo/a TIME", note, onePassed)
	for _, name := range []string{"echo", "echo/a", "echo/samples/a."} {
		s.expect(s.run(name), 0, "AC echo/a TIME", note, onePassed)
	}
	got := s.run("-c", "cat", "echo/main.go", "./echo", "echo/")
	s.expect(got, 0, "AC echo/a TIME", s.ownFilesNote("samples"), onePassed)
	s.expectRefusal(s.run("ehco"), "unknown problem 'ehco': no such folder")
}

func TestNameWorksInsideOwnAttempt(t *testing.T) {
	s := newOwnAttempt(t)
	s.write("../mywork/echo/echo", "") // what go build leaves
	s.cwd = filepath.Join(s.cwd, "echo")
	s.expect(s.run("echo"), 0, "AC echo/a TIME", s.ownFilesNote("main.go and samples"), onePassed)
}

func TestNoteLeavesOutSamplesThatAreOurs(t *testing.T) {
	s := newSandbox(t)
	s.write("../mywork/echo/main.go", goProgram(""))
	s.link("../mywork/echo/samples", filepath.Join(s.repo, "echo/samples"))
	s.cwd = filepath.Join(s.repo, "../mywork")
	s.expect(s.run("echo"), 0, "AC echo/a TIME", s.ownFilesNote("main.go"), onePassed)
	s.expect(s.run("-c", "cat", "echo"), 0, "AC echo/a TIME", onePassed)
}

func TestNoNoteWithoutOwnFiles(t *testing.T) {
	s := newSandbox(t)
	s.link("../linked/echo", filepath.Join(s.repo, "echo"))
	s.write("../python/echo/main.py", "")
	s.addProblem("../other", echoProgram)
	for _, from := range []string{".", "echo", "../linked", "../linked/echo", "../python", "../other"} {
		s.cwd = filepath.Join(s.repo, from)
		s.expect(s.run("echo"), 0, "AC echo/a TIME", onePassed)
	}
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
