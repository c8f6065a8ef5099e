package solvetest

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

var (
	answerLine = regexp.MustCompile(`^[A-Z][A-Z0-9 ]*\n`)
	// example matches a block of text that has a command for the working, and its output.
	example = regexp.MustCompile("```text\n\\$ (.*working\\.go.*)\n([^`]*)```")
)

// A working is the program built from working.go.
type working string

func buildWorking(t *testing.T) working {
	return working(Build(t, ReadFile(t, "working.go")))
}

func (w working) run(t *testing.T, input string) Result {
	return Exec(t, exec.Command(string(w)), input)
}

// checkAnswers fails unless the working for input holds these answers, and fits the page.
func (w working) checkAnswers(t *testing.T, input, want string) {
	t.Helper()
	got := w.run(t, input)
	answers, width := "", 0
	for line := range strings.Lines(got.Stdout) {
		if answerLine.MatchString(line) {
			answers += line
		}
		width = max(width, utf8.RuneCountInString(strings.TrimSuffix(line, "\n")))
	}
	if got.Exit != 0 || answers != want {
		t.Fatalf("got %.2000s%s\nwant the answers %.200q, for input:\n%.2000s", got.Stdout, got.Stderr, want, input)
	}
	if width > 100 {
		t.Fatalf("got more than 100 columns:\n%.2000s\nfor input:\n%.2000s", got.Stdout, input)
	}
}

// checkRefuses fails unless the working gives just one line of error for input.
func (w working) checkRefuses(t *testing.T, input string) {
	t.Helper()
	got := w.run(t, input)
	if got.Exit != 1 || got.Stdout != "" || strings.Count(got.Stderr, "\n") != 1 {
		t.Errorf("%.40q: got %+v, want one line of error", input, got)
	}
}

// CheckWorking checks the answers that working.go reaches: on the samples, clean and
// untidy, on the cases, and on the random inputs if the problem has any. It must refuse
// the inputs that are too big, and the editorial must show its output.
func (p Problem) CheckWorking(t *testing.T, cases []Case, tooBig ...string) {
	w := buildWorking(t)
	t.Run("samples", func(t *testing.T) {
		for _, s := range p.shippedSamples(t) {
			w.checkAnswers(t, s.in, s.out)
		}
	})
	t.Run("untidy input", func(t *testing.T) {
		small := p.smallSamples(t)
		input := small[len(small)/2].in
		want := w.run(t, input)
		for name, save := range untidy {
			if got := w.run(t, save(input)); got != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	})
	t.Run("cases", func(t *testing.T) {
		for _, c := range cases {
			if c.Want.Exit == 0 {
				w.checkAnswers(t, c.In, c.Want.Stdout)
			} else {
				w.checkRefuses(t, c.In)
			}
		}
		for _, input := range tooBig {
			w.checkRefuses(t, input)
		}
	})
	t.Run("random inputs", func(t *testing.T) {
		if _, err := os.Stat("random_input.go"); err != nil {
			t.Skip(err)
		}
		g := buildGenerator(t)
		for k := 1; k <= randomInputs; k++ {
			input := g.input(t, k)
			want, _ := p.Model(input)
			w.checkAnswers(t, input, want)
		}
	})
	t.Run("editorial", checkExample)
}

// checkExample runs the command that the editorial shows, from the repository's root.
func checkExample(t *testing.T) {
	match := example.FindStringSubmatch(ReadFile(t, "README.md"))
	if match == nil {
		t.Fatal("README.md shows no working")
	}
	command, shown := match[1], match[2]
	got := Exec(t, exec.Command("sh", "-c", "cd .. && "+command), "")
	if got.Stdout != shown {
		t.Errorf("README.md must show, after %s:\n%s%s", command, got.Stdout, got.Stderr)
	}
}

// CheckWholeWorking checks every word that working.go prints for each case. A right
// answer is no proof that the steps to it are true.
func CheckWholeWorking(t *testing.T, cases []Case) {
	w := buildWorking(t)
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			if diff := cmp.Diff(c.Want, w.run(t, c.In)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// Page is the Result of a run that prints some lines. So that they can be lined up
// in a raw string, the text starts with a line end, which is dropped.
func Page(text string) Result {
	return Result{Stdout: strings.TrimPrefix(text, "\n")}
}
