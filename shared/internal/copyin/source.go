package copyin

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"slices"
)

// A source is the text of a Go file with its syntax tree.
type source struct {
	text string
	*ast.File
}

func parse(text string) (source, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	return source{text, file}, err
}

func load(fsys fs.FS, name string) (source, error) {
	text, err := fs.ReadFile(fsys, name)
	if err != nil {
		return source{}, err
	}
	s, err := parse(string(text))
	if err != nil {
		return source{}, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

func (s source) offset(p token.Pos) int { return int(p - s.FileStart) }

// lastImport returns the last import declaration, or nil.
func (s source) lastImport() (last *ast.GenDecl) {
	for _, decl := range s.Decls {
		if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.IMPORT {
			last = d
		}
	}
	return last
}

// body returns all that follows the package clause and the imports.
func (s source) body() string {
	if d := s.lastImport(); d != nil {
		return s.text[s.offset(d.End()):]
	}
	return s.text[s.offset(s.Name.End()):]
}

// canDeclareAt reports whether a top-level declaration may start at an offset.
func (s source) canDeclareAt(at int) bool {
	return at >= len(s.text)-len(s.body()) && !slices.ContainsFunc(s.Decls, func(d ast.Decl) bool {
		return s.offset(d.Pos()) < at && at < s.offset(d.End())
	})
}

// withImportsOf returns the first n bytes of s's text, unformatted, with those
// imports of other added that s lacks or has only under another name.
func (s source) withImportsOf(other source, n int) string {
	missing := ""
	for _, need := range other.Imports {
		if !slices.ContainsFunc(s.Imports, func(have *ast.ImportSpec) bool {
			return have.Name == nil && have.Path.Value == need.Path.Value
		}) {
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
