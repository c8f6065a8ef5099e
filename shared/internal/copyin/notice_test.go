package copyin

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// This file tests that the generator replaces what it wrote, and nothing else.

const twoCalls = `package shared

const size = 16

type Scanner struct{}

// A calls B.
func (s *Scanner) A() int {
	return s.B() + size
}

// B is a helper.
func (s *Scanner) B() int { return 1 }

func (s *Scanner) Idle() {}
`

// solutions have fresh markers, and each gets a different copy of twoCalls.
var solutions = map[string]string{
	"whole":   header + markers,
	"trimmed": header + "var _ = (*Scanner).A\n\n" + beginTrimmed + "\n" + end + "\n",
	"renamed": header + "func (*Scanner) B() {}\n\n" + markers,
}

// edited returns text with each old replaced. There must be one.
func edited(t *testing.T, text, old, with string) string {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("no %q in:\n%s", old, text)
	}
	return strings.ReplaceAll(text, old, with)
}

// Users' files hold this checksum, so the way to work it out must stay as it is.
func TestNotice(t *testing.T) {
	for code, checksum := range map[string]string{
		"\n123 456\n\t789":         "cbf43926", // CRC-32's published check value
		"\nf(\"a b\", ' ') // c d": "2495bd62", // zlib's CRC-32 of f("a b",' ')//cd
	} {
		want := "// Copied from shared/scanner.go by go generate (checksum " + checksum + "): edit it there, not here." + code
		if got := withNotice(code); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCopyFollowsAChangedScanner(t *testing.T) {
	changed := edited(t, twoCalls, "16", "32")
	for name, solution := range solutions {
		t.Run(name, func(t *testing.T) {
			old := generated(t, twoCalls, solution)
			want := generated(t, changed, solution)
			for how, saved := range map[string]string{
				"as it was":            old,
				"with CRLF":            edited(t, old, "\n", "\r\n"),
				"with spaces for tabs": edited(t, old, "\t", "    "),
			} {
				if diff := cmp.Diff(want, generated(t, changed, saved)); diff != "" {
					t.Errorf("saved %s (-want +got):\n%s", how, diff)
				}
			}
		})
	}
}

func TestCopyOfAnUnformattedScannerIsOurs(t *testing.T) {
	old := generated(t, edited(t, twoCalls, "16", "16;"), header+markers)
	want := generated(t, smallScanner, header+markers)
	if diff := cmp.Diff(want, generated(t, smallScanner, old)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

var noticeLine = regexp.MustCompile(`// Copied from .*\n`)

func TestEmptiedCopyIsReplaced(t *testing.T) {
	want := generated(t, twoCalls, header+markers)
	for name, left := range map[string]string{
		"white space": "\n \t\r\n",
		"the notice":  noticeLine.FindString(want) + "\n",
	} {
		emptied := header + begin + "\n" + left + end + "\n"
		if diff := cmp.Diff(want, generated(t, twoCalls, emptied)); diff != "" {
			t.Errorf("only %s left (-want +got):\n%s", name, diff)
		}
	}
}

func TestCurrentCodeNeedsNoChecksum(t *testing.T) {
	for name, solution := range solutions {
		t.Run(name, func(t *testing.T) {
			want := generated(t, twoCalls, solution)
			ownNotice := noticeLine.FindString(want)
			mismatched := edited(t, want, ownNotice, fmt.Sprintf(notice, 0)+"\n")
			for how, saved := range map[string]string{
				"another checksum": mismatched,
				"that, with CRLF":  edited(t, mismatched, "\n", "\r\n"),
				"no notice":        edited(t, want, ownNotice, ""),
			} {
				if diff := cmp.Diff(want, generated(t, twoCalls, saved)); diff != "" {
					t.Errorf("%s (-want +got):\n%s", how, diff)
				}
			}
		})
	}
}

func TestEditIsAcceptedOnceTheScannerHasIt(t *testing.T) {
	changed := edited(t, twoCalls, "16", "32")
	byHand := edited(t, generated(t, twoCalls, header+markers), "16", "32")
	want := generated(t, changed, header+markers)
	if diff := cmp.Diff(want, generated(t, changed, byHand)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const (
	refusalWithNoLine = "the code between the markers is not as it was generated: " +
		"move what is yours outside them, and delete the rest"
	refusalAtLine = "the code between the markers is not as it was generated (line %d is not in shared/scanner.go): " +
		"move what is yours outside them, and delete the rest"
)

// Each of these edits leaves only lines that the scanner has, so only the checksum shows it.
func TestEditWithNoNewLineIsNotUndone(t *testing.T) {
	for name, solution := range solutions {
		t.Run(name, func(t *testing.T) {
			intact := generated(t, twoCalls, solution)
			partial := edited(t, intact, "const size = 16\n", "")
			for how, damaged := range map[string]string{
				"a part deleted":             partial,
				"that, with CRLF":            edited(t, partial, "\n", "\r\n"),
				"that, with spaces for tabs": edited(t, partial, "\t", "    "),
				"a brace deleted":            edited(t, intact, "\n}\n", "\n"),
				"one line for another":       edited(t, intact, "const size = 16", "// A calls B."),
				"a part and the notice":      edited(t, partial, noticeLine.FindString(intact), ""),
			} {
				t.Run(how, func(t *testing.T) {
					expectRefusal(t, twoCalls, damaged, refusalWithNoLine)
				})
			}
		})
	}
}

func TestCopyWithNoChecksumIsRefused(t *testing.T) {
	checksum := regexp.MustCompile(` \(checksum \w+\)`)
	for name, line := range map[string]int{"whole": 4, "trimmed": 6, "renamed": 6} {
		t.Run(name, func(t *testing.T) {
			intact := generated(t, twoCalls, solutions[name])
			old := edited(t, intact, checksum.FindString(intact), "")
			expectRefusal(t, twoCalls, old, fmt.Sprintf(refusalAtLine, line))
		})
	}
}

// The user's new method renames B, which the copy still has as it is written. That line
// must not be blamed.
func TestDamagedCopyMayPredateARenaming(t *testing.T) {
	damaged := edited(t, generated(t, twoCalls, solutions["whole"]), "const size = 16\n", "")
	damaged = edited(t, damaged, header, header+"func (*Scanner) B() {}\n\n")
	expectRefusal(t, twoCalls, damaged, refusalWithNoLine)
}

func TestTypedLineIsNotLost(t *testing.T) {
	whole := generated(t, twoCalls, header+markers)
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"between fresh markers": {edited(t, header+markers, end, "func main() {}\n"+end), 4},
		"above the notice":      {edited(t, whole, begin, begin+"\nvar mine int"), 4},
		"after the notice":      {edited(t, whole, "not here.", "not here. Ask why."), 4},
		"drifted copy":          {edited(t, whole, "16", "32"), 6},
		"mangled copy":          {edited(t, whole, "const size", "}{"), 6},
		"merge conflict":        {edited(t, whole, begin, begin+"\n<<<<<<< HEAD"), 4},
		"a comment":             {edited(t, whole, "// A calls B.", "// A calls B.\n// Is that slow?"), 11},
		"a comment after code":  {edited(t, whole, "+ size", "+ size // why?"), 12},
		"a helper at the end":   {edited(t, whole, end, "func helper() {}\n"+end), 20},
	} {
		t.Run(name, func(t *testing.T) {
			expectRefusal(t, twoCalls, c.text, fmt.Sprintf(refusalAtLine, c.line))
		})
	}
}

const literals = `package shared

// Don't take "this comment" for a literal.
const (
	message = "line %d: // no comment"
	space   = ' '
	raw     = ` + "`a b\nc`" + `
)
`

func TestRespacedLiteralIsNotUndone(t *testing.T) {
	intact := generated(t, literals, header+markers)
	for name, c := range map[string]struct {
		old, with string
		line      int
	}{
		"a space added":   {"line %d", "line  %d", 8},
		"a space deleted": {"no comment", "nocomment", 8},
		"a rune":          {"' '", "'\t'", 9},
		"a raw string":    {"`a b", "`a  b", 10},
	} {
		t.Run(name, func(t *testing.T) {
			respaced := edited(t, intact, c.old, c.with)
			expectRefusal(t, literals, respaced, fmt.Sprintf(refusalAtLine, c.line))
		})
	}
}

// The scanner has changed, so only the checksum can vouch for these copies.
func TestSpacingOutsideLiteralsDoesNotCount(t *testing.T) {
	old := generated(t, literals, header+markers)
	want := generated(t, twoCalls, header+markers)
	for how, saved := range map[string]string{
		"in code":                   edited(t, old, " = ", "="),
		"in a comment's quotes":     edited(t, old, "this comment", "this  comment"),
		"CRLF, in a raw string too": edited(t, old, "\n", "\r\n"),
	} {
		if diff := cmp.Diff(want, generated(t, twoCalls, saved)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", how, diff)
		}
	}
}
