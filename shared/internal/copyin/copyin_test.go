package copyin

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

const (
	root    = "../../.."
	markers = begin + "\n" + end + "\n"
)

func TestCopiesAreCurrent(t *testing.T) {
	for _, problem := range solvetest.Shipped {
		text := solvetest.ReadFile(t, filepath.Join(root, problem, "main.go"))
		fresh, err := update(t, realScanner(t), text)
		if fresh != text || err != nil {
			t.Errorf("%s/main.go has drifted from shared/scanner.go or from gofmt: run go generate ./... (error: %v)", problem, err)
		}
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
	header       = "package main\n\n"
)

var smallCopy = begin + "\n" + withNotice("\n\n// Kept.\nvar _ = fmt.Sprint(io.EOF)\n\n") + end + "\n"

func TestUpdate(t *testing.T) {
	imports := func(specs ...string) string { return "import (\n\t" + strings.Join(specs, "\n\t") + "\n)\n\n" }
	both := header + imports(`"fmt"`, `"io"`) + smallCopy
	withOS := header + imports(`"fmt"`, `"io"`, `"os"`) + smallCopy
	withComment := header + imports(`"fmt"`, `"io"`, `/* mine */ "os"`) + smallCopy
	withRenamed := header + imports(`"fmt"`, `f "fmt"`, `"io"`) + smallCopy
	withNamed := header + imports(`fmt "fmt"`, `"io"`) + smallCopy
	const prose = "// scanner:begin is below.\n\n"
	withProse := header + imports(`"fmt"`, `"io"`) + prose + smallCopy
	for name, c := range map[string]struct{ before, after string }{
		"no imports":      {header + markers, both},
		"empty group":     {header + "import ()\n\n" + markers, both},
		"one import":      {header + "import \"os\"\n\n" + markers, withOS},
		"with a comment":  {header + "import /* mine */ \"os\"\n\n" + markers, withComment},
		"one-line group":  {header + "import (\"os\"; \"io\")\n\n" + markers, withOS},
		"renamed import":  {header + "import f \"fmt\"\n\n" + markers, withRenamed},
		"named as itself": {header + "import fmt \"fmt\"\n\n" + markers, withNamed},
		"marker in prose": {header + prose + markers, withProse},
		"half-written":    {header + markers + "\nvar _ = todo\n", both + "\nvar _ = todo\n"},
		"CRLF and a BOM":  {"\uFEFF" + strings.ReplaceAll(header+markers, "\n", "\r\n"), both},
		"code after":      {header + markers + "\nfunc main() {}\n", both + "\nfunc main() {}\n"},
		"no markers":      {"package   main // not even formatted", "package   main // not even formatted"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, text := range []string{c.before, c.after} { // a second run changes nothing
				got, err := update(t, smallScanner, text)
				if diff := cmp.Diff(c.after, got); diff != "" || err != nil {
					t.Errorf("error %v (-want +got):\n%s", err, diff)
				}
			}
		})
	}
}

// Sorting the imports may move a comment to the line of one that is then dropped as unused.
func TestCommentOutlivesAnUnusedImport(t *testing.T) {
	const body = "\n\n" + beginTrimmed + "\n" + end + "\n"
	for _, imports := range []string{
		`import /* mine */ "os"`,
		"import ( /* mine */\n\"os\"\n)",
		"import \"io\" /* mine */\nimport \"os\"",
	} {
		once := generated(t, realScanner(t), header+imports+body)
		if !strings.Contains(once, "/* mine */") || strings.Contains(once, `"io"`) {
			t.Errorf("%q: want the comment and no import of io, got:\n%s", imports, once)
		}
		if diff := cmp.Diff(once, generated(t, realScanner(t), once)); diff != "" {
			t.Errorf("%q (-first run +second run):\n%s", imports, diff)
		}
	}
}

// A trimmed copy adds the import of io on every run, and then drops it as unused. That
// must not leave another empty group each time.
func TestCgoImportStaysBelowItsPreamble(t *testing.T) {
	const (
		scanner  = "package shared\n\nimport (\n\t\"fmt\"\n\t\"io\"\n)\n\nvar Used = fmt.Sprint\n\nvar Idle = io.EOF\n"
		body     = "var _ = Used\n\n" + beginTrimmed + "\n" + end + "\n"
		preamble = "// #include <stdlib.h>\n"
		lone     = preamble + "import \"C\"\n\n"
		group    = preamble + "import (\n\t\"C\"\n)\n\n"
		withFmt  = "import (\n\t\"fmt\"\n)\n\n"
		withBoth = "import (\n\t\"fmt\"\n\t\"os\"\n)\n\n"
	)
	for name, c := range map[string]struct{ before, after string }{
		"alone":            {lone, withFmt + lone},
		"in a group":       {group, withFmt + group},
		"after an import":  {"import \"os\"\n\n" + lone, withBoth + lone},
		"before an import": {lone + "import \"os\"\n\n", lone + withBoth},
	} {
		once := generated(t, scanner, header+c.before+body)
		if want := header + c.after + "var _"; !strings.HasPrefix(once, want) {
			t.Errorf("%s: got:\n%s\nwant it to start:\n%s", name, once, want)
		}
		if diff := cmp.Diff(once, generated(t, scanner, once)); diff != "" {
			t.Errorf("%s (-first run +second run):\n%s", name, diff)
		}
	}
}

// With no blank line between them, cgo would compile the comment as part of the preamble.
func TestKeptCommentStaysOutOfCgoPreamble(t *testing.T) {
	const body = "\nvar _ = os.Args\n\n" + beginTrimmed + "\n" + end + "\n"
	for name, c := range map[string]struct{ imports, want string }{
		"in a group": {
			imports: "import (\n\t\"os\"\n\t\"strconv\" // for Itoa\n\t// #include <stdlib.h>\n\t\"C\"\n)\n",
			want:    "// for Itoa\n\n\t// #include <stdlib.h>\n\t\"C\"\n",
		},
		"lone imports": {
			imports: "import \"strconv\" // for Itoa\n// #include <stdlib.h>\nimport \"C\"\nimport \"os\"\n",
			want:    "// for Itoa\n\n// #include <stdlib.h>\nimport \"C\"\n",
		},
	} {
		got := generated(t, realScanner(t), header+c.imports+body)
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got:\n%s\nwant it to hold:\n%s", name, got, c.want)
		}
	}
}

// The type checker calls x unused only once it knows NextInts, so the copy seems to blame.
func TestUnusedVariableIsNoReasonToRefuse(t *testing.T) {
	const halfWritten = "func main() {\n\tfor _, x := range NewScanner(nil).NextInts(3) {\n\t}\n}\n\n"
	got, err := update(t, realScanner(t), header+halfWritten+markers)
	if err != nil || !strings.Contains(got, "func NewScanner(") {
		t.Errorf("got error %v and\n%s", err, got)
	}
}

func TestCurrentFileIsNotWritten(t *testing.T) {
	dir := newRepo(t, map[string]string{"shared/scanner.go": smallScanner, "p/main.go": header + markers})
	path := filepath.Join(dir, "p/main.go")
	longAgo := time.Date(2001, time.January, 1, 0, 0, 0, 0, time.UTC)
	for _, wantWritten := range []bool{true, false} {
		if err := os.Chtimes(path, longAgo, longAgo); err != nil {
			t.Fatal(err)
		}
		if err := Update(dir); err != nil {
			t.Fatal(err)
		}
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		if written := info.ModTime().After(longAgo); written != wantWritten {
			t.Errorf("got written=%t, want it written by the first run and not the second", written)
		}
	}
}

func TestBrokenFileIsLeftAlone(t *testing.T) {
	const (
		wantOne    = `want one "// scanner:begin" and one "// scanner:end", got `
		wantMarker = `line 3: want "// scanner:begin", "// scanner:begin trimmed" or "// scanner:end", got `
		misplaced  = "the markers must come after the imports, outside any declaration or comment"
	)
	for body, want := range map[string]string{
		begin + "\n":                         wantOne + "1 and 0",
		end + "\n":                           wantOne + "0 and 1",
		markers + markers:                    wantOne + "2 and 2",
		end + "\n" + begin + "\n":            `line 3: "// scanner:end" comes before "// scanner:begin"`,
		markers + "import \"os\"\n":          misplaced,
		"func f() {\n" + markers + "}\n":     misplaced,
		"var s = `\n" + markers + "`\n":      misplaced,
		"/*\n" + markers + "*/\n":            misplaced,
		"//scanner:begin\n//scanner:end\n":   wantMarker + `"//scanner:begin"`,
		"// Scanner: Begin\n":                wantMarker + `"// Scanner: Begin"`,
		"// scanner begin\n// scanner end\n": wantMarker + `"// scanner begin"`,
		begin + " trimed\n" + end + "\n":     wantMarker + `"// scanner:begin trimed"`,
		begin + "\n\n\n" + end + "\nfnuc ":   "7:1: expected declaration, found fnuc",
	} {
		expectRefusal(t, smallScanner, header+body, want)
	}
}

// expectRefusal checks that the generator reports a solution and leaves it as it is, and
// that it still updates the file after it.
func expectRefusal(t *testing.T, scanner, solution, message string) {
	t.Helper()
	dir := newRepo(t, map[string]string{
		"shared/scanner.go": scanner,
		"bad/main.go":       solution,
		"good/main.go":      header + markers,
	})
	if err := Update(dir); err == nil || err.Error() != "bad/main.go: "+message {
		t.Errorf("%q: got error %v, want %s", solution, err, message)
	}
	if got := solvetest.ReadFile(t, filepath.Join(dir, "bad/main.go")); got != solution {
		t.Errorf("%q became %q", solution, got)
	}
	updated := generated(t, scanner, header+markers)
	if got := solvetest.ReadFile(t, filepath.Join(dir, "good/main.go")); got != updated {
		t.Errorf("%q kept another file from being updated", solution)
	}
}

// update runs the generator on one solution, and returns what the file then holds.
func update(t *testing.T, scanner, solution string) (string, error) {
	dir := newRepo(t, map[string]string{"shared/scanner.go": scanner, "p/main.go": solution})
	err := Update(dir)
	return solvetest.ReadFile(t, filepath.Join(dir, "p/main.go")), err
}

// generated returns a solution with the scanner copied in.
func generated(t *testing.T, scanner, solution string) string {
	t.Helper()
	text, err := update(t, scanner, solution)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func realScanner(t *testing.T) string { return solvetest.ReadFile(t, root+"/shared/scanner.go") }

// TestFourthProblem follows shared/README.md, with the program that it shows.
func TestFourthProblem(t *testing.T) {
	_, program, _ := strings.Cut(solvetest.ReadFile(t, root+"/shared/README.md"), "```go\n")
	program, _, _ = strings.Cut(program, "```")
	dir := newRepo(t, map[string]string{"maximum/main.go": program, "go.mod": solvetest.ReadFile(t, root+"/go.mod")})
	if err := os.CopyFS(filepath.Join(dir, "shared"), os.DirFS(root+"/shared")); err != nil {
		t.Fatal(err)
	}
	generate := exec.Command("go", "generate", "./...")
	generate.Dir = dir
	if out, err := generate.CombinedOutput(); err != nil {
		t.Fatalf("go generate: %v\n%s", err, out)
	}
	built := solvetest.Build(t, solvetest.ReadFile(t, filepath.Join(dir, "maximum/main.go")))
	got := solvetest.Exec(t, exec.Command(built), "2\n3\n-2 7 5\n1\n-4\n")
	if diff := cmp.Diff(solvetest.Answer("7\n-4"), got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
