package copyin

import (
	"go/ast"
	"go/types"
	"regexp"
	"strings"
)

// makingWayFor renames each method of s that the solution declares with another
// signature, so that the rest of s can still call it.
func (s source) makingWayFor(solution source) (source, error) {
	text := s.text
	for _, decl := range s.Decls {
		own := solution.method(exportedMethod(decl))
		if own == nil || signature(own) == signature(decl.(*ast.FuncDecl)) {
			continue
		}
		fresh := "scan" + own.Name.Name
		for strings.Contains(solution.text, fresh) {
			fresh += "_"
		}
		mention := regexp.MustCompile(`(\n// |\*Scanner\) |\bs\.)` + own.Name.Name + `\b`)
		text = mention.ReplaceAllString(text, "${1}"+fresh)
	}
	return parse(text)
}

// method returns the exported method of s that has a name such as "Scanner.Line", or nil.
func (s source) method(name string) *ast.FuncDecl {
	for _, decl := range s.Decls {
		if name != "" && exportedMethod(decl) == name {
			return decl.(*ast.FuncDecl)
		}
	}
	return nil
}

// exportedMethod returns a name such as "Scanner.Line", or "" for anything else.
func exportedMethod(decl ast.Decl) string {
	f, ok := decl.(*ast.FuncDecl)
	if !ok || f.Recv.NumFields() != 1 || !f.Name.IsExported() {
		return ""
	}
	return strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*") + "." + f.Name.Name
}

// signature returns the types of f's parameters and results, without their names.
func signature(f *ast.FuncDecl) (text string) {
	for _, list := range []*ast.FieldList{f.Type.Params, f.Type.Results} {
		for i := 0; list != nil && i < len(list.List); i++ {
			text += strings.Repeat(types.ExprString(list.List[i].Type)+",", max(len(list.List[i].Names), 1))
		}
		text += ";"
	}
	return text
}
