//go:build unix

package copyin

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests how a solution's file is written. Its scanner has no imports, which
// the generator would have to load from a build cache that it may not be able to use.

const (
	tinyScanner = "package shared\n\nconst kept = 1\n"
	stale       = header + markers
)

var current = header + begin + "\n" + withNotice("\n\nconst kept = 1\n\n") + end + "\n"

// enterRepo makes a repository with these files and tinyScanner the current directory.
func enterRepo(t *testing.T, files map[string]string) {
	files["shared/scanner.go"] = tinyScanner
	t.Chdir(newRepo(t, files))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// expectOnlyFile checks a file's text, and that nothing has been left beside it.
func expectOnlyFile(t *testing.T, path, want string) {
	t.Helper()
	if got := solvetest.ReadFile(t, path); got != want {
		t.Errorf("%s: got %d bytes, want %d:\n%.200s", path, len(got), len(want), got)
	}
	files, err := filepath.Glob(filepath.Dir(path) + "/*") // hidden ones too
	must(t, err)
	if !slices.Equal(files, []string{path}) {
		t.Errorf("got the files %q, want only %s", files, path)
	}
}

// The generator runs as a process of its own, since a limit on the size of files would
// hold for those of go test too. The limit is 4 or 8 KiB, depending on the shell.
func TestFailedWriteLosesNothing(t *testing.T) {
	gen := filepath.Join(t.TempDir(), "gen")
	if out, err := exec.Command("go", "build", "-o", gen, root+"/shared/gen.go").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	long := stale + "\n" + strings.Repeat("// My own work.\n", 1000)
	enterRepo(t, map[string]string{"long/main.go": long, "short/main.go": stale})

	got := solvetest.Exec(t, exec.Command("sh", "-c", `cd shared && ulimit -f 8 && "$0"`, gen), "")
	namesFile := strings.HasPrefix(got.Stderr, "long/main.go: write ")
	namesCause := strings.HasSuffix(got.Stderr, ": file too large\n")
	if !namesFile || !namesCause || got.Exit != 1 {
		t.Errorf("got %+v, want exit 1, the file and the cause", got)
	}
	expectOnlyFile(t, "long/main.go", long)
	expectOnlyFile(t, "short/main.go", current)
}

func TestSymbolicLinkStaysOne(t *testing.T) {
	const target = "../mywork/attempt.go"
	enterRepo(t, map[string]string{"mywork/attempt.go": stale})
	must(t, os.Mkdir("p", 0o777))
	must(t, os.Symlink(target, "p/main.go"))
	must(t, Update("."))
	if got, err := os.Readlink("p/main.go"); got != target {
		t.Errorf("got a link to %q and error %v, want a link to %s", got, err, target)
	}
	expectOnlyFile(t, "mywork/attempt.go", current)
}

func TestModeIsKept(t *testing.T) {
	umask := syscall.Umask(0o077)
	defer syscall.Umask(umask)
	for _, mode := range []fs.FileMode{0o600, 0o644, 0o666, 0o755} {
		enterRepo(t, map[string]string{"p/main.go": stale})
		must(t, os.Chmod("p/main.go", mode))
		must(t, Update("."))
		expectOnlyFile(t, "p/main.go", current)
		info, err := os.Stat("p/main.go")
		must(t, err)
		if info.Mode() != mode {
			t.Errorf("got the mode %v, want %v", info.Mode(), mode)
		}
	}
}

// From the system's folder, the rename might have to cross devices, and would fail.
func TestSystemsTemporaryFolderIsNotUsed(t *testing.T) {
	enterRepo(t, map[string]string{"p/main.go": stale})
	t.Setenv("TMPDIR", "no-such-folder")
	must(t, Update("."))
	expectOnlyFile(t, "p/main.go", current)
}
