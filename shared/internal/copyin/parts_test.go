package copyin

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTrimmedCopyFollowsTheCalls(t *testing.T) {
	const (
		typeT   = "\n\n// T is a type.\ntype T struct{}"
		methodA = "\n\n// A needs b.\nfunc (T) A() { b() }"
		funcB   = "\n\nfunc b() { fmt.Println() }"
		methodC = "\n\n// C stands alone.\nfunc (T) C() error { return io.EOF }"
		scanner = "package shared\n\nimport (\n\t\"fmt\"\n\t\"io\"\n)" + typeT + methodA + funcB + methodC + "\n"
	)
	file := func(imports, code, copied string) string {
		return header +
			"import (\n" + imports + "\t\"os\"\n)\n\n" +
			code + "\n\n" +
			beginTrimmed + "\n" + withNotice(copied) + "\n\n" + end + "\n"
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

func TestTrimmedCopyHasNoIdleField(t *testing.T) {
	const scanner = `package shared

type T struct {
	a int // kept
	b int // idle
}

func (t T) A() int { return t.a }

func (t T) B() int { return t.b }
`
	for marker, want := range map[string]string{
		begin:        "type T struct {\n\ta int // kept\n\tb int // idle\n}\n",
		beginTrimmed: "type T struct {\n\ta int // kept\n}\n",
	} {
		got, err := update(t, scanner, header+"var _ = T.A\n\n"+marker+"\n"+end+"\n")
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("got error %v and\n%s\nwant it to hold\n%s", err, got, want)
		}
	}
}
