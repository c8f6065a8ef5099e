package repotest

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests that a path to something of the user's is refused. What a name
// does in the same places is in judged_test.go.

// newOwnAttempt returns a sandbox with the user's own files beside the repository, and
// the current directory at a path from its root. The user's programs and answers are
// wrong, so only the repository's can pass.
func newOwnAttempt(t *testing.T, from string) *sandbox {
	s := newSandbox(t)
	s.cwd = filepath.Join(s.repo, from)
	s.write("echo/random_input.go", printsK)

	// This attempt has a folder, with a second attempt kept inside it.
	s.addOwnProblem("../mywork/echo")
	s.addOwnProblem("../mywork/echo/old/echo")
	s.write("../mywork/echo/a.in", "")
	s.write("../mywork/echo/notes/todo", "")

	// These are the programs that go build leaves.
	s.write("../mywork/echo/echo", "")
	s.write("../flat/echo", "")
	s.write("echo/echo", "")

	// These have no main.go or samples of their own.
	s.write("../python/echo/main.py", "")
	s.link("../linked/echo", filepath.Join(s.repo, "echo"))

	// This has another name.
	s.addOwnProblem("../mywork/echo2")
	return s
}

func (s *sandbox) addOwnProblem(folder string) {
	s.addProblem(folder, goProgram(""))
	s.write(folder+"/samples/a.out", "wrong\n")
}

// A mode is one way to run the script.
type mode struct {
	name     string
	flags    []string
	verdicts []string // the verdict lines when echo passes
}

var (
	plainMode   = mode{"plain", nil, []string{"AC echo/a TIME"}}
	commandMode = mode{"-c", []string{"-c", "cat"}, []string{"AC echo/a TIME"}}
	randomMode  = mode{"-r", []string{"-r", "1", "-a", "cat"}, nil}
	everyMode   = []mode{plainMode, commandMode, randomMode}
)

func (s *sandbox) runIn(m mode, arguments ...string) solvetest.Result {
	return s.run(slices.Concat(m.flags, arguments)...)
}

// expectPass checks that the repository's echo passed, with these lines above the totals.
func (s *sandbox) expectPass(got solvetest.Result, m mode, lines ...string) {
	s.t.Helper()
	s.expect(got, 0, slices.Concat(m.verdicts, lines, []string{onePassed})...)
}

const outside = "unknown problem '%s': the path is outside the repository"

func TestPathToOwnFilesIsRefused(t *testing.T) {
	withoutC := []mode{plainMode, randomMode}
	for _, c := range []struct {
		name, from string
		paths      []string
		modes      []mode
	}{
		{"the folder", "../mywork", []string{"echo/", "./echo", "echo/."}, withoutC},
		{"its main.go", "../mywork", []string{"echo/main.go", ".//echo/./main.go"}, withoutC},
		{"a built program", "../flat", []string{"./echo"}, withoutC},
		{"a built program in the folder", "../mywork/echo", []string{"./echo"}, withoutC},

		{"samples", "../mywork", []string{"echo/samples", "./echo/samples/", "echo/samples/a.in"}, everyMode},
		{"other files", "../mywork", []string{"echo/a.in", "echo/notes", "echo/old/echo/main.go"}, everyMode},
		{"a program in Python", "../python", []string{"echo/main.py"}, everyMode},
		{"another name", "../mywork", []string{"./echo2", "echo2/main.go"}, everyMode},
		{"from inside", "../mywork/echo", []string{"./", "./main.go", "../echo", "samples/a.in"}, everyMode},
		{"from the root", ".", []string{"../mywork/echo", "echo/../../mywork/echo/main.go"}, everyMode},
	} {
		for _, m := range c.modes {
			t.Run(c.name+", "+m.name, func(t *testing.T) {
				s := newOwnAttempt(t, c.from)
				for _, relative := range c.paths {
					absolute := s.cwd + "/" + relative
					s.expectRefusal(s.runIn(m, relative), fmt.Sprintf(outside, relative))
					s.expectRefusal(s.runIn(m, absolute), fmt.Sprintf(outside, absolute))
				}
			})
		}
	}
}

func TestOwnFolderNamesTheProblemUnderC(t *testing.T) {
	s := newOwnAttempt(t, "../mywork")
	for _, path := range []string{"echo/", "./echo", "echo/.", "echo/main.go", ".//echo/./main.go"} {
		s.expectPass(s.runIn(commandMode, path), commandMode)
	}
}

func TestPathToNothingOfTheUsersIsFromTheRoot(t *testing.T) {
	for _, c := range []struct{ name, from, path string }{
		{"in the root", ".", "./echo"},
		{"in our folder, beside a built program", "echo", "./echo"},
		{"through a link to ours", "../linked", "echo/main.go"},
		{"no such folder here", "..", "echo/main.go"},
		{"no such file here", "../python", "echo/main.go"},
	} {
		for _, m := range everyMode {
			t.Run(c.name+", "+m.name, func(t *testing.T) {
				s := newOwnAttempt(t, c.from)
				s.expectPass(s.runIn(m, c.path), m)
			})
		}
	}
}

func TestLinkToSecondNameOfOursIsNoAttempt(t *testing.T) {
	s := newSandbox(t)
	s.link("twin", "echo")
	s.link("../mywork/echo", filepath.Join(s.repo, "twin"))
	s.cwd = filepath.Join(s.repo, "../mywork")
	s.expect(s.run("echo/main.go"), 0, "AC echo/a TIME", onePassed)
}

// Given a name that is not free, ln -s makes its link inside the folder of that name.
func TestOwnFolderLinkedInsideOursIsRefused(t *testing.T) {
	s := newSandbox(t)
	s.addOwnProblem("../mywork/echo")
	s.link("echo/echo", filepath.Join(s.repo, "../mywork/echo"))
	s.cwd = filepath.Join(s.repo, "echo")
	s.expectRefusal(s.run("echo/main.go"), "unknown sample 'echo/main.go'")
}

func TestLooseFileIsNotTakenForASample(t *testing.T) {
	for _, c := range []struct {
		name, from string
		paths      []string
	}{
		{"a sample's name", ".", []string{"echo/a.in", "./echo//a.out"}},
		{"from inside", "echo", []string{"a.in", "./a.in", "samples/../a.in"}},
		{"a program", ".", []string{"echo/sol.py", "echo/old/main.go"}},
		{"a name that begins alike", ".", []string{"echo/samples.in", "echo/main.go.bak"}},
		{"in a folder that is linked in", ".", []string{"mine/a.in", "../mywork/a.in"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSandbox(t)
			s.cwd = filepath.Join(s.repo, c.from)
			s.addProblem("../mywork", echoProgram)
			s.link("mine", "../mywork")
			s.write("mine/a.in", "")
			for _, file := range []string{"a.in", "a.out", "sol.py", "old/main.go", "samples.in", "main.go.bak"} {
				s.write("echo/"+file, "")
			}
			const loose = "unknown sample '%s': the file is neither a sample nor the problem's main.go"
			for _, relative := range c.paths {
				absolute := s.cwd + "/" + relative
				s.expectRefusal(s.runIn(plainMode, relative), fmt.Sprintf(loose, relative))
				s.expectRefusal(s.runIn(commandMode, absolute), fmt.Sprintf(loose, absolute))
			}
		})
	}
}

func TestOtherPathsNameTheSampleBesideALooseFile(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("echo/a.out", "wrong\n")
	for _, path := range []string{"echo/a", "echo/a.in", "echo/samples/a.out", "echo/main.go"} {
		s.expectPass(s.runIn(commandMode, path), commandMode)
	}
}

func TestAdviceOfRefusals(t *testing.T) {
	const linkItIn = "; name one of the repository's problems, or link your problem's folder into it " +
		"with ln -s, under a name that is free; the folder needs its samples/\n"
	s := newOwnAttempt(t, "../mywork")
	s.expectRefusal(s.run("echo/main.go"), "; judge a program elsewhere with -c COMMAND PROBLEM\n")
	s.expectRefusal(s.run("-c", "cat", "echo/samples"), linkItIn)
	s.expectRefusal(s.run("-c", "cat", "echo2"), linkItIn)
	s.expectRefusal(s.run("ehco"), "unknown problem 'ehco': no such folder")

	s.write("echo/sol.py", "")
	s.expectRefusal(s.run("echo/sol.py"), "/echo/samples, and another program is judged with -c COMMAND PROBLEM\n")
	s.expectRefusal(s.run(s.repo+"/go.mod"), "go.mod': no such folder") // it is in no problem's folder

	// This folder is linked in already, and lacks only its samples.
	s.link("my-echo", "../python/echo")
	s.cwd = s.repo
	s.expectRefusal(s.run("-c", "cat", "my-echo"), linkItIn)
}

func TestOwnSamplesAreJudgedOnceLinkedIn(t *testing.T) {
	s := newOwnAttempt(t, "../mywork")
	s.link("my-echo", "../mywork/echo")
	s.expect(s.run("-c", "echo wrong", "echo/samples/"), 0, "AC my-echo/a TIME", onePassed)
}
