package repotest

import (
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

// No input is known to cause such an error, so one is planted in the script. The problem
// that it skips has a wrong answer.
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
