package shared

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"
)

// MaxToken is the length in bytes of the longest token that a Scanner reads.
const MaxToken = 16 << 20

// A Scanner splits its input into tokens at ASCII white space and Ctrl-Z, and
// ignores a leading byte-order mark. Lines end in LF, CRLF or CR. It takes time
// linear in the input, and waits for no byte that it does not need.
//
// Errors read "line 2: want ..., got ...", with the caller's words for what was
// wanted. A failed read is such an error, and never passes for end of input.
type Scanner struct {
	r    io.Reader
	buf  []byte // buf[pos:] has been read but not consumed
	pos  int
	line int   // the line of buf[pos], or 0 before the first read
	err  error // what r returned after the last byte of buf
}

// NewScanner returns a Scanner that reads r in chunks.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{r: r, buf: make([]byte, 0, 32<<10)}
}

// AtEOF reports whether nothing but white space is left.
func (s *Scanner) AtEOF() bool {
	return !s.skip(true) && s.err == io.EOF
}

// Token returns the next token, which is never empty. The bytes belong to the
// Scanner, and are valid until it next reads.
func (s *Scanner) Token(want string) ([]byte, error) {
	s.skip(true)
	return s.token(want)
}

// Int returns the next token as a signed decimal integer from lo to hi.
func (s *Scanner) Int(want string, lo, hi int) (int, error) {
	token, err := s.Token(want)
	if err != nil {
		return 0, err
	}
	n, err := strconv.Atoi(string(token))
	if err != nil || n < lo || n > hi {
		return 0, s.Reject(fmt.Sprintf("%s (%d to %d)", want, lo, hi), token)
	}
	return n, nil
}

// An Alphabet is a set of one-letter tokens, each with a number.
type Alphabet struct {
	want   string
	number [256]byte // 0 for a byte that is not in the set
}

// NewAlphabet numbers the given visible ASCII characters from 1. A capital
// also stands for its lower case.
func NewAlphabet(want, letters string) *Alphabet {
	a := &Alphabet{want: want}
	for i, c := range []byte(letters) {
		a.number[c] = byte(i + 1)
		if 'A' <= c && c <= 'Z' {
			a.number[c-'A'+'a'] = byte(i + 1)
		}
	}
	return a
}

// Letters fills dst with the numbers of the next tokens, which must be in a.
func (s *Scanner) Letters(dst []byte, a *Alphabet) error {
	return s.letters(dst, a, true)
}

// LetterLine is like Letters, but the tokens must share a line and end it.
func (s *Scanner) LetterLine(dst []byte, a *Alphabet) error {
	if err := s.letters(dst, a, false); err != nil {
		return err
	}
	if !s.skip(false) && (s.has(0) || s.err == io.EOF) {
		return nil // at a line end, or at the true end of input
	}
	token, err := s.token("end of line")
	if err != nil {
		return err
	}
	return s.Reject("end of line", token)
}

// Reject returns the error for a token, just read, that is not what was wanted.
func (s *Scanner) Reject(want string, token []byte) error {
	got := fmt.Sprintf("%+.20q", token)
	if utf8.RuneCount(token) > 20 {
		got += "..."
	}
	if !utf8.Valid(token) || bytes.IndexByte(token, 0) >= 0 {
		got += " (the input must be ASCII or UTF-8)"
	}
	return s.fail(want, got)
}

func (s *Scanner) fail(want, got string) error {
	return fmt.Errorf("line %d: want %s, got %s", s.line, want, got)
}

// letters tries all that the buffer holds as one tidy run. It goes token by token
// where that fails, and for the letter that follows a run.
func (s *Scanner) letters(dst []byte, a *Alphabet, crossLines bool) error {
	for i := 0; i < len(dst); {
		s.skip(crossLines || i == 0)
		last := i + (len(s.buf)-s.pos)/2
		if last >= len(dst) {
			last = len(dst) - 1
		}
		if s.run(dst[i:last], a) {
			i = last
		}
		for ; i <= last; i++ {
			s.skip(crossLines)
			token, err := s.token(a.want)
			if err != nil {
				return err
			}
			if dst[i] = a.number[token[0]]; dst[i] == 0 || len(token) > 1 {
				return s.Reject(a.want, token)
			}
		}
	}
	return nil
}

// run fills dst in bulk, if each of the next letters is followed by one space.
// It translates every other byte and checks afterwards: if those were all
// letters, and there are as many spaces, the spaces must lie between them.
func (s *Scanner) run(dst []byte, a *Alphabet) bool {
	src, number := s.buf[s.pos:s.pos+2*len(dst)], &a.number
	to, from := dst, src
	// Four letters a turn are faster than one. The test of len(from) lets the
	// compiler leave out the bounds checks.
	for ; len(to) > 4 && len(from) > 8; to, from = to[4:], from[8:] {
		to[0], to[1], to[2], to[3] = number[from[0]], number[from[2]], number[from[4]], number[from[6]]
	}
	for i := range to {
		to[i] = number[from[2*i]]
	}
	if bytes.IndexByte(dst, 0) >= 0 || bytes.Count(src, []byte{' '}) != len(dst) {
		return false
	}
	s.pos += len(src)
	return true
}

// token consumes the token that starts at pos.
func (s *Scanner) token(want string) ([]byte, error) {
	n := 0
	for s.has(n) && !isSpace[s.buf[s.pos+n]] {
		if n++; n > MaxToken {
			return nil, s.fail(want, "a token of more than 16 MiB")
		}
	}
	switch {
	case !s.has(n) && s.err != io.EOF:
		return nil, s.fail(want, "a failed read: "+s.err.Error())
	case n == 0 && s.has(0):
		return nil, s.fail(want, "end of line")
	case n == 0:
		return nil, s.fail(want, "end of input")
	}
	s.pos += n
	return s.buf[s.pos-n : s.pos : s.pos], nil
}

// skip consumes white space, and reports whether it stopped at a token.
func (s *Scanner) skip(crossLines bool) bool {
	if s.line == 0 {
		s.line = 1
		if s.has(0) && s.buf[0] == 0xEF && s.has(2) && string(s.buf[:3]) == "\uFEFF" {
			s.pos = 3
		}
	}
	for prev := byte(0); s.has(0); s.pos++ {
		c := s.buf[s.pos]
		if !isSpace[c] {
			return true
		}
		if c == '\r' || c == '\n' && prev != '\r' {
			if !crossLines {
				break
			}
			s.line++
		}
		prev = c
	}
	return false
}

var isSpace = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true, 0x1A: true}

// has reports whether buf[pos+n] exists, reading more if it must.
func (s *Scanner) has(n int) bool {
	return s.pos+n < len(s.buf) || s.fill(n)
}

func (s *Scanner) fill(n int) bool {
	if s.pos > 0 {
		s.buf, s.pos = append(s.buf[:0], s.buf[s.pos:]...), 0
	}
	for n >= len(s.buf) && s.err == nil {
		end := len(s.buf)
		if end == cap(s.buf) {
			s.buf = append(make([]byte, 0, 2*end), s.buf...)
		}
		var got int
		got, s.err = s.r.Read(s.buf[end:cap(s.buf)])
		s.buf = s.buf[:end+got]
	}
	return n < len(s.buf)
}
