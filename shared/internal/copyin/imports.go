package copyin

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

// sameImport reports whether two imports give one package the same name.
func sameImport(a, b *ast.ImportSpec) bool {
	return importPath(a) == importPath(b) && importName(a) == importName(b)
}

func importPath(spec *ast.ImportSpec) string { return strings.Trim(spec.Path.Value, "\"`") }

func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(importPath(spec))
}

// withImportsOf returns the first n bytes of s's text, unformatted, with those
// imports of other added that s lacks or has only under another name.
func (s source) withImportsOf(other source, n int) string {
	missing := ""
	for _, need := range other.Imports {
		if !slices.ContainsFunc(s.Imports, func(have *ast.ImportSpec) bool { return sameImport(have, need) }) {
			missing += "\n" + need.Path.Value + ";"
		}
	}
	replace := func(from, to token.Pos, with string) string {
		return s.text[:s.offset(from)] + with + s.text[s.offset(to):n]
	}
	switch d := s.lastImport(); {
	case missing == "":
		return s.text[:n]
	case d == nil:
		return replace(s.Name.End(), s.Name.End(), "\n\nimport ("+missing+"\n)")
	case d.Lparen.IsValid():
		return replace(d.Lparen, d.Lparen+1, "("+missing)
	default:
		only := s.text[s.offset(d.Specs[0].Pos()):s.offset(d.End())]
		return replace(d.Pos(), d.End(), "import ("+missing+"\n"+only+"\n)")
	}
}

// withoutUnusedImportsOf returns s's text without those imports of other that
// nothing in s uses. S must be formatted, so that each import has its own line.
func (s source) withoutUnusedImportsOf(other source) string {
	used := map[string]bool{}
	uses, _ := s.check()
	for _, object := range uses {
		if pkg, ok := object.(*types.PkgName); ok {
			used[pkg.Name()] = true
		}
	}
	lines := strings.SplitAfter(s.text, "\n")
	for _, have := range s.Imports {
		ours := slices.ContainsFunc(other.Imports, func(spec *ast.ImportSpec) bool { return sameImport(have, spec) })
		if ours && !used[importName(have)] {
			lines[strings.Count(s.text[:s.offset(have.Pos())], "\n")] = ""
		}
	}
	return strings.Join(lines, "")
}
