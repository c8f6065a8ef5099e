package shared

import (
	"strings"
	"testing"
)

// lines returns every line, and last the error that ends them.
func lines(s *Scanner) (all []string) {
	for {
		line, err := s.Line("a line")
		all = append(all, outcome(line, err))
		if err != nil {
			return all
		}
	}
}

// linesUntilEOF is the loop that the documentation recommends.
func linesUntilEOF(s *Scanner) (all []string) {
	for !s.AtEOF() {
		line, err := s.Line("a line")
		all = append(all, outcome(line, err))
		if err != nil {
			break
		}
	}
	return all
}

const noLine = ": want a line, got end of input"

func TestLine(t *testing.T) {
	for input, want := range map[string][]string{
		"":                   {"line 1" + noLine},
		"\uFEFF":             {"line 1" + noLine},
		"\uFEFF\n":           {"", "line 2" + noLine},
		" a  b \n\n \nc":     {" a  b ", "", " ", "c", "line 4" + noLine},
		"a\r\nb\rc\n\r\nd\r": {"a", "b", "c", "", "d", "line 6" + noLine},
		"a\x1a":              {"a", "line 1" + noLine},
		"a\r\n\x1a":          {"a", "line 2" + noLine},
		"a\ncut!":            {"a", "line 2: want a line, got a failed read: broken"},
	} {
		check(t, input, want, lines)
	}
}

func TestLineAfterAToken(t *testing.T) {
	for input, want := range map[string]string{
		"2\nNew York\n":       "New York",
		"2 \t\r\n New York\n": " New York",
		"2 New York\nRome\n":  " New York",
		"2\n\nRome\n":         "",
		"2 ":                  "line 1" + noLine,
		"2\n":                 "line 2" + noLine,
	} {
		check(t, input, want, func(s *Scanner) string {
			s.Int("n", 2, 2)
			return outcome(s.Line("a line"))
		})
	}
}

func TestLoopOverAllLines(t *testing.T) {
	for input, want := range map[string][]string{
		" \n\n":                        nil,
		"\uFEFF\n  a\n\n \r\n\tb\n\n ": {"", "  a", "", " ", "\tb"},
		"a\n!":                         {"a", "line 2: want a line, got a failed read: broken"},
	} {
		check(t, input, want, linesUntilEOF)
	}
}

func TestLineLimits(t *testing.T) {
	for input, want := range map[string]struct {
		lines int
		last  string
	}{
		strings.Repeat("a", MaxToken) + "\nb":  {2, "b"},
		strings.Repeat("a", MaxToken+1):        {1, "line 1: want a line, got a line of more than 16 MiB"},
		strings.Repeat("\n", 1<<20) + "b":      {1<<20 + 1, "b"},
		strings.Repeat("\n", 1<<20+1) + "lost": {1, "line 1048578: want a line, got more than 1 MiB of white space"},
	} {
		got := linesUntilEOF(NewScanner(strings.NewReader(input)))
		last := got[len(got)-1]
		if len(got) != want.lines || last != want.last {
			t.Errorf("%d bytes: got %d lines ending in %.80q, want %+v", len(input), len(got), last, want)
		}
	}
}

func TestLineWorksAgainAfterDroppedSpace(t *testing.T) {
	check(t, strings.Repeat("\n", 1<<20+1)+"word\n a b", " a b", func(s *Scanner) string {
		s.AtEOF()
		s.Token("a word")
		return outcome(s.Line("a line"))
	})
}
