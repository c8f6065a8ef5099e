package solvetest

import (
	"regexp"
	"strings"
)

var lowerCase = regexp.MustCompile(`[a-z]+`)

func isLineEnd(r rune) bool { return r == '\r' || r == '\n' }
func isGap(r rune) bool     { return strings.ContainsRune(" \t\v\f\x1a", r) }

// Lines splits input for a plain solution, without the scanner's help: the
// fields of each line that has any, in upper case.
func Lines(input string) (lines [][]string) {
	input = strings.TrimPrefix(input, "\uFEFF")
	input = lowerCase.ReplaceAllStringFunc(input, strings.ToUpper) // ASCII letters only
	for _, line := range strings.FieldsFunc(input, isLineEnd) {
		if fields := strings.FieldsFunc(line, isGap); len(fields) > 0 {
			lines = append(lines, fields)
		}
	}
	return lines
}

// Spaced returns a line of letters as the statements write it.
func Spaced(letters string) string {
	return strings.Join(strings.Split(letters, ""), " ") + "\n"
}
