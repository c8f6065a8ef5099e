package solvetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// ReadFile returns a file's text, or ends the test.
func ReadFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Build compiles source, with no file beside it, and returns the program's path.
func Build(t *testing.T, source string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "main")
	if err := os.WriteFile(name+".go", []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-o", name+".exe", name+".go").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return name + ".exe"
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
