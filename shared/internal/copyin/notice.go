package copyin

import (
	"fmt"
	"go/scanner"
	"go/token"
	"hash/crc32"
	"regexp"
	"strings"
)

// This file tells a copy that the generator wrote from one that a user has typed in.
// White space counts only in a literal, since elsewhere gofmt and editors change it.

const notice = "// Copied from shared/scanner.go by go generate (checksum %08x): edit it there, not here."

// anyNotice matches a squeezed notice, with any checksum.
var anyNotice = regexp.MustCompile(`^//Copiedfromshared/scanner\.gobygogenerate\(checksum\w+\):edititthere,nothere\.`)

// squeezed returns text without white space, except in its string and rune literals. The
// text need not be valid Go. Never squeeze it twice: a comment would swallow what follows.
func squeezed(text string) string {
	var tokens scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	tokens.Init(file, []byte(text), nil, scanner.ScanComments)
	var kept strings.Builder
	for {
		_, kind, literal := tokens.Scan()
		switch {
		case kind == token.EOF:
			return kept.String()
		case kind == token.STRING || kind == token.CHAR:
			kept.WriteString(literal)
		case literal == "": // an operator or a delimiter
			kept.WriteString(kind.String())
		default:
			kept.WriteString(strings.Join(strings.Fields(literal), ""))
		}
	}
}

// noticeFor returns the notice that holds the checksum of some code, already squeezed.
func noticeFor(code string) string {
	return fmt.Sprintf(notice, crc32.ChecksumIEEE([]byte(code)))
}

// withNotice returns the copied code below its notice.
func withNotice(code string) string {
	return noticeFor(squeezed(code)) + code
}

// isReplaceableBy reports whether fresh code can go between the markers with no loss. What
// is there, apart from a notice, must be nothing, the same code, or what its checksum says.
func (m *markedFile) isReplaceableBy(fresh string) bool {
	block := squeezed(strings.Join(m.between, ""))
	code := anyNotice.ReplaceAllString(block, "")
	if code == "" || code == squeezed(fresh) {
		return true
	}
	return block == squeezed(noticeFor(code))+code
}

// refusal returns the error for a copy that is not replaceable. To help find an edit in
// a long copy, it names the first line that none of the scanners has, if there is one.
func (m *markedFile) refusal(scanners ...source) error {
	ours := map[string]bool{"": true}
	for _, s := range scanners {
		for line := range strings.Lines(s.text) {
			ours[squeezed(line)] = true
		}
	}
	where := ""
	first := strings.Count(m.head, "\n") + 1
	for i, line := range m.between {
		line = anyNotice.ReplaceAllString(squeezed(line), "")
		if !ours[line] {
			where = fmt.Sprintf(" (line %d is not in shared/scanner.go)", first+i)
			break
		}
	}
	return fmt.Errorf("the code between the markers is not as it was generated%s: "+
		"move what is yours outside them, and delete the rest", where)
}
