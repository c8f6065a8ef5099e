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

// anyNotice matches a squeezed notice, with any checksum or none.
var anyNotice = regexp.MustCompile(`^//Copiedfromshared/scanner\.gobygogenerate(\(checksum\w*\))?:edititthere,nothere\.`)

// squeezed returns text without any white space.
func squeezed(text string) string {
	return strings.Join(strings.Fields(text), "")
}

// withNotice returns the copied code below a notice that holds its checksum.
func withNotice(code string) string {
	checksum := crc32.ChecksumIEEE([]byte(squeezed(code)))
	return fmt.Sprintf(notice, checksum) + code
}

// isAsGenerated reports whether what lies between the markers matches its checksum.
func (m *markedFile) isAsGenerated() bool {
	block := squeezed(strings.Join(m.between, ""))
	code := anyNotice.ReplaceAllString(block, "")
	return block == squeezed(withNotice(code))
}

// checkNothingIsLost returns an error if replacing what lies between the markers would
// lose a line that neither the generator wrote nor any of the scanners has.
func (m *markedFile) checkNothingIsLost(scanners ...source) error {
	if m.isAsGenerated() {
		return nil
	}
	ours := map[string]bool{"": true}
	for _, scanner := range scanners {
		for line := range strings.Lines(scanner.text) {
			ours[squeezed(line)] = true
		}
	}
	first := strings.Count(m.head, "\n") + 1
	for i, line := range m.between {
		line = anyNotice.ReplaceAllString(squeezed(line), "")
		if !ours[line] {
			return fmt.Errorf("line %d is between the markers but is not the scanner's, and would be lost: "+
				"move what is yours outside them, and delete the rest", first+i)
		}
	}
	return nil
}
