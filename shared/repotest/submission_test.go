package repotest

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

const root = "../.."

// objections returns what some judge, or a reader, would hold against a lone file. It
// cannot see library calls newer than Go 1.12; .ci/run has real old compilers.
func objections(source string) (found []string) {
	if len(source) >= 50_000 {
		found = append(found, "50,000 bytes or more")
	}
	if strings.ContainsFunc(source, func(r rune) bool { return r > '~' }) {
		found = append(found, "not ASCII")
	}
	if strings.Contains(source, "/*") {
		found = append(found, "contains /*")
	}
	if strings.Contains(source, "//lint:") || strings.Contains(source, "//nolint") {
		found = append(found, "has a linter directive")
	}

	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "main.go", source, 0)
	if err != nil {
		return append(found, "does not parse")
	}
	if file.Name.Name != "main" {
		found = append(found, "not package main")
	}
	for _, spec := range file.Imports {
		path := strings.Trim(spec.Path.Value, `"`)
		pkg, err := build.Import(path, "", build.FindOnly)
		if err != nil || !pkg.Goroot || path == "unsafe" || path == "syscall" {
			return append(found, "imports "+path)
		}
	}
	config := types.Config{GoVersion: "go1.12", Importer: importer.Default(), Sizes: types.SizesFor("gc", "386")}
	if _, err := config.Check("main", fset, []*ast.File{file}, nil); err != nil {
		found = append(found, "not Go 1.12 with a 32-bit int: "+err.Error())
	}
	return found
}

func TestSubmissions(t *testing.T) {
	for _, problem := range solvetest.Shipped {
		path := filepath.Join(root, problem, "main.go")
		for _, why := range objections(solvetest.ReadFile(t, path)) {
			t.Errorf("%s: %s", path, why)
		}
		pkg, err := build.ImportDir(filepath.Dir(path), 0)
		if err != nil {
			t.Fatal(err)
		}
		sources := slices.Concat(pkg.GoFiles, pkg.CgoFiles, pkg.SFiles)
		if diff := cmp.Diff([]string{"main.go"}, sources); diff != "" {
			t.Errorf("source files beside %s (-want +got):\n%s", path, diff)
		}
	}
}

func TestObjections(t *testing.T) {
	const tooNew = "not Go 1.12"
	for body, want := range map[string]string{
		strings.Repeat("\n", 50_000):      "50,000 bytes",
		"// caf\u00e9":                    "not ASCII",
		"// see */*.go":                   "contains /*",
		"//lint:ignore U1000 idle":        "has a linter directive",
		`import _ "unsafe"`:               "imports unsafe",
		`import _ "syscall"`:              "imports syscall",
		`import "C"`:                      "imports C",
		`import _ "whowins/shared"`:       "imports whowins/shared",
		"func f[T int]() {}":              tooNew,
		"var _ any":                       tooNew,
		"var _ = min(1, 2)":               tooNew,
		"func f() { for range 3 {} }":     tooNew,
		"var _ = 1_000":                   tooNew,
		"func f(n int) { _ = n << n }":    tooNew,
		"var _ int = 1 << 31 // too wide": tooNew,
	} {
		got := objections("package main\n" + body)
		if len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("%.40q: got %q, want %q", body, got, want)
		}
	}
}
