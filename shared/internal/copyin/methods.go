package copyin

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// bulkStep matches the line of Ints that reads numbers without calling Int.
var bulkStep = regexp.MustCompile(`.*\bs\.intsInBulk\(.*\n`)

// makingWayFor returns the scanner s, changed to suit the solution's own methods.
// One with the name and signature of a call of ours stands in for it. In any other
// clash ours is renamed, so that the rest of s can still call it.
func (s source) makingWayFor(solution source) (source, error) {
	text := s.text
	ownMethods := solution.methods()
	if standsIn(ownMethods["Scanner.Int"], s.methods()["Scanner.Int"]) {
		text = bulkStep.ReplaceAllString(text, "")
	}
	for _, decl := range s.Decls {
		own := ownMethods[methodName(decl)]
		if own == nil || standsIn(own, decl.(*ast.FuncDecl)) {
			continue
		}
		name := own.Name.Name
		text = renameMethod(text, name, freshName(name, text+solution.text))
	}
	return parse(text)
}

// standsIn reports whether our code should call own, which may be nil, in place of ours.
// A helper's name is no promise of what it does, so only an exported method stands in.
func standsIn(own, ours *ast.FuncDecl) bool {
	if own == nil || ours == nil || !own.Name.IsExported() {
		return false
	}
	return slices.Equal(typesOf(own.Type.Params), typesOf(ours.Type.Params)) &&
		slices.Equal(typesOf(own.Type.Results), typesOf(ours.Type.Results))
}

// typesOf returns the type of each parameter or result in a list, which may be nil.
func typesOf(list *ast.FieldList) []string {
	if list == nil {
		return nil
	}
	var all []string
	for _, field := range list.List {
		count := max(len(field.Names), 1) // "lo, hi int" is two, and a bare "error" is one
		for range count {
			all = append(all, types.ExprString(field.Type))
		}
	}
	return all
}

// freshName returns another name for a method, one that appears nowhere in text.
func freshName(name, text string) string {
	fresh := "scan" + strings.ToUpper(name[:1]) + name[1:]
	for strings.Contains(text, fresh) {
		fresh += "_"
	}
	return fresh
}

// renameMethod changes a name in the scanner's text: at the start of the method's
// comment, in its declaration, and in its calls, whose receiver is always s.
func renameMethod(text, name, fresh string) string {
	mention := regexp.MustCompile(`(\n\n// |\*Scanner\) |\bs\.)` + name + `\b`)
	return mention.ReplaceAllString(text, "${1}"+fresh)
}

// methods returns the methods that s declares, by methodName.
func (s source) methods() map[string]*ast.FuncDecl {
	all := map[string]*ast.FuncDecl{}
	for _, decl := range s.Decls {
		if name := methodName(decl); name != "" {
			all[name] = decl.(*ast.FuncDecl)
		}
	}
	return all
}

// methodName returns a name such as "Scanner.Line", or "" if decl is not a method.
func methodName(decl ast.Decl) string {
	f, ok := decl.(*ast.FuncDecl)
	if !ok || f.Recv.NumFields() != 1 {
		return ""
	}
	receiver := types.ExprString(f.Recv.List[0].Type)
	return strings.TrimPrefix(receiver, "*") + "." + f.Name.Name
}
