package copyin

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A part is one of the scanner's declarations, with the comment before it.
type part struct {
	ast.Decl
	text string
}

// partsFor returns the text of the declarations of s that a solution should get:
// all of them or only those that it can reach, but no method that it has itself.
func (s source) partsFor(solution source, trimmed bool) string {
	var parts []part
	from := s.bodyStart()
	for _, decl := range s.Decls {
		if to := s.offset(decl.End()); to > from { // not an import
			if solution.method(exportedMethod(decl)) == nil {
				parts = append(parts, part{decl, s.text[from:to]})
			}
			from = to
		}
	}
	reached := reachable(parts, solution.File)
	var text strings.Builder
	for _, p := range parts {
		if !trimmed || slices.ContainsFunc(p.names(), reached) {
			text.WriteString(p.text)
		}
	}
	return text.String()
}

// reachable returns a test for the names that root mentions, those that their
// parts mention, and so on. It goes by names alone, so it may find too many but
// never too few.
func reachable(parts []part, root ast.Node) func(name string) bool {
	mentioned := map[string]bool{}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && !mentioned[id.Name] {
			mentioned[id.Name] = true
			for _, p := range parts {
				if slices.Contains(p.names(), id.Name) {
					ast.Inspect(p.Decl, visit)
				}
			}
		}
		return true
	}
	ast.Inspect(root, visit)
	return func(name string) bool { return mentioned[name] }
}

// names returns the names that p declares.
func (p part) names() (names []string) {
	if f, ok := p.Decl.(*ast.FuncDecl); ok {
		return []string{f.Name.Name}
	}
	decl := p.Decl.(*ast.GenDecl)
	for _, spec := range decl.Specs {
		if decl.Tok == token.TYPE {
			names = append(names, spec.(*ast.TypeSpec).Name.Name)
			continue
		}
		for _, id := range spec.(*ast.ValueSpec).Names {
			names = append(names, id.Name)
		}
	}
	return names
}
