package copyin

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

// This file tests what happens when a solution declares a name that the scanner has.

// checkProgram copies the scanner into a solution, bare and then trimmed, and checks
// the line that it prints for an input. The solution may use fmt and os.
func checkProgram(t *testing.T, code, input, want string) {
	t.Helper()
	const imports = "import (\n\t\"fmt\"\n\t\"os\"\n)\n"
	for _, marker := range []string{begin, beginTrimmed} {
		text := generated(t, realScanner(t), header+imports+code+"\n"+marker+"\n"+end+"\n")
		got := solvetest.Exec(t, exec.Command(solvetest.Build(t, text)), input)
		if diff := cmp.Diff(solvetest.Answer(want), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", marker, diff)
		}
	}
}

func TestOwnMethodWins(t *testing.T) {
	checkProgram(t, `
// These differ from ours, which the Next calls still need.
func (s *Scanner) Line() int    { return s.line }
func (Scanner) Word() int       { return 30 }
func (Scanner) Int()            {}
func (Scanner) NextInt(int) int { return 1 }

// This takes the name that our Line would get.
func (Scanner) scanLine() {}

// This can stand in for ours.
func (Scanner) Float(string) (f float64, err error) { return 2.5, nil }

func main() {
	in := NewScanner(os.Stdin)
	fmt.Printf("%v %q %q ", in.NextInts(1), in.NextWord(), in.NextLine())
	fmt.Println(in.Line(), in.Word(), in.NextInt(0), in.NextFloat())
}
`, "2 ab\nc d\n", `[2] "ab" "c d" 2 30 1 2.5`)
}

// Each method differs from ours only in the type of one parameter or one result.
func TestSimilarMethodDoesNotStandIn(t *testing.T) {
	checkProgram(t, `
func (Scanner) Word(want []byte) (string, error)   { return "mine", nil }
func (Scanner) Float(want string) (float32, error) { return 0, nil }

func main() {
	in := NewScanner(os.Stdin)
	fmt.Println(in.NextWord(), in.NextFloat())
}
`, "ours 2.5", "ours 2.5")
}

// roomyInput has enough after its three numbers for Ints to read them in bulk.
var roomyInput = "10 11 12" + strings.Repeat(" ", 100)

func TestOwnIntReadsEveryNumber(t *testing.T) {
	checkProgram(t, `
func (s *Scanner) Int(want string, lo, hi int) (int, error) {
	n, err := s.Int64(want, int64(lo), int64(hi))
	return int(n) - 1, err
}

func main() { fmt.Println(NewScanner(os.Stdin).NextInts(3)) }
`, roomyInput, "[9 10 11]")
}

func TestOwnIntMayCallNextInt(t *testing.T) {
	checkProgram(t, `
func (s *Scanner) Int(string, int, int) (int, error)         { return -s.NextInt(), nil }
func (s *Scanner) Int64(string, int64, int64) (int64, error) { return -s.NextInt64(), nil }

func main() {
	in := NewScanner(os.Stdin)
	fmt.Println(in.NextInt(), in.NextInt64(), in.NextInts(1))
}
`, roomyInput, "10 11 [-12]")
}

func TestReadmeSaysWhichCallsUseEachOther(t *testing.T) {
	scanner, err := parse(realScanner(t))
	if err != nil {
		t.Fatal(err)
	}
	var calls []string
	uses := map[string]func(name string) bool{}
	for _, method := range scanner.methods() {
		if name := method.Name.Name; method.Name.IsExported() {
			calls = append(calls, name)
			uses[name] = reachable(scanner.parts(), method.Body)
		}
	}
	slices.Sort(calls)

	table := "| Your method | Is also used by |\n|---|---|\n"
	for _, call := range calls {
		var users []string
		for _, other := range calls {
			if uses[other](call) {
				users = append(users, "`"+other+"`")
			}
		}
		if len(users) > 0 {
			table += "| `" + call + "` | " + strings.Join(users, ", ") + " |\n"
		}
	}
	if !strings.Contains(solvetest.ReadFile(t, root+"/shared/README.md"), table+"\n") {
		t.Errorf("shared/README.md must have the table:\n%s", table)
	}
}

func TestOtherIntLeavesTheBulkStep(t *testing.T) {
	text, err := update(t, realScanner(t), header+"func (*Scanner) Int() {}\n\n"+markers)
	if err != nil || !bulkStep.MatchString(text) {
		t.Errorf("got error %v and\n%s", err, text)
	}
}

// The solution's methods have the very signatures of our helpers, but must not be called.
func TestOwnMethodMayHaveAnyHelpersName(t *testing.T) {
	scanner, err := parse(realScanner(t))
	if err != nil {
		t.Fatal(err)
	}
	code := "func (*Scanner) Token() {} // its new name must differ from token's\n"
	for _, method := range scanner.methods() {
		if !method.Name.IsExported() {
			declaration := scanner.text[scanner.offset(method.Pos()):scanner.offset(method.Body.Pos())]
			code += declaration + "{ panic(0) }\n"
		}
	}
	code += "func main() {\nin := NewScanner(os.Stdin)\nfmt.Println(in.NextWord(), in.NextInts(3))\n}\n"
	checkProgram(t, code, "word "+roomyInput, "word [10 11 12]")
}

func TestClashIsRefused(t *testing.T) {
	const refused = "p/main.go: it would not build with the scanner copied in: "
	for _, c := range []struct{ code, cause string }{
		{"var io int", "io already declared"},
		{"var bytes []byte", "bytes already declared"},
		{"func isSpace(byte) bool { return false }", "isSpace redeclared"},
		{`import . "fmt"`, "Scanner already declared"},
		{`import utf8 "strings"`, "utf8 redeclared"},
		{"func (*Scanner) pos() {}", "field and method with the same name pos"},
		{"type int = int64", "int"},
		{"var cap int", "cap"},
		{"var len int", "len"},
		{"var true int", "true"},
		{"var nil int", "nil"},
	} {
		for _, marker := range []string{begin, beginTrimmed} {
			before := header + c.code + "\n\nvar _ = (*Scanner).Int\n\n" + marker + "\n" + end + "\n"
			after, err := update(t, realScanner(t), before)
			message, wasRefused := strings.CutPrefix(fmt.Sprint(err), refused)
			if !wasRefused || !strings.Contains(message, c.cause) {
				t.Errorf("%s, %s: got error %v, want %q", c.code, marker, err, c.cause)
			}
			if after != before {
				t.Errorf("%s, %s: the file was changed", c.code, marker)
			}
		}
	}
}

func TestOtherBuiltInNamesAreFree(t *testing.T) {
	_, err := update(t, realScanner(t), header+"var min, max, copy, new int\n\n"+markers)
	if err != nil {
		t.Error(err)
	}
}

// A new top-level name could clash with one in a solution that builds today.
func TestTopLevelNames(t *testing.T) {
	scanner, err := parse(realScanner(t))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, spec := range scanner.Imports {
		got = append(got, importName(spec))
	}
	for _, p := range scanner.parts() {
		if methodName(p.Decl) == "" {
			got = append(got, p.names()...)
		}
	}
	want := strings.Fields("bytes fmt io strconv utf8 MaxToken Scanner NewScanner Alphabet NewAlphabet isSpace")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
