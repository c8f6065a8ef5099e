package shared

import (
	"errors"
	"fmt"
	"io"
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

func (c chunks) Read(p []byte) (int, error) {
	return c.Reader.Read(p[:min(len(p), c.size)])
}

// hesitant gives nothing, and no error, so many times before each real read.
type hesitant struct {
	io.Reader
	times, soFar int
}

func (h *hesitant) Read(p []byte) (int, error) {
	if h.soFar < h.times {
		h.soFar++
		return 0, nil
	}
	h.soFar = 0
	return h.Reader.Read(p)
}

var readers = map[string]func(io.Reader) io.Reader{
	"whole":         func(r io.Reader) io.Reader { return r },
	"one byte":      iotest.OneByteReader,
	"five bytes":    func(r io.Reader) io.Reader { return chunks{r, 5} },
	"data with end": iotest.DataErrReader,
	"hesitant":      func(r io.Reader) io.Reader { return &hesitant{Reader: chunks{r, 2}, times: 1} },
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
		got := scan(NewScanner(wrap(r)))
		if diff := cmp.Diff(want, got); diff != "" {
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

// outcome returns a call's error or else its value, as text.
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
		s := NewScanner(strings.NewReader(strings.Repeat("a", size)))
		token, err := s.Token("a word")
		if got := outcome(len(token), err); got != want {
			t.Errorf("%d bytes: got %q, want %q", size, got, want)
		}
	}
}

func TestEndlessTokenIsNotReadToItsEnd(t *testing.T) {
	r := strings.NewReader(strings.Repeat("a", 3*MaxToken))
	_, err := NewScanner(r).Token("a word")
	const want = "line 1: want a word, got a token of more than 16 MiB"
	if fmt.Sprint(err) != want || r.Len() < MaxToken {
		t.Errorf("got error %v with %d bytes unread", err, r.Len())
	}
}

func TestAppendingToATokenSparesTheInput(t *testing.T) {
	check(t, "a b", []string{"axyz", "b"}, func(s *Scanner) []string {
		token, _ := s.Token("a word")
		longer := string(append(token, "xyz"...))
		return append([]string{longer}, tokens(s)...)
	})
}

func TestWaitsForNoNeedlessByte(t *testing.T) {
	word, line := (*Scanner).Word, (*Scanner).Line
	for _, c := range []struct {
		input string
		read  func(*Scanner, string) (string, error)
	}{
		{"0\n", word},
		{"0\r", word},
		{"\uFEFF0 ", word},
		{"\n", line},
		{"a b\n", line},
		{"a b\r", line},
	} {
		r := strings.NewReader(c.input + "?")
		_, err := c.read(NewScanner(iotest.OneByteReader(r)), "text")
		if err != nil || r.Len() != 1 {
			t.Errorf("%q: error %v, %d bytes left, want 1", c.input, err, r.Len())
		}
	}
}

func TestBufferDoesNotGrowWithTheInput(t *testing.T) {
	for input, limit := range map[string]int{
		strings.Repeat("word ", 100_000):                               32 << 10,
		strings.Repeat("\n", 9<<20) + strings.Repeat("word ", 100_000): 2 << 20,
	} {
		s := NewScanner(strings.NewReader(input))
		n := len(tokens(s))
		if n != 100_000 || cap(s.buf) > limit {
			t.Errorf("%.10q: read %d tokens, and the buffer grew to %d bytes", input, n, cap(s.buf))
		}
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

func TestStuckReader(t *testing.T) {
	stuck := "line 1: want a word, got a failed read: " + io.ErrNoProgress.Error()
	for times, want := range map[int][]string{
		99:  {"a", "long"},
		100: {"a", stuck},
	} {
		rest := &hesitant{Reader: iotest.OneByteReader(strings.NewReader("ong")), times: times}
		got := tokens(NewScanner(io.MultiReader(strings.NewReader("a l"), rest)))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("after %d empty reads (-want +got):\n%s", times, diff)
		}
	}
}

// fill counts only the empty reads in a row, even while it waits for several bytes.
func TestByteOrderMarkFromAHesitantReader(t *testing.T) {
	r := &hesitant{Reader: iotest.OneByteReader(strings.NewReader("\uFEFFa")), times: 60}
	if diff := cmp.Diff([]string{"a"}, tokens(NewScanner(r))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWordsMayBeKept(t *testing.T) {
	var want []string
	for i := range 20_000 {
		want = append(want, fmt.Sprint("w", i))
	}
	check(t, strings.Join(want, " "), want, func(s *Scanner) (words []string) {
		for range want {
			word, _ := s.Word("a word")
			words = append(words, word)
		}
		return words
	})
	check(t, " ", "line 1: want a word, got end of input", func(s *Scanner) string {
		return outcome(s.Word("a word"))
	})
}
