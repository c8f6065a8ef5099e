package shared

import (
	"bytes"
	"strings"
	"testing"
)

func TestLetters(t *testing.T) {
	alphabet := NewAlphabet("a letter", "AZ7q@[")
	const same, refused = "", "line 1: want a letter, got "
	for _, c := range []struct {
		input         string
		n             int
		letters, line string // from Letters and from LetterLine
	}{
		{"A Z 7 q @ [ z a 7 A Z\n", 11, "[1 2 3 4 5 6 2 1 3 1 2]", same},
		{"\n\n A\tZ   7 \r", 3, "[1 2 3]", same},
		{"A Z", 2, "[1 2]", same},
		{"", 0, "[]", same},
		{"A Z \nA", 3, "[1 2 1]", refused + "end of line"},
		{"A Z\rA", 3, "[1 2 1]", refused + "end of line"},
		{"A Z 7 A\n", 3, "[1 2 3]", `line 1: want end of line, got "A"`},
		{"A Z !", 2, "[1 2]", "line 1: want end of line, got a failed read: broken"},
		{"A Z\n!", 2, "[1 2]", same},
		{"A Z!", 2, refused + "a failed read: broken", same},
		{"A Z ", 3, refused + "end of input", same},
		{"B A A A\n", 4, refused + `"B"`, same},
		{"A AZ  A A\n", 4, refused + `"AZ"`, same},
		{"A A,Z A\n", 4, refused + `"A,Z"`, same},
		{"Q", 1, refused + `"Q"`, same},
		{"W", 1, refused + `"W"`, same}, // '7', '@' and '[' have no lower case
		{"`", 1, refused + "\"`\"", same},
		{"{", 1, refused + `"{"`, same},
	} {
		check(t, c.input, c.letters, func(s *Scanner) string {
			dst := make([]byte, c.n)
			return outcome(dst, s.Letters(dst, alphabet))
		})
		if c.line == same {
			c.line = c.letters
		}
		check(t, c.input, c.line, func(s *Scanner) string {
			dst := make([]byte, c.n)
			return outcome(dst, s.LetterLine(dst, alphabet))
		})
	}
}

func TestListedLetterKeepsItsNumber(t *testing.T) {
	for letters, want := range map[string]string{
		"abAB": "[1 2 3 4]",
		"ABab": "[3 4 1 2]",
		"bAB":  "[2 1 2 3]",
	} {
		check(t, "a b A B", want, func(s *Scanner) string {
			dst := make([]byte, 4)
			return outcome(dst, s.Letters(dst, NewAlphabet("a letter", letters)))
		})
	}
}

func TestLettersAcrossARefill(t *testing.T) {
	size := cap(NewScanner(nil).buf)
	want := bytes.Repeat([]byte{1, 2, 3}, size/2) // enough to fill the buffer three times
	for padding := range 4 {
		input := strings.Repeat(" ", padding) + strings.Repeat("A B C ", size/2)
		check(t, input, true, func(s *Scanner) bool {
			dst := make([]byte, len(want))
			err := s.LetterLine(dst, NewAlphabet("a letter", "ABC"))
			return err == nil && bytes.Equal(dst, want)
		})
	}
}

// Letters gives the same answers without run, only more slowly. To tell them
// apart, this alphabet breaks the rules and lists a tab: run takes it for a
// letter, where reading token by token would skip it.
func TestTidyLettersAreARun(t *testing.T) {
	dst := make([]byte, 8)
	s := NewScanner(strings.NewReader("A A \t A A A \t A\n"))
	err := s.Letters(dst, NewAlphabet("a letter", "A\t"))
	if got, want := outcome(dst, err), "[1 1 2 1 1 1 2 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
