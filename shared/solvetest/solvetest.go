// Package solvetest holds what the three solutions' tests have in common. Each
// suite describes its [Problem] once and calls that value's Check methods, which
// expect to run in the problem's folder.
package solvetest

import (
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Shipped names the problems that come with the repository. Only they must meet
// the oldest judge's demands: a user's own problem may use any Go.
var Shipped = []string{"pousse", "tricktaking", "election"}

// A Problem is what the checks need to know about one problem.
type Problem struct {
	// Solve is the solution's solve function.
	Solve Solver
	// Model is the plain solution, with a reader of its own. It returns the
	// output, and whether the input is one that a solution must answer.
	Model func(input string) (output string, ok bool)
	// Valid reports whether an input keeps to the statement's format and limits.
	Valid func(input string) bool
	// Samples names those that come with the repository, separated by white space.
	// Commas group them into the rows of the editorial's Traps table; with no
	// comma, each is a row. Only they must be Valid: a user's own may be saved in
	// any way.
	Samples string
}

// A Solver reads a problem's input and writes its output.
type Solver = func(io.Reader, io.Writer) error

// A Result is all that a user sees of one run.
type Result struct {
	Stdout, Stderr string
	Exit           int
}

// Answer is the Result of a run that prints one line.
func Answer(line string) Result { return Result{Stdout: line + "\n"} }

// Refusal is the Result of a run that prints only an error.
func Refusal(line string) Result { return Result{Stderr: line + "\n", Exit: 1} }

// Run calls solve, and reports its error as main does.
func Run(solve Solver, in io.Reader) Result {
	var out strings.Builder
	err := solve(in, &out)
	switch {
	case err == nil:
		return Result{Stdout: out.String()}
	case strings.HasPrefix(err.Error(), "warning: "):
		return Result{Stdout: out.String(), Stderr: err.Error() + "\n"}
	}
	return Result{Stdout: out.String(), Stderr: err.Error() + "\n", Exit: 1}
}

// CheckAnswer fails unless the solution answers input with want and nothing
// else. It prints the input so that it can be pasted into a sample file.
func (p Problem) CheckAnswer(t *testing.T, input, want string) {
	t.Helper()
	got := Run(p.Solve, strings.NewReader(input))
	if diff := cmp.Diff(Result{Stdout: want}, got); diff != "" {
		if len(input) > 1<<20 {
			input = input[:100] + "..."
		}
		t.Fatalf("(-want +got):\n%s\ninput:\n%s", diff, input)
	}
}
