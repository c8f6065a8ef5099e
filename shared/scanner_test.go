package shared

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

// chunks gives at most size bytes a read.
type chunks struct {
	io.Reader
	size int
}

func (c chunks) Read(p []byte) (int, error) { return c.Reader.Read(p[:min(len(p), c.size)]) }

// hesitant gives nothing, and no error, on every other read.
type hesitant struct {
	io.Reader
	idle bool
}

func (h *hesitant) Read(p []byte) (int, error) {
	if h.idle = !h.idle; h.idle {
		return 0, nil
	}
	return h.Reader.Read(p)
}

var readers = map[string]func(io.Reader) io.Reader{
	"whole":         func(r io.Reader) io.Reader { return r },
	"one byte":      iotest.OneByteReader,
	"five bytes":    func(r io.Reader) io.Reader { return chunks{r, 5} },
	"data with end": iotest.DataErrReader,
	"hesitant":      func(r io.Reader) io.Reader { return &hesitant{Reader: chunks{r, 2}} },
}

// check runs scan on input under every reader. An input that ends in "!" is cut
// short there by a read error.
func check[T any](t *testing.T, input string, want T, scan func(*Scanner) T) {
	t.Helper()
	for name, wrap := range readers {
		text, fails := strings.CutSuffix(input, "!")
		r := io.Reader(strings.NewReader(text))
		if fails {
			r = io.MultiReader(r, iotest.ErrReader(errors.New("broken")))
		}
		if diff := cmp.Diff(want, scan(NewScanner(wrap(r)))); diff != "" {
			t.Errorf("%.40q, %s (-want +got):\n%s", input, name, diff)
		}
	}
}

// tokens returns every token, and last the error if there is one.
func tokens(s *Scanner) (all []string) {
	for !s.AtEOF() {
		token, err := s.Token("a word")
		if err != nil {
			return append(all, err.Error())
		}
		all = append(all, string(token))
	}
	return all
}

func outcome(value any, err error) string {
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(value)
}

func TestToken(t *testing.T) {
	long := strings.Repeat("abcdefghij", 20_000)
	for input, want := range map[string][]string{
		"":                        nil,
		" \t\r\n\v\f\x1a":         nil,
		"a":                       {"a"},
		" one\ttwo\r\nthree\x1a":  {"one", "two", "three"},
		"a\x00b c\u00a0d":         {"a\x00b", "c\u00a0d"},
		"\uFEFF":                  nil,
		"\uFEFFa \uFEFFb":         {"a", "\uFEFFb"},
		" \uFEFFa":                {"\uFEFFa"},
		"\xef\xbb":                {"\xef\xbb"},
		"\xef\xbb\xbe":            {"\xef\xbb\xbe"},
		"a " + long + " b":        {"a", long, "b"},
		"!":                       {"line 1: want a word, got a failed read: broken"},
		"whole\n!":                {"whole", "line 2: want a word, got a failed read: broken"},
		"whole cut!":              {"whole", "line 1: want a word, got a failed read: broken"},
		"a\nb\r\nc\r\r\n\n\rd\n!": {"a", "b", "c", "d", "line 8: want a word, got a failed read: broken"},
	} {
		check(t, input, want, tokens)
	}
}

func TestTokenAcrossARefill(t *testing.T) {
	size := cap(NewScanner(nil).buf)
	for padding := size - 6; padding <= size; padding++ {
		check(t, strings.Repeat(" ", padding)+"split up", []string{"split", "up"}, tokens)
	}
}

func TestTokenLimit(t *testing.T) {
	for size, want := range map[int]string{
		16 << 20:   "16777216",
		16<<20 + 1: "line 1: want a word, got a token of more than 16 MiB",
	} {
		token, err := NewScanner(strings.NewReader(strings.Repeat("a", size))).Token("a word")
		if got := outcome(len(token), err); got != want {
			t.Errorf("%d bytes: got %q, want %q", size, got, want)
		}
	}
}

func TestEndlessTokenIsNotReadToItsEnd(t *testing.T) {
	r := strings.NewReader(strings.Repeat("a", 3*MaxToken))
	if _, err := NewScanner(r).Token("a word"); err == nil || r.Len() == 0 {
		t.Errorf("got error %v with %d bytes unread", err, r.Len())
	}
}

func TestAppendingToATokenSparesTheInput(t *testing.T) {
	check(t, "a b", []string{"axyz", "b"}, func(s *Scanner) []string {
		token, _ := s.Token("a word")
		return append([]string{string(append(token, "xyz"...))}, tokens(s)...)
	})
}

func TestWaitsForNoNeedlessByte(t *testing.T) {
	for _, input := range []string{"0\n", "0\r", "\uFEFF0 "} {
		r := strings.NewReader(input + "?")
		if _, err := NewScanner(iotest.OneByteReader(r)).Token("a word"); err != nil || r.Len() != 1 {
			t.Errorf("%q: error %v, %d bytes left, want 1", input, err, r.Len())
		}
	}
}

func TestBufferDoesNotGrowWithTheInput(t *testing.T) {
	s := NewScanner(strings.NewReader(strings.Repeat("word ", 100_000)))
	before := cap(s.buf)
	if n := len(tokens(s)); n != 100_000 || cap(s.buf) != before {
		t.Errorf("read %d tokens; the buffer went from %d to %d bytes", n, before, cap(s.buf))
	}
}

func TestInt(t *testing.T) {
	const refused = "line 1: want a size (-5 to 10), got "
	for input, want := range map[string]string{
		"-5": "-5", "10": "10", "+7": "7", "-0": "0", "007": "7",
		"-6":                   refused + `"-6"`,
		"11":                   refused + `"11"`,
		"-":                    refused + `"-"`,
		"1.0":                  refused + `"1.0"`,
		"0x1":                  refused + `"0x1"`,
		"4294967297":           refused + `"4294967297"`,
		"18446744073709551617": refused + `"18446744073709551617"`,
		"\n":                   "line 2: want a size, got end of input",
		"1!":                   "line 1: want a size, got a failed read: broken",
	} {
		check(t, input, want, func(s *Scanner) string { return outcome(s.Int("a size", -5, 10)) })
	}
}

func TestIntExtremes(t *testing.T) {
	scan := func(s *Scanner) string { return outcome(s.Int("n", math.MinInt, math.MaxInt)) }
	for _, extreme := range []string{strconv.Itoa(math.MinInt), strconv.Itoa(math.MaxInt)} {
		check(t, extreme, extreme, scan)
		last := len(extreme) - 1
		beyond := extreme[:last] + string(extreme[last]+1)
		check(t, beyond, fmt.Sprintf("line 1: want n (%d to %d), got %q", math.MinInt, math.MaxInt, beyond), scan)
	}
}

func TestReject(t *testing.T) {
	const hint = " (the input must be ASCII or UTF-8)"
	for token, want := range map[string]string{
		"abcdefghijklmnopqrst":       `"abcdefghijklmnopqrst"`,
		"abcdefghijklmnopqrstu":      `"abcdefghijklmnopqrst"...`,
		strings.Repeat("\u00e9", 20): `"` + strings.Repeat(`\u00e9`, 20) + `"`,
		"\x1b[A\u200b\u0410":         `"\x1b[A\u200b\u0410"`,
		"caf\xe9":                    `"caf\xe9"` + hint,
		"\x003":                      `"\x003"` + hint,
	} {
		check(t, token, "line 1: want tea, got "+want, func(s *Scanner) string {
			token, _ := s.Token("tea")
			return s.Reject("tea", token).Error()
		})
	}
}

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
		dst := make([]byte, c.n)
		check(t, c.input, c.letters, func(s *Scanner) string { clear(dst); return outcome(dst, s.Letters(dst, alphabet)) })
		if c.line == same {
			c.line = c.letters
		}
		check(t, c.input, c.line, func(s *Scanner) string { clear(dst); return outcome(dst, s.LetterLine(dst, alphabet)) })
	}
}

// Letters gives the same answers without run, so only this test would notice if
// run stopped doing its part.
func TestTidyLettersAreARun(t *testing.T) {
	s := NewScanner(strings.NewReader("A B A B B A B\n"))
	s.skip(true)
	dst := make([]byte, 6)
	if !s.run(dst, NewAlphabet("a letter", "AB")) {
		t.Fatal("run refused tidy letters")
	}
	if diff := cmp.Diff([]byte{1, 2, 1, 2, 2, 1}, dst); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
