package copyin

import (
	"fmt"
	"regexp"
	"strings"
)

// The markers, each on a line of its own, between which the scanner goes.
const (
	begin        = "// scanner:begin"
	beginTrimmed = "// scanner:begin trimmed"
	end          = "// scanner:end"
)

// nearMiss matches a comment that was probably meant as a marker.
var nearMiss = regexp.MustCompile(`(?i)/[/*]\s*scan\w*(\s*:\s*(begin|end)\b|\W(begin|end)( trimmed)?$)`)

// A markedFile is a solution's text, cut at its markers.
type markedFile struct {
	head, tail string   // up to and including the first marker, and from the second on
	between    []string // the lines in between
	trimmed    bool
}

// cutAtMarkers returns nil, and no error, for a text with no sign of a marker.
func cutAtMarkers(text string) (*markedFile, error) {
	lines := strings.SplitAfter(text, "\n")
	var begins, ends []int
	var misspelt error
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case line == begin || line == beginTrimmed:
			begins = append(begins, i)
		case line == end:
			ends = append(ends, i)
		case misspelt == nil && nearMiss.MatchString(line):
			misspelt = fmt.Errorf("line %d: want %q, %q or %q, got %q", i+1, begin, beginTrimmed, end, line)
		}
	}
	paired := len(begins) == 1 && len(ends) == 1
	switch {
	case !paired && misspelt != nil:
		return nil, misspelt
	case begins == nil && ends == nil:
		return nil, nil
	case !paired:
		return nil, fmt.Errorf("want one %q and one %q, got %d and %d", begin, end, len(begins), len(ends))
	case begins[0] > ends[0]:
		return nil, fmt.Errorf("line %d: %q comes before %q", ends[0]+1, end, begin)
	}
	return &markedFile{
		head:    strings.Join(lines[:begins[0]+1], ""),
		tail:    strings.Join(lines[ends[0]:], ""),
		between: lines[begins[0]+1 : ends[0]],
		trimmed: strings.TrimSpace(lines[begins[0]]) == beginTrimmed,
	}, nil
}

// bare returns the solution's own code. Blank lines stand in for the old copy,
// so that a syntax error is reported at its true line.
func (m *markedFile) bare() string {
	return m.head + strings.Repeat("\n", len(m.between)) + m.tail
}
