// Tricktaking solves "A Tricky Problem" (uchicago.mpcs.tricky on
// uchicago.kattis.com).
//
// Problem: two players each play N cards, one a round. The higher card scores a
// point and equal cards score nothing. Who has more points at the end?
//
// Idea: turn each card into its rank while reading, and compare round by round.
//
// Time O(N), memory O(N). Tested against the plain solution on every game of
// one and two rounds, and on random longer ones.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"
)

const maxCards = 10 * 1000 * 1000 // the statement stops at 1,000

func main() {
	if err := solve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// solve reads one game from r and writes its result to w.
func solve(r io.Reader, w io.Writer) error {
	in := NewScanner(r)
	n, err := in.Int("the number of cards", 1, maxCards)
	if err != nil {
		return err
	}
	first, second := make([]byte, n), make([]byte, n)
	cards := ranks()
	if err := in.LetterLine(first, cards); err != nil {
		return err
	}
	if err := in.LetterLine(second, cards); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w, result(lead(first, second)))
	return err
}

// ranks numbers the cards from low to high. There is no ten.
func ranks() *Alphabet {
	return NewAlphabet("a card (2-9, J, Q, K or A)", "23456789JQKA")
}

// lead returns player 1's points less player 2's, given the ranks they play.
func lead(first, second []byte) int {
	points := 0
	for round := range first {
		one, two := first[round], second[round]
		// With shuffled cards the processor would often mispredict a jump here,
		// so these are separate ifs, which compile without jumps.
		if one > two {
			points++
		}
		if one < two {
			points--
		}
	}
	return points
}

// result names the winner, given player 1's lead.
func result(lead int) string {
	switch {
	case lead > 0:
		return "PLAYER 1 WINS"
	case lead < 0:
		return "PLAYER 2 WINS"
	}
	return "TIE"
}

// scanner:begin trimmed
// Copied from shared/scanner.go by go generate (checksum ea0514d1): edit it there, not here.

// MaxToken is the length in bytes of the longest token or line that a Scanner reads.
const MaxToken = 16 << 20

// A Scanner splits its input into tokens at ASCII white space and Ctrl-Z, and
// ignores a leading byte-order mark. Lines end in LF, CRLF or CR. It takes time
// linear in the input, and waits for no byte that it does not need.
// Errors read "line 2: want ..., got ...", with the caller's words for what was
// wanted. A failed read is such an error, and never passes for end of input.
type Scanner struct {
	r     io.Reader
	buf   []byte // buf[pos:] has been read but not consumed
	pos   int
	line  int   // the line of buf[pos], or 0 before anything is consumed
	err   error // what r returned after the last byte of buf
	ahead int   // buf[pos:ahead] is known to be white space
}

// NewScanner returns a Scanner that reads r in chunks.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{r: r, buf: make([]byte, 0, 32<<10)}
}

// Int returns the next token as a signed decimal integer from lo to hi.
func (s *Scanner) Int(want string, lo, hi int) (int, error) {
	n, err := s.intBetween(want, int64(lo), int64(hi))
	return int(n), err
}

// An Alphabet is a set of one-letter tokens, each with a number.
type Alphabet struct {
	want   string
	number [256]byte // 0 for a byte that is not in the set
}

// NewAlphabet numbers the given visible ASCII characters from 1. A capital
// also stands for its lower case, unless that is listed too.
func NewAlphabet(want, letters string) *Alphabet {
	a := &Alphabet{want: want}
	for i, c := range []byte(letters) {
		a.number[c] = byte(i + 1)
		if lower := c - 'A' + 'a'; 'A' <= c && c <= 'Z' && a.number[lower] == 0 {
			a.number[lower] = byte(i + 1)
		}
	}
	return a
}

// LetterLine fills dst with the numbers of the next tokens, which must be in a,
// must share a line and must end it.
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

// intBetween adds up an integer's digits where they lie in the buffer, if there are
// at most 18, which cannot overflow. It leaves all else, and every error, to strconv.
func (s *Scanner) intBetween(want string, lo, hi int64) (int64, error) {
	if s.line > 0 && s.pos+1 < len(s.buf) && s.buf[s.pos] == ' ' && !isSpace[s.buf[s.pos+1]] {
		s.pos++ // one space is the usual gap, and this is quicker than skip
	} else {
		s.skip(true)
	}
	buf, first, sign := s.buf, s.pos, int64(1)
	if first < len(buf) {
		minus := 0 // set without a jump, which random signs would mispredict
		if buf[first] == '-' {
			minus = 1
		}
		first, sign = first+minus, int64(1-2*minus)
	}
	i, n := first, int64(0)
	for ; i < len(buf) && buf[i]-'0' <= 9; i++ {
		n = 10*n + int64(buf[i]-'0')
	}
	n *= sign
	if first < i && i-first <= 18 && i < len(buf) && isSpace[buf[i]] && lo <= n && n <= hi {
		s.pos = i
		return n, nil
	}
	token, err := s.token(want)
	if err != nil {
		return 0, err
	}
	if n, err = strconv.ParseInt(string(token), 10, 64); err != nil || n < lo || n > hi {
		return 0, s.Reject(fmt.Sprintf("%s (%d to %d)", want, lo, hi), token)
	}
	return n, nil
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
			dst[i] = a.number[token[0]]
			if dst[i] == 0 || len(token) > 1 {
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
	for ; s.has(n) && !isSpace[s.buf[s.pos+n]]; n++ {
		if n == MaxToken {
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
		s.pos, s.line = s.byteOrderMark(), 1
	}
	for prev := byte(0); s.has(0); s.pos++ {
		c := s.buf[s.pos]
		if !isSpace[c] {
			return true
		}
		if c == '\r' || (c == '\n' && prev != '\r') {
			if !crossLines {
				break
			}
			s.line++
		}
		prev = c
	}
	return false
}

// byteOrderMark returns the length of an unconsumed mark at the start of input.
func (s *Scanner) byteOrderMark() int {
	if s.line == 0 && s.has(0) && s.buf[0] == 0xEF && s.has(2) && string(s.buf[:3]) == "\uFEFF" {
		return 3
	}
	return 0
}

var isSpace = [256]bool{' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true, 0x1A: true}

// has reports whether buf[pos+n] exists, reading more if it must.
func (s *Scanner) has(n int) bool {
	return s.pos+n < len(s.buf) || s.fill(n)
}

// fill reads until buf[pos+n] exists. Like bufio, it gives up on a reader that
// returns nothing 100 times in a row.
func (s *Scanner) fill(n int) bool {
	for tries := 1; s.pos+n >= len(s.buf) && s.err == nil; tries++ {
		if s.pos > 0 {
			s.buf, s.pos, s.ahead = append(s.buf[:0], s.buf[s.pos:]...), 0, 0
		}
		end := len(s.buf)
		if end == cap(s.buf) {
			s.buf = append(make([]byte, 0, 2*end), s.buf...)
		}
		got, err := s.r.Read(s.buf[end:cap(s.buf)])
		s.buf, s.err = s.buf[:end+got], err
		if got > 0 {
			tries = 0
		} else if tries == 100 && err == nil {
			s.err = io.ErrNoProgress
		}
	}
	return s.pos+n < len(s.buf)
}

// scanner:end
