package copyin

import (
	"fmt"
	"go/ast"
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
	for _, problem := range solvetest.Shipped {
		text := solvetest.ReadFile(t, filepath.Join(root, problem, "main.go"))
		if fresh, err := update(t, realScanner(t), text); fresh != text || err != nil {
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
	smallCopy    = begin + "\n" + notice + "\n\n// Kept.\nvar _ = fmt.Sprint(io.EOF)\n\n" + end + "\n"
	header       = "package main\n\n"
)

func TestUpdate(t *testing.T) {
	imports := func(specs ...string) string { return "import (\n\t" + strings.Join(specs, "\n\t") + "\n)\n\n" }
	both := header + imports(`"fmt"`, `"io"`) + smallCopy
	withOS := header + imports(`"fmt"`, `"io"`, `"os"`) + smallCopy
	for name, c := range map[string]struct{ before, after string }{
		"no imports":      {header + markers, both},
		"empty group":     {header + "import ()\n\n" + markers, both},
		"one import":      {header + "import \"os\"\n\n" + markers, withOS},
		"one-line group":  {header + "import (\"os\"; \"io\")\n\n" + markers, withOS},
		"renamed import":  {header + "import f \"fmt\"\n\n" + markers, header + imports(`"fmt"`, `f "fmt"`, `"io"`) + smallCopy},
		"named as itself": {header + "import fmt \"fmt\"\n\n" + markers, header + imports(`fmt "fmt"`, `"io"`) + smallCopy},
		"marker in prose": {header + "// scanner:begin is below.\n\n" + markers, header + imports(`"fmt"`, `"io"`) + "// scanner:begin is below.\n\n" + smallCopy},
		"half-written":    {header + markers + "\nvar _ = todo\n", both + "\nvar _ = todo\n"},
		"CRLF and a BOM":  {"\uFEFF" + strings.ReplaceAll(header+markers, "\n", "\r\n"), both},
		"drifted copy":    {strings.Replace(both, "Sprint", "Sprintln", 1), both},
		"mangled copy":    {strings.Replace(both, "var _", "}{", 1), both},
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

// update runs the generator on one solution, and returns what the file then holds.
func update(t *testing.T, scanner, solution string) (string, error) {
	dir := newRepo(t, map[string]string{"shared/scanner.go": scanner, "p/main.go": solution})
	err := Update(dir)
	return solvetest.ReadFile(t, filepath.Join(dir, "p/main.go")), err
}

func realScanner(t *testing.T) string { return solvetest.ReadFile(t, root+"/shared/scanner.go") }

func TestClashIsRefused(t *testing.T) {
	for code, cause := range map[string]string{
		"var io int":       "io already declared",
		"var bytes []byte": "bytes already declared",
		"func isSpace(byte) bool { return false }": "isSpace redeclared",
		`import . "fmt"`:                "Scanner already declared",
		`import utf8 "strings"`:         "utf8 redeclared",
		"func (*Scanner) skip(bool) {}": "skip already declared",
		"type int = int64":              "int",
	} {
		for _, marker := range []string{begin, beginTrimmed} {
			before := header + code + "\n\nvar _ = (*Scanner).Int\n\n" + marker + "\n" + end + "\n"
			after, err := update(t, realScanner(t), before)
			_, message, _ := strings.Cut(fmt.Sprint(err), "p/main.go: it would not build with the scanner copied in: ")
			if !strings.Contains(message, cause) || after != before {
				t.Errorf("%s, %s: got error %v and changed=%t", code, marker, err, after != before)
			}
		}
	}
}

func TestOwnMethodWins(t *testing.T) {
	const program = header + `import "os"

func (s *Scanner) Line() int    { return s.line }
func (Scanner) Word() int       { return 30 }
func (Scanner) Int()            {}
func (Scanner) scanLine()       {}
func (Scanner) must()           {}
func (Scanner) NextInt(int) int { return 1 }

// Ours calls a method that can stand in for its own.
func (Scanner) Float(string) (f float64, err error) { return 2, nil }

func main() {
	in := NewScanner(os.Stdin)
	ours := in.NextInts(1)[0] + len(in.NextWord()) + len(in.NextLine())
	os.Exit(ours + in.Word() + in.Line() + in.NextInt(0) + int(in.NextFloat()))
}

`
	for _, marker := range []string{begin, beginTrimmed} {
		text, err := update(t, realScanner(t), program+marker+"\n"+end+"\n")
		if err != nil {
			t.Fatal(err)
		}
		if got := solvetest.Exec(t, exec.Command(solvetest.Build(t, text)), "2 ab\nc d\n"); got.Exit != 42 {
			t.Errorf("%s: got %+v, want exit 42", marker, got)
		}
	}
}

func TestTrimmedCopyFollowsTheCalls(t *testing.T) {
	const (
		typeT   = "\n\n// T is a type.\ntype T struct{}"
		methodA = "\n\n// A needs b.\nfunc (T) A() { b() }"
		funcB   = "\n\nfunc b() { fmt.Println() }"
		methodC = "\n\n// C stands alone.\nfunc (T) C() error { return io.EOF }"
		scanner = "package shared\n\nimport (\n\t\"fmt\"\n\t\"io\"\n)" + typeT + methodA + funcB + methodC + "\n"
	)
	file := func(imports, code, copied string) string {
		return header + "import (\n" + imports + "\t\"os\"\n)\n\n" + code + "\n\n" + beginTrimmed + "\n" + notice + copied + "\n\n" + end + "\n"
	}
	const withFmt, withIO = "\t\"fmt\"\n", "\t\"io\"\n"
	for _, c := range []struct{ code, imports, copied string }{
		{"var _ = T.A", withFmt, typeT + methodA + funcB},
		{"var _ = T.C", withIO, typeT + methodC},
		{"var _, _ = T.C, fmt.Sprint", withFmt + withIO, typeT + methodC},
		{"var _ = func(io struct{ x T }) T { return io.x }", "", typeT},
		{"var _ interface{ C() error } = T{}", withIO, typeT + methodC},
	} {
		for _, imports := range []string{"", withFmt + withIO} {
			got, err := update(t, scanner, file(imports, c.code, typeT+methodA+funcB+methodC))
			if diff := cmp.Diff(file(c.imports, c.code, c.copied), got); diff != "" || err != nil {
				t.Errorf("%s: error %v (-want +got):\n%s", c.code, err, diff)
			}
		}
	}
}

// A new top-level name could clash with one in a solution that builds today.
func TestTopLevelNames(t *testing.T) {
	scanner, err := parse(realScanner(t))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, spec := range scanner.Imports {
		got = append(got, importName(spec))
	}
	for _, decl := range scanner.Decls[1:] {
		if f, ok := decl.(*ast.FuncDecl); !ok || f.Recv == nil {
			got = append(got, part{Decl: decl}.names()...)
		}
	}
	want := strings.Fields("bytes fmt io strconv utf8 MaxToken Scanner NewScanner Alphabet NewAlphabet isSpace")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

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
	if diff := cmp.Diff(solvetest.Answer("7\n-4"), solvetest.Exec(t, exec.Command(built), "2\n3\n-2 7 5\n1\n-4\n")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
