// Package solvetest holds what the three solutions' tests have in common. Only
// tests import it, and its functions expect to run in a problem's folder.
package solvetest

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A Solver is a solution's solve function.
type Solver = func(io.Reader, io.Writer) error

// A Model plays a statement out literally. It returns the output, and whether
// the input is one that a solution must answer.
type Model = func(input string) (output string, ok bool)

// A Result is all that a user sees of one run.
type Result struct {
	Stdout, Stderr string
	Exit           int
}

// Run calls solve, and reports its error as main does.
func Run(solve Solver, in io.Reader) Result {
	var out strings.Builder
	err := solve(in, &out)
	switch {
	case err == nil:
		return Result{out.String(), "", 0}
	case strings.HasPrefix(err.Error(), "warning: "):
		return Result{out.String(), err.Error() + "\n", 0}
	}
	return Result{out.String(), err.Error() + "\n", 1}
}

// Check fails unless solve answers input with want and nothing else. It prints
// the input in a form that can be pasted into a sample file, unless it is far too
// big to be one.
func Check(t *testing.T, solve Solver, input, want string) {
	t.Helper()
	if diff := cmp.Diff(Result{Stdout: want}, Run(solve, strings.NewReader(input))); diff != "" {
		if len(input) > 1<<20 {
			input = input[:100] + "..."
		}
		t.Fatalf("(-want +got):\n%s\ninput:\n%s", diff, input)
	}
}

var (
	lineEnd   = regexp.MustCompile(`[\r\n]`)
	field     = regexp.MustCompile(`[^ \t\v\f\x1a]+`)
	lowerCase = regexp.MustCompile(`[a-z]+`)
	errorLine = regexp.MustCompile(`^line [1-9][0-9]*: want [ -~]+, got [ -~]{1,250}\n$`)
)

// Lines splits input for a model, without the scanner's help: the fields of
// each line that has any, in upper case.
func Lines(input string) (lines [][]string) {
	input = lowerCase.ReplaceAllStringFunc(strings.TrimPrefix(input, "\uFEFF"), strings.ToUpper)
	for _, line := range lineEnd.Split(input, -1) {
		if fields := field.FindAllString(line, -1); fields != nil {
			lines = append(lines, fields)
		}
	}
	return lines
}

// Spaced returns a line of letters as the statements write it.
func Spaced(letters string) string {
	return strings.Join(strings.Split(letters, ""), " ") + "\n"
}

// Fuzz checks that solve accepts just what model accepts, prints the same, and
// refuses the rest in one readable line. The samples and cases are its seeds.
func Fuzz(f *testing.F, solve Solver, model Model, cases []Case) {
	for _, s := range smallSamples(f) {
		f.Add(s.In)
	}
	for _, c := range cases {
		f.Add(c.In)
	}
	f.Fuzz(func(t *testing.T, input string) {
		want, ok := model(input)
		got := Run(solve, strings.NewReader(input))
		if got.Stdout != want || (got.Exit == 0) != ok || !ok && !errorLine.MatchString(got.Stderr) {
			t.Fatalf("got %+v, want output %q and accepted=%t, for input %q", got, want, ok, input)
		}
	})
}
