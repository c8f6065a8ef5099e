package copyin

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

// imports reports whether s imports the package of spec, under the same name.
func (s source) imports(spec *ast.ImportSpec) bool {
	for _, have := range s.Imports {
		if importPath(have) == importPath(spec) && importName(have) == importName(spec) {
			return true
		}
	}
	return false
}

func importPath(spec *ast.ImportSpec) string { return strings.Trim(spec.Path.Value, "\"`") }

func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(importPath(spec))
}

// lastJoinableImport returns the last import declaration that more may be added to, or
// nil. One that imports "C" must stay as it is, directly below its preamble for cgo.
func (s source) lastJoinableImport() *ast.GenDecl {
	isCgo := func(spec ast.Spec) bool { return importPath(spec.(*ast.ImportSpec)) == "C" }
	for _, decl := range slices.Backward(s.importDecls()) {
		if !slices.ContainsFunc(decl.Specs, isCgo) {
			return decl
		}
	}
	return nil
}

// withImportsOf returns the first n bytes of s's text, unformatted, with those
// imports of other added that s lacks or has only under another name.
func (s source) withImportsOf(other source, n int) string {
	missing := ""
	for _, need := range other.Imports {
		if !s.imports(need) {
			missing += "\n" + need.Path.Value + ";"
		}
	}
	if missing == "" {
		return s.text[:n]
	}
	replace := func(from, to token.Pos, with string) string {
		return s.text[:s.offset(from)] + with + s.text[s.offset(to):n]
	}
	last := s.lastJoinableImport()
	switch {
	case last == nil: // start a group after the package clause
		return replace(s.Name.End(), s.Name.End(), "\n\nimport ("+missing+"\n)")
	case last.Lparen.IsValid(): // join the last group
		return replace(last.Lparen, last.Lparen+1, "("+missing)
	default: // turn a lone import into a group
		afterKeyword := s.offset(last.Pos()) + len("import")
		lone := s.text[afterKeyword:s.offset(last.End())] // with any comment before its path
		return replace(last.Pos(), last.End(), "import ("+missing+"\n"+lone+"\n)")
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
		if other.imports(have) && !used[importName(have)] {
			linesAbove := strings.Count(s.text[:s.offset(have.Pos())], "\n")
			spec := s.text[s.offset(have.Pos()):s.offset(have.End())]
			lines[linesAbove] = commentsBeside(spec, lines[linesAbove])
		}
	}
	return strings.Join(lines, "")
}

// commentsBeside returns an import's line with only its comments left, or "" if it has none.
// A blank line follows them, or they would join a preamble for cgo on the next line.
func commentsBeside(spec, line string) string {
	line = strings.TrimPrefix(line, "import")
	line = strings.Replace(line, spec, "", 1)
	if strings.TrimSpace(line) == "" {
		return ""
	}
	return line + "\n"
}
