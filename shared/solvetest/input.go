package solvetest

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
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

// Answer is the Result of a run that prints one line.
func Answer(line string) Result { return Result{Stdout: line + "\n"} }

// Refusal is the Result of a run that prints only an error.
func Refusal(line string) Result { return Result{Stderr: line + "\n", Exit: 1} }

// Cases runs each case through solve, whole and a byte at a time, and through
// the program that main.go builds into when it is alone in a folder.
func Cases(t *testing.T, solve Solver, cases []Case) {
	program := Build(t, ReadFile(t, "main.go"))
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			for how, got := range map[string]Result{
				"whole":            Run(solve, strings.NewReader(c.In)),
				"a byte at a time": Run(solve, iotest.OneByteReader(strings.NewReader(c.In))),
				"as a program":     Exec(t, exec.Command(program), c.In),
			} {
				if diff := cmp.Diff(c.Want, got); diff != "" {
					t.Errorf("%s (-want +got):\n%s", how, diff)
				}
			}
		})
	}
}

// Build compiles source as a lone main.go, and returns the program's path.
func Build(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-o", "program.exe", "main.go")
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return filepath.Join(dir, "program.exe")
}

// Exec runs cmd on input.
func Exec(t *testing.T, cmd *exec.Cmd, input string) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

var untidy = map[string]func(string) string{
	"CRLF":        replacing("\n", "\r\n"),
	"CR":          replacing("\n", "\r"),
	"tabs":        replacing(" ", "\t", "\n", "\t\n"),
	"spaces":      replacing(" ", "   ", "\n", "  \n "),
	"blank lines": func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", "\n \n\n") },
	"mixed line ends": func(s string) string {
		return strings.Replace(strings.Replace(s, "\n", "\r", 1), "\n", "\r\n", 1)
	},
	"no final newline":     strings.TrimSpace,
	"Ctrl-Z":               func(s string) string { return s + "\x1a" },
	"Ctrl-Z, no newline":   func(s string) string { return strings.TrimSpace(s) + "\x1a" },
	"byte-order mark":      func(s string) string { return "\uFEFF" + s },
	"mark on a blank line": func(s string) string { return "\uFEFF\r\n" + s },
	"lower case":           strings.ToLower,
	"text after the end":   func(s string) string { return s + "\xff\x00 not read" },
}

// Untidy checks that the samples keep their answers however they are saved.
func Untidy(t *testing.T, solve Solver) {
	trickled := func(r io.Reader, w io.Writer) error { return solve(iotest.OneByteReader(r), w) }
	small := smallSamples(t)
	for name, save := range untidy {
		t.Run(name, func(t *testing.T) {
			for _, s := range small {
				Check(t, solve, save(s.In), s.Out)
				Check(t, trickled, save(s.In), s.Out)
			}
		})
	}
}

var errBroken = errors.New("broken device")

// A device is a stream that always fails, and counts its reads.
type device struct{ reads int }

func (d *device) Read([]byte) (int, error)  { d.reads++; return 0, errBroken }
func (d *device) Write([]byte) (int, error) { return 0, errBroken }

// Streams checks solve against failing and waiting streams. Input must end with
// the line that completes the answer.
func Streams(t *testing.T, solve Solver, input, want string) {
	t.Run("reads nothing past the answer", func(t *testing.T) {
		for _, end := range []string{"\n", "\r"} {
			var rest device
			got := Run(solve, io.MultiReader(strings.NewReader(strings.ReplaceAll(input, "\n", end)), &rest))
			if got != (Result{Stdout: want}) || rest.reads > 0 {
				t.Errorf("lines ending in %q: got %+v after %d needless reads", end, got, rest.reads)
			}
		}
	})
	t.Run("a failed read is not end of input", func(t *testing.T) {
		for cut := range len(input) {
			got := Run(solve, io.MultiReader(strings.NewReader(input[:cut]), new(device)))
			if got.Exit != 1 || !strings.HasSuffix(got.Stderr, "got a failed read: broken device\n") {
				t.Errorf("failing after %q: got %+v", input[:cut], got)
			}
		}
	})
	t.Run("a failed write is an error", func(t *testing.T) {
		for cut := range len(input) + 1 {
			if Run(solve, strings.NewReader(input[:cut])).Stdout == "" {
				continue // nothing to write yet
			}
			if err := solve(strings.NewReader(input[:cut]), new(device)); !errors.Is(err, errBroken) {
				t.Errorf("input %q: got error %v", input[:cut], err)
			}
		}
	})
}
