package copyin

import (
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
)

// A source is the text of a Go file with its syntax tree.
type source struct {
	text string
	fset *token.FileSet
	*ast.File
}

func parse(text string) (source, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", text, parser.ParseComments|parser.SkipObjectResolution)
	return source{text, fset, file}, err
}

func parseFormatted(text string) (source, error) {
	formatted, err := format.Source([]byte(text))
	if err != nil {
		return source{}, err
	}
	return parse(string(formatted))
}

func (s source) offset(p token.Pos) int { return int(p - s.FileStart) }

func (s source) importDecls() []*ast.GenDecl {
	var all []*ast.GenDecl
	for _, decl := range s.Decls {
		if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.IMPORT {
			all = append(all, d)
		}
	}
	return all
}

// bodyStart returns the offset just past the package clause and the imports.
func (s source) bodyStart() int {
	if imports := s.importDecls(); len(imports) > 0 {
		return s.offset(imports[len(imports)-1].End())
	}
	return s.offset(s.Name.End())
}

// canDeclareAt reports whether a top-level declaration may start at an offset.
func (s source) canDeclareAt(at int) bool {
	if at < s.bodyStart() {
		return false
	}
	surrounds := func(n ast.Node) bool {
		return s.offset(n.Pos()) < at && at < s.offset(n.End())
	}
	for _, decl := range s.Decls {
		if surrounds(decl) {
			return false
		}
	}
	for _, group := range s.Comments {
		for _, comment := range group.List {
			if surrounds(comment) {
				return false
			}
		}
	}
	return true
}

// stdlib is shared so that each package is loaded once.
var stdlib = importer.Default()

// check type-checks s, and returns what each name refers to and the errors. It
// leaves out soft errors, such as an unused variable in a half-written solution.
func (s source) check() (uses map[*ast.Ident]types.Object, messages []string) {
	info := types.Info{Uses: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: stdlib, Error: func(err error) {
		if e := err.(types.Error); !e.Soft {
			messages = append(messages, e.Msg)
		}
	}}
	config.Check("main", s.fset, []*ast.File{s.File}, &info) // its errors go to Error
	return info.Uses, messages
}
