package copyin

import (
	"go/ast"
	"slices"
	"strings"
)

// A part is one of the scanner's declarations, with the comment before it.
type part struct {
	ast.Decl
	text string
}

// parts returns the declarations of s that follow its imports.
func (s source) parts() []part {
	var parts []part
	from := s.bodyStart()
	for _, decl := range s.Decls {
		to := s.offset(decl.End())
		if to <= from {
			continue // an import
		}
		parts = append(parts, part{decl, s.text[from:to]})
		from = to
	}
	return parts
}

// partsFor returns the text of the declarations of s that a solution should get:
// all of them or only what it can reach, but no method that it has itself.
func (s source) partsFor(solution source, trimmed bool) string {
	ownMethods := solution.methods()
	parts := slices.DeleteFunc(s.parts(), func(p part) bool {
		return ownMethods[methodName(p.Decl)] != nil
	})
	reached := reachable(parts, solution.File)
	var text strings.Builder
	for _, p := range parts {
		if !trimmed {
			text.WriteString(p.text)
		} else if slices.ContainsFunc(p.names(), reached) {
			text.WriteString(s.withoutIdleFields(p, reached))
		}
	}
	return text.String()
}

// withoutIdleFields returns p's text without the struct fields that nothing reaches,
// which a linter would object to. Each field must have a line to itself.
func (s source) withoutIdleFields(p part, reached func(name string) bool) string {
	text := p.text
	for node := range ast.Preorder(p.Decl) {
		structure, ok := node.(*ast.StructType)
		if !ok {
			continue
		}
		for _, field := range structure.Fields.List {
			if len(field.Names) == 1 && !reached(field.Names[0].Name) {
				line, _, _ := strings.Cut(s.text[s.offset(field.Pos()):], "\n")
				text = strings.Replace(text, "\t"+line+"\n", "", 1)
			}
		}
	}
	return text
}

// reachable returns a test for the names that root mentions, those that their
// parts mention, and so on. It goes by names alone, so it may find too many but
// never too few.
func reachable(parts []part, root ast.Node) func(name string) bool {
	mentioned := map[string]bool{}
	for toVisit := mentions(root); len(toVisit) > 0; toVisit = toVisit[1:] {
		name := toVisit[0]
		if mentioned[name] {
			continue
		}
		mentioned[name] = true
		for _, p := range parts {
			if slices.Contains(p.names(), name) {
				toVisit = append(toVisit, mentions(p.Decl)...)
			}
		}
	}
	return func(name string) bool { return mentioned[name] }
}

// mentions returns the names in a piece of code. To declare a field is not to mention it.
func mentions(code ast.Node) []string {
	var names []string
	ast.Inspect(code, func(node ast.Node) (descend bool) {
		switch node := node.(type) {
		case *ast.Ident:
			names = append(names, node.Name)
		case *ast.StructType:
			for _, field := range node.Fields.List {
				names = append(names, mentions(field.Type)...)
			}
			return false
		}
		return true
	})
	return names
}

// names returns the names that p declares.
func (p part) names() []string {
	if f, ok := p.Decl.(*ast.FuncDecl); ok {
		return []string{f.Name.Name}
	}
	var names []string
	for _, spec := range p.Decl.(*ast.GenDecl).Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			names = append(names, spec.Name.Name)
		case *ast.ValueSpec:
			for _, id := range spec.Names {
				names = append(names, id.Name)
			}
		}
	}
	return names
}
