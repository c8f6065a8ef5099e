// Pousse solves "Pousse" (Waterloo, October 1998; Baekjoon 4136).
//
// Problem: X and O take turns to push a marker into a row or column of an N by
// N board. After each move, whoever owns more straights (whole rows or columns
// of one colour) wins. Who wins a given game?
//
// Idea: write X as +1 and O as -1, and keep the sum of every row and column. A
// line is a straight exactly when its sum is N or -N. A move changes a sum by at
// most 2, so while all the sums are far from that, nobody need look at them.
//
// Time O(N) a move. Memory O(N*N), however long the game. Tested against a
// literal model on every position up to N = 3, and on steered games.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"
)

const maxSize = 1000 // the statement stops at 100

// errNoQuit is only a warning: the answer has been written.
var errNoQuit = errors.New("warning: the input ends without QUIT")

func main() {
	if err := solve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		if err != errNoQuit {
			os.Exit(1)
		}
	}
}

// solve reads one game from r and writes its result to w.
func solve(r io.Reader, w io.Writer) error {
	winner, err := play(NewScanner(r))
	if err != nil && err != errNoQuit {
		return err
	}
	if _, err := fmt.Fprintln(w, result[winner]); err != nil {
		return err
	}
	return err
}

// play makes moves until one decides the game or there are no more.
func play(in *Scanner) (winner colour, err error) {
	n, err := in.Int("the board size", 1, maxSize)
	if err != nil {
		return none, err
	}
	want := fmt.Sprintf("a move (L, R, T or B, then 1 to %d) or QUIT", n)
	b := newBoard(n)
	for player := x; ; player = -player {
		token, err := in.Token(want)
		if err != nil {
			if in.AtEOF() {
				err = errNoQuit
			}
			return none, err
		}
		m, ok := parseMove(token, n)
		if !ok {
			if bytes.EqualFold(token, []byte("QUIT")) {
				return none, nil
			}
			return none, in.Reject(want, token)
		}
		b.push(m, player)
		if winner := b.judge(); winner != none {
			return winner, nil
		}
	}
}

// A colour says who holds a square, or who wins the game.
type colour int8

const none, x, o colour = 0, +1, -1

var result = map[colour]string{none: "TIE GAME", x: "X WINS", o: "O WINS"}

// A move pushes a marker into one line of the board.
type move struct {
	line     int  // which row or column, counted from 0
	vertical bool // the line is a column
	backward bool // the marker enters from the right or the bottom
}

// parseMove reads a token such as "L12" as a move on a board of size n.
func parseMove(token []byte, n int) (m move, ok bool) {
	switch token[0] {
	case 'L', 'l':
		m = move{vertical: false, backward: false}
	case 'R', 'r':
		m = move{vertical: false, backward: true}
	case 'T', 't':
		m = move{vertical: true, backward: false}
	case 'B', 'b':
		m = move{vertical: true, backward: true}
	default:
		return m, false
	}
	number := 0
	for _, c := range token[1:] {
		number = 10*number + int(c-'0')
		if c < '0' || c > '9' || number > n {
			return m, false
		}
	}
	m.line = number - 1
	return m, number > 0
}

// A board holds the squares and the sum of each line.
type board struct {
	n       int
	squares []colour // row after row
	sums    []int    // of the n rows, and then of the n columns
	wait    int      // how many more moves are sure to leave no straight
}

func newBoard(n int) *board {
	return &board{n: n, squares: make([]colour, n*n), sums: make([]int, 2*n)}
}

// push puts a marker on the entry square, and carries each marker that it
// displaces one square on, until one fills a gap or falls off the far end.
func (b *board) push(m move, marker colour) {
	// The move goes along one line, and crosses every line of the other kind.
	along, across := b.sums[:b.n], b.sums[b.n:]
	at, stride := m.line*b.n, 1
	if m.vertical {
		along, across = across, along
		at, stride = m.line, b.n
	}
	crossed, step := 0, 1
	if m.backward {
		at, stride = at+(b.n-1)*stride, -stride
		crossed, step = b.n-1, -1
	}
	along[m.line] += int(marker)
	squares := b.squares
	for range across {
		displaced := squares[at]
		squares[at] = marker
		across[crossed] += int(marker - displaced)
		if displaced == none {
			return
		}
		marker = displaced
		at, crossed = at+stride, crossed+step
	}
	along[m.line] -= int(marker) // the line was full, so this one fell off
}

// judge returns who has more straights, or none. Call it once after each move.
func (b *board) judge() colour {
	if b.wait > 0 {
		b.wait--
		return none
	}
	lead := 0    // X's straights less O's
	largest := 0 // the largest sum, ignoring its sign
	for _, sum := range b.sums {
		if sum == b.n {
			lead++
		}
		if sum == -b.n {
			lead--
		}
		if sum > largest {
			largest = sum
		}
		if -sum > largest {
			largest = -sum
		}
	}
	// A move changes a sum by at most 2, so these moves cannot bring one to n or -n.
	b.wait = (b.n - 1 - largest) / 2
	switch {
	case lead > 0:
		return x
	case lead < 0:
		return o
	}
	return none
}

// scanner:begin
// Copied from shared/scanner.go by go generate: edit it there, not here.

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

// scanner:end
