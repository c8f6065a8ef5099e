package copyin

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

const (
	root    = "../../.."
	markers = begin + "\n" + end + "\n"
)

func TestCopiesAreCurrent(t *testing.T) {
	stale, err := Stale(root)
	if err != nil {
		t.Error(err)
	}
	for name := range stale {
		t.Errorf("%s has drifted from shared/scanner.go or from gofmt: run go generate ./...", name)
	}
}

// newRepo writes files, by name, into a new folder.
func newRepo(t *testing.T, files map[string]string) string {
	dir, fsys := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, fsys); err != nil {
		t.Fatal(err)
	}
	return dir
}

const (
	smallScanner = "package shared\n\nimport (\n\t\"fmt\"\n\t\"io\"\n)\n\n// Kept.\nvar _ = fmt.Sprint(io.EOF)\n"
	smallCopy    = begin + "\n" + notice + "\n\n// Kept.\nvar _ = fmt.Sprint(io.EOF)\n\n" + end + "\n"
	header       = "package main\n\n"
)

func TestUpdate(t *testing.T) {
	imports := func(specs ...string) string { return "import (\n\t" + strings.Join(specs, "\n\t") + "\n)\n\n" }
	both := header + imports(`"fmt"`, `"io"`) + smallCopy
	withOS := header + imports(`"fmt"`, `"io"`, `"os"`) + smallCopy
	for name, c := range map[string]struct{ before, after string }{
		"no imports":     {header + markers, both},
		"empty group":    {header + "import ()\n\n" + markers, both},
		"one import":     {header + "import \"os\"\n\n" + markers, withOS},
		"one-line group": {header + "import (\"os\"; \"io\")\n\n" + markers, withOS},
		"renamed import": {header + "import f \"fmt\"\n\n" + markers, header + imports(`"fmt"`, `f "fmt"`, `"io"`) + smallCopy},
		"CRLF and a BOM": {"\uFEFF" + strings.ReplaceAll(header+markers, "\n", "\r\n"), both},
		"drifted copy":   {strings.Replace(both, "Sprint", "Sprintln", 1), both},
		"mangled copy":   {strings.Replace(both, "var _", "}{", 1), both},
		"code after":     {header + markers + "\nfunc main() {}\n", both + "\nfunc main() {}\n"},
		"no markers":     {"package   main // not even formatted", "package   main // not even formatted"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := newRepo(t, map[string]string{"shared/scanner.go": smallScanner, "p/main.go": c.before})
			if err := Update(dir); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.after, solvetest.ReadFile(t, filepath.Join(dir, "p/main.go"))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if stale, err := Stale(dir); len(stale) > 0 || err != nil {
				t.Errorf("a second run would write %q, with error %v", stale, err)
			}
		})
	}
}

func TestBrokenFileIsLeftAlone(t *testing.T) {
	const wantOne = `want one "// scanner:begin" and one "// scanner:end", got `
	for body, want := range map[string]string{
		begin + "\n":                       wantOne + "1 and 0",
		end + "\n":                         wantOne + "0 and 1",
		markers + markers:                  wantOne + "2 and 2",
		end + "\n" + begin + "\n":          `line 3: "// scanner:end" comes before "// scanner:begin"`,
		markers + "import \"os\"\n":        "the markers must come after the imports, outside any declaration",
		"func f() {\n" + markers + "}\n":   "the markers must come after the imports, outside any declaration",
		"var s = `\n" + markers + "`\n":    "the markers must come after the imports, outside any declaration",
		begin + "\n\n\n" + end + "\nfnuc ": "7:1: expected declaration, found fnuc",
	} {
		dir := newRepo(t, map[string]string{
			"shared/scanner.go": smallScanner, "bad/main.go": header + body, "good/main.go": header + markers,
		})
		if err := Update(dir); err == nil || err.Error() != "bad/main.go: "+want {
			t.Errorf("%q: got error %v, want %s", body, err, want)
		}
		if got := solvetest.ReadFile(t, filepath.Join(dir, "bad/main.go")); got != header+body {
			t.Errorf("%q became %q", body, got)
		}
		if got := solvetest.ReadFile(t, filepath.Join(dir, "good/main.go")); !strings.HasSuffix(got, smallCopy) {
			t.Errorf("%q kept another file from being updated", body)
		}
	}
}

// TestFourthProblem follows shared/README.md, with the program that it shows.
func TestFourthProblem(t *testing.T) {
	_, program, _ := strings.Cut(solvetest.ReadFile(t, root+"/shared/README.md"), "```go\n")
	program, _, _ = strings.Cut(program, "```")
	dir := newRepo(t, map[string]string{"double/main.go": program, "go.mod": solvetest.ReadFile(t, root+"/go.mod")})
	if err := os.CopyFS(filepath.Join(dir, "shared"), os.DirFS(root+"/shared")); err != nil {
		t.Fatal(err)
	}
	generate := exec.Command("go", "generate", "./...")
	generate.Dir = dir
	if out, err := generate.CombinedOutput(); err != nil {
		t.Fatalf("go generate: %v\n%s", err, out)
	}
	built := solvetest.Build(t, solvetest.ReadFile(t, filepath.Join(dir, "double/main.go")))
	if diff := cmp.Diff(solvetest.Answer("-42"), solvetest.Exec(t, exec.Command(built), "-21\n")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
