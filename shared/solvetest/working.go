package solvetest

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var (
	answerLine  = regexp.MustCompile(`(?m)^[A-Z][A-Z0-9 ]*\n`)
	wideLine    = regexp.MustCompile(`(?m)^.{101}`)
	showsOutput = regexp.MustCompile("```text\n\\$ (.*working\\.go.*)\n([^`]*)```")
)

// A working is the program built from working.go.
type working string

func (w working) run(t *testing.T, input string) Result {
	return Exec(t, exec.Command(string(w)), input)
}

// check fails unless the working for input fits the page, and holds these answers.
func (w working) check(t *testing.T, input, want string) {
	t.Helper()
	got := w.run(t, input)
	if got.Exit != 0 || strings.Join(answerLine.FindAllString(got.Stdout, -1), "") != want || wideLine.MatchString(got.Stdout) {
		t.Fatalf("got %.2000s%s\nwant the answers %.200q within 100 columns, for input:\n%.2000s", got.Stdout, got.Stderr, want, input)
	}
}

// CheckWorking tries working.go on the samples, clean and untidy, on the cases,
// and on inputs past the statement's limits. The editorial must show its output.
func (p Problem) CheckWorking(t *testing.T, cases []Case, tooBig ...string) {
	w := working(Build(t, ReadFile(t, "working.go")))
	for _, s := range p.shippedSamples(t) {
		w.check(t, s.in, s.out)
	}
	small := p.smallSamples(t)
	input := small[len(small)/2].in
	for name, save := range untidy {
		if got, want := w.run(t, save(input)), w.run(t, input); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
	for _, input := range tooBig {
		cases = append(cases, Case{In: input, Want: Result{Exit: 1}})
	}
	for _, c := range cases {
		if c.Want.Exit == 0 {
			w.check(t, c.In, c.Want.Stdout)
		} else if got := w.run(t, c.In); got.Exit != 1 || got.Stdout != "" || strings.Count(got.Stderr, "\n") != 1 {
			t.Errorf("%.40q: got %+v, want one line of error", c.In, got)
		}
	}
	example := showsOutput.FindStringSubmatch(ReadFile(t, "README.md"))
	if example == nil {
		t.Fatal("README.md shows no working")
	}
	if got := Exec(t, exec.Command("sh", "-c", "cd .. && "+example[1]), ""); got.Stdout != example[2] {
		t.Errorf("README.md must show, after %s:\n%s%s", example[1], got.Stdout, got.Stderr)
	}
}
