package solvetest

import (
	"errors"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

// A Case is an input beyond the statement, and what must come of it.
type Case struct {
	Name, In string
	Want     Result
}

// CheckCases runs each case through Solve, whole and a byte at a time, and through
// the program that main.go builds into when it is alone in a folder.
func (p Problem) CheckCases(t *testing.T, cases []Case) {
	program := Build(t, ReadFile(t, "main.go"))
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			for how, got := range map[string]Result{
				"whole":            Run(p.Solve, strings.NewReader(c.In)),
				"a byte at a time": Run(p.Solve, iotest.OneByteReader(strings.NewReader(c.In))),
				"as a program":     Exec(t, exec.Command(program), c.In),
			} {
				if diff := cmp.Diff(c.Want, got); diff != "" {
					t.Errorf("%s (-want +got):\n%s", how, diff)
				}
			}
		})
	}
}

func replacing(pairs ...string) func(string) string {
	return strings.NewReplacer(pairs...).Replace
}

// untidy holds the ways that people save an input, none of which may change its answer.
var untidy = map[string]func(string) string{
	"CRLF":        replacing("\n", "\r\n"),
	"CR":          replacing("\n", "\r"),
	"tabs":        replacing(" ", "\t", "\n", "\t\n"),
	"spaces":      replacing(" ", "   ", "\n", "  \n "),
	"blank lines": func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", "\n \n\n") },
	"mixed line ends": func(s string) string {
		s = strings.Replace(s, "\n", "\r", 1)
		return strings.Replace(s, "\n", "\r\n", 1)
	},
	"no final newline":     strings.TrimSpace,
	"Ctrl-Z":               func(s string) string { return s + "\x1a" },
	"Ctrl-Z, no newline":   func(s string) string { return strings.TrimSpace(s) + "\x1a" },
	"byte-order mark":      func(s string) string { return "\uFEFF" + s },
	"mark on a blank line": func(s string) string { return "\uFEFF\r\n" + s },
	"lower case":           strings.ToLower,
	"text after the end":   func(s string) string { return s + "\xff\x00 not read" },
}

// CheckUntidyInput checks that the samples keep their answers however they are saved.
func (p Problem) CheckUntidyInput(t *testing.T) {
	trickled := Problem{Solve: func(r io.Reader, w io.Writer) error {
		return p.Solve(iotest.OneByteReader(r), w)
	}}
	small := p.smallSamples(t)
	for name, save := range untidy {
		t.Run(name, func(t *testing.T) {
			for _, s := range small {
				p.CheckAnswer(t, save(s.in), s.out)
				trickled.CheckAnswer(t, save(s.in), s.out)
			}
		})
	}
}

var errBroken = errors.New("broken device")

// A device is a stream that always fails, and counts its reads.
type device struct{ reads int }

func (d *device) Read([]byte) (int, error) {
	d.reads++
	return 0, errBroken
}

func (d *device) Write([]byte) (int, error) { return 0, errBroken }

// CheckStreams tries the solution on failing and waiting streams. Input must end
// with the line that completes the answer.
func (p Problem) CheckStreams(t *testing.T, input, want string) {
	t.Run("reads nothing past the answer", func(t *testing.T) {
		for _, end := range []string{"\n", "\r"} {
			var rest device
			saved := strings.ReplaceAll(input, "\n", end)
			got := Run(p.Solve, io.MultiReader(strings.NewReader(saved), &rest))
			if got != (Result{Stdout: want}) || rest.reads > 0 {
				t.Errorf("lines ending in %q: got %+v after %d needless reads", end, got, rest.reads)
			}
		}
	})
	t.Run("a failed read is not end of input", func(t *testing.T) {
		for cut := range len(input) {
			got := Run(p.Solve, io.MultiReader(strings.NewReader(input[:cut]), new(device)))
			if got.Exit != 1 || !strings.HasSuffix(got.Stderr, "got a failed read: broken device\n") {
				t.Errorf("failing after %q: got %+v", input[:cut], got)
			}
		}
	})
	t.Run("a failed write is an error", func(t *testing.T) {
		for cut := range len(input) + 1 {
			if Run(p.Solve, strings.NewReader(input[:cut])).Stdout == "" {
				continue // nothing to write yet
			}
			err := p.Solve(strings.NewReader(input[:cut]), new(device))
			if !errors.Is(err, errBroken) {
				t.Errorf("input %q: got error %v", input[:cut], err)
			}
		}
	})
}

var errorLine = regexp.MustCompile(`^line [1-9][0-9]*: want [ -~]+, got [ -~]{1,250}\n$`)

// Fuzz checks that Solve accepts just what the plain solution accepts, prints the
// same, and refuses the rest in one readable line. The samples and cases are its seeds.
func (p Problem) Fuzz(f *testing.F, cases []Case) {
	for _, s := range p.smallSamples(f) {
		f.Add(s.in)
	}
	for _, c := range cases {
		f.Add(c.In)
	}
	f.Fuzz(func(t *testing.T, input string) {
		want, ok := p.Model(input)
		got := Run(p.Solve, strings.NewReader(input))
		accepted := got.Exit == 0
		if got.Stdout != want || accepted != ok {
			t.Fatalf("got %+v, want output %q and accepted=%t, for input %q", got, want, ok, input)
		}
		if !accepted && !errorLine.MatchString(got.Stderr) {
			t.Fatalf("got the malformed error %q, for input %q", got.Stderr, input)
		}
	})
}
