package repotest

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests that a run which stops early does not pass. In each test, what would
// be skipped has a wrong answer.

// No input is known to cause such an error, so one is planted in the script.
func TestErrorInAnExpansionFailsTheRun(t *testing.T) {
	const (
		start = "\njudge_samples() {\n"
		fault = "[[ $problem == echo ]] || : $((1 / 0))\n"
	)
	s := newSandbox(t)
	s.addProblem("wrong", echoProgram)
	s.write("wrong/samples/a.out", "something else\n")
	script := solvetest.ReadFile(t, root+"/run_samples.sh")
	s.write("run_samples.sh", strings.Replace(script, start, start+fault, 1))

	got := s.run("-c", "cat")
	if got.Stdout != "AC echo/a TIME\n" || !strings.Contains(got.Stderr, "division by 0") || got.Exit != 1 {
		t.Errorf("got %+v, want one verdict, the error, no totals and exit 1", got)
	}
}

// The limit of 1 KiB falls inside the second row, so the list would end after sample a.
func TestLadderThatCannotBeWrittenFailsTheRun(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/wrong.in", "one thing\n")
	s.write("echo/samples/wrong.out", "another\n")
	s.write("echo/README.md", "## Traps\n"+
		"| Short | [a](samples/a.in) |\n"+
		fmt.Sprintf("| %s | [gone](samples/gone.in) |\n", strings.Repeat("Long", 300)))

	got := s.runAfter("ulimit -f 1", "-c", "cat")
	const message = "run_samples.sh: cannot write the list of echo's samples in "
	if got.Stdout != "" || !strings.Contains(got.Stderr, message) || got.Exit != 1 {
		t.Errorf("got %+v, want only %q and exit 1", got, message)
	}
}

// The limit of 1 KiB cuts the output off among its blank lines, where it is still right.
func TestOutputThatCannotBeSavedFailsTheRun(t *testing.T) {
	for name, head := range map[string]string{
		"this system's head":              `"$REAL_HEAD" "$@"`,
		"a head that hides failed writes": `"$REAL_HEAD" "$@" || true`, // as BSD's can
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			realHead, err := exec.LookPath("head")
			s.must(err)
			s.env = []string{"REAL_HEAD=" + realHead}
			s.standIn("head", head)

			got := s.runAfter("ulimit -f 1", "-c", "cat; yes '' | head -n 2000; echo wrong")
			message := "run_samples.sh: cannot save a program's output in " + s.temp + ", so the run is incomplete\n"
			if got.Stdout != "" || got.Stderr != message || got.Exit != 1 {
				t.Errorf("got %+v, want only %q and exit 1", got, message)
			}
		})
	}
}
