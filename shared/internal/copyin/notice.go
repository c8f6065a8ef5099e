package copyin

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
)

// This file tells a copy that the generator wrote from one that a user has typed in.
// White space never counts, since gofmt and editors change it.

const notice = "// Copied from shared/scanner.go by go generate (checksum %08x): edit it there, not here."

// anyNotice matches a squeezed notice, with any checksum.
var anyNotice = regexp.MustCompile(`^//Copiedfromshared/scanner\.gobygogenerate\(checksum\w+\):edititthere,nothere\.`)

// squeezed returns text without any white space.
func squeezed(text string) string {
	return strings.Join(strings.Fields(text), "")
}

// withNotice returns the copied code below a notice that holds its checksum.
func withNotice(code string) string {
	checksum := crc32.ChecksumIEEE([]byte(squeezed(code)))
	return fmt.Sprintf(notice, checksum) + code
}

// isReplaceable reports whether what lies between the markers is nothing, a notice
// alone, or a copy that matches its checksum.
func (m *markedFile) isReplaceable() bool {
	block := squeezed(strings.Join(m.between, ""))
	code := anyNotice.ReplaceAllString(block, "")
	return code == "" || block == squeezed(withNotice(code))
}

// refusal returns the error for a copy that is not replaceable. To help find an edit in
// a long copy, it names the first line that none of the scanners has, if there is one.
func (m *markedFile) refusal(scanners ...source) error {
	ours := map[string]bool{"": true}
	for _, scanner := range scanners {
		for line := range strings.Lines(scanner.text) {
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
