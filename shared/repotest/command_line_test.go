package repotest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

func TestChoosingProblems(t *testing.T) {
	s := newSandbox(t)
	s.addProblem("my fourth", echoProgram)
	s.write("notes/samples/a.in", "")
	s.expect(s.run(), 0, "AC echo/a TIME", "AC my fourth/a TIME", "2 passed, 0 failed")
	s.expect(s.run("-c", "cat", "echo/", "./echo"), 0, "AC echo/a TIME", onePassed)
	s.cwd = s.repo
	s.expect(s.run("-c", "cat", "echo/../my fourth"), 0, "AC my fourth/a TIME", onePassed)
}

func TestChoosingOneSample(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/b.1.in", "")
	s.write("echo/samples/b.1.out", "")
	s.cwd = filepath.Join(s.repo, "echo")
	for _, argument := range []string{
		"echo/b.1", "echo/samples/b.1", "echo/samples/b.1.", "./echo/samples/b.1.in", "echo/samples/b.1.out",
		"samples/b.1.in", "../echo/samples/b.1.in", filepath.Join(s.cwd, "samples/b.1.in"),
		"echo//samples/./b.1.in",
	} {
		s.expect(s.run("-c", "cat", argument), 0, "AC echo/b.1 TIME", onePassed)
	}
	for _, argument := range []string{
		".", "./", ".//", "././", "samples", "samples/..", "../echo/",
		"echo/samples/", "echo/main.go", "echo/.", ".//echo", "echo//samples", "../echo/samples/../",
	} {
		s.expect(s.run("-c", "cat", argument), 0, "AC echo/a TIME", "AC echo/b.1 TIME", "2 passed, 0 failed")
	}
	for _, argument := range []string{"", "/", "..", "../nowhere/../echo"} {
		s.expectRefusal(s.run("-c", "cat", argument), "unknown problem")
	}
}

func TestChoosingSamplesOfTwoProblems(t *testing.T) {
	s := newSandbox(t)
	s.write("new/samples/b.in", "")
	s.write("new/samples/b.out", "")
	got := s.run("-c", "cat", "echo/a", "new/b", "echo/samples/a.in")
	s.expect(got, 0, "AC echo/a TIME", "AC new/b TIME", "2 passed, 0 failed")
}

func TestOptionsGoAnywhere(t *testing.T) {
	s := newSandbox(t)
	s.write("new/samples/a.in", "")
	s.write("new/samples/a.out", "")
	for _, args := range [][]string{{"new", "-c", "cat"}, {"-ccat", "new", "-t99"}, {"-c", "cat", "--", "new"}} {
		s.expect(s.run(args...), 0, "AC new/a TIME", onePassed)
	}
	s.expectRefusal(s.run("new"), "new has no main.go")
}

func TestOtherWaysToStart(t *testing.T) {
	s := newSandbox(t)
	script := filepath.Join(s.repo, "run_samples.sh")
	link := filepath.Join(s.cwd, "judge") // a relative link to an absolute one
	s.must(os.Symlink(script, link+"-1"))
	s.must(os.Symlink("judge-1", link))
	for shell, path := range map[string]string{"bash": link, "sh": script, "zsh": script} {
		if _, err := exec.LookPath(shell); err != nil {
			t.Logf("not tried: %v", err)
			continue
		}
		got := solvetest.Exec(t, exec.Command(shell, path, "-t", "99", "-c", "cat", "echo"), "")
		if !strings.HasSuffix(got.Stdout, onePassed+"\n") || got.Stderr != "" || got.Exit != 0 {
			t.Errorf("%s %s: got %+v", shell, path, got)
		}
	}
}

func TestUsage(t *testing.T) {
	s := newSandbox(t)
	for _, option := range []string{"-h", "--help"} {
		got := s.run("echo", option)
		if !strings.HasPrefix(got.Stdout, "usage: run_samples.sh [-t") || got.Exit != 0 {
			t.Errorf("%s: got %+v", option, got)
		}
	}
	s.env = []string{"GO=no-such-go"}
	for message, args := range map[string][]string{
		"unknown option -x":        {"-x"},
		"unknown option --time":    {"--time"},
		"unknown sample 'echo/z'":  {"echo/z"},
		"-t wants a value":         {"-t"},
		"seconds, got '0.0'":       {"-t", "0.0"},
		"seconds, got '-1'":        {"-t", "-1"},
		"seconds, got '2s'":        {"-t", "2s"},
		"-c wants a command":       {"-c", ""},
		"unknown problem 'nobody'": {"echo", "nobody"},
		"cannot find no-such-go":   nil,
	} {
		s.expectRefusal(s.run(args...), message)
	}
}
