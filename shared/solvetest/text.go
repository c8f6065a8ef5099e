package solvetest

import (
	"regexp"
	"strings"
)

var (
	lineEnd   = regexp.MustCompile(`[\r\n]`)
	field     = regexp.MustCompile(`[^ \t\v\f\x1a]+`)
	lowerCase = regexp.MustCompile(`[a-z]+`)
)

// Lines splits input for a plain solution, without the scanner's help: the
// fields of each line that has any, in upper case.
func Lines(input string) (lines [][]string) {
	input = strings.TrimPrefix(input, "\uFEFF")
	input = lowerCase.ReplaceAllStringFunc(input, strings.ToUpper) // ASCII letters only
	for _, line := range lineEnd.Split(input, -1) {
		if fields := field.FindAllString(line, -1); fields != nil {
			lines = append(lines, fields)
		}
	}
	return lines
}

// Spaced returns a line of letters as the statements write it.
func Spaced(letters string) string {
	return strings.Join(strings.Split(letters, ""), " ") + "\n"
}
