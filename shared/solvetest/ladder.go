package solvetest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// CheckLadder checks that the first hint that a mistake gets is about it. The Traps
// table must have the rows of p.Samples, in order. Each mistake must pass the rows
// before its own and fail its sample, and each row must have such a mistake.
func (p Problem) CheckLadder(t *testing.T, mistakes Mistakes) {
	rows := p.rows()
	if row := missingRow(ReadFile(t, "README.md"), rows); row != nil {
		t.Errorf("the Traps table of README.md has no row, in its place, for %q", row)
	}
	for _, fault := range ladderFaults(rows, p.shippedSamples(t), mistakes) {
		t.Error(fault)
	}
}

var sampleLink = regexp.MustCompile(`\(samples/([^)]+)\.in\)`)

// missingRow returns the first of the rows that the editorial lacks or has out of
// order, or nil. A user's own rows and samples may come anywhere among them.
func missingRow(editorial string, rows [][]string) []string {
	_, traps, _ := strings.Cut(editorial, "## Traps")
	found := 0
	for line := range strings.Lines(traps) {
		if !strings.HasPrefix(line, "|") {
			continue
		}
		var shipped []string
		for _, link := range sampleLink.FindAllStringSubmatch(line, -1) {
			if name := link[1]; rowOf(rows, name) >= 0 {
				shipped = append(shipped, name)
			}
		}
		if found < len(rows) && slices.Equal(shipped, rows[found]) {
			found++
		}
	}
	if found < len(rows) {
		return rows[found]
	}
	return nil
}

// ladderFaults describes each mistake that is caught in the wrong place, and each
// row that has no mistake. The samples must be in the order of the rows.
func ladderFaults(rows [][]string, samples []sample, mistakes Mistakes) []string {
	var faults []string
	hasMistake := map[int]bool{}
	for _, m := range mistakes {
		hasMistake[rowOf(rows, m.CaughtBy)] = true
		if err := climb(rows, samples, m); err != nil {
			faults = append(faults, fmt.Sprintf("%s: %v", m.Name, err))
		}
	}
	for i, row := range rows {
		if !hasMistake[i] {
			faults = append(faults, fmt.Sprintf("no mistake is kept for the row of %s", row[0]))
		}
	}
	return faults
}

// climb takes a mistake up the ladder, as far as its own sample.
func climb(rows [][]string, samples []sample, m Mistake) error {
	ownRow := rowOf(rows, m.CaughtBy)
	for _, s := range samples {
		if rowOf(rows, s.name) < ownRow && s.catches(m.Attempt) {
			return fmt.Errorf("fails first on %s, before the row of %s", s.name, m.CaughtBy)
		}
		if s.name == m.CaughtBy && s.catches(m.Attempt) {
			return nil
		}
	}
	return fmt.Errorf("is not caught by %s", m.CaughtBy)
}
