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
// Time O(N) a move. Memory O(N*N), however long the game. Tested against the
// plain solution on every position up to N = 3, and on steered games.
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

// push makes a move, which goes along one line and crosses all of the other kind.
// It carries each marker that it displaces one square on, until one fills a gap
// or falls off the far end.
func (b *board) push(m move, marker colour) {
	// sums[own] is the pushed line's sum, and across holds those of the lines that
	// cross it. The push has reached squares[at], where the line of across[k] crosses.
	// To go one square on, it adds stride to at, and step to k.
	own, across := m.line, b.sums[b.n:]
	at, stride := m.line*b.n, 1
	if m.vertical {
		own, across = b.n+m.line, b.sums[:b.n]
		at, stride = m.line, b.n
	}
	k, step := 0, 1
	if m.backward {
		at, stride = at+(b.n-1)*stride, -stride
		k, step = b.n-1, -1
	}
	squares, carried := b.squares, marker
	for 0 <= k && k < len(across) && carried != none {
		displaced := squares[at]
		squares[at] = carried
		across[k] += int(carried - displaced) // the line that crosses at this square
		carried = displaced
		at, k = at+stride, k+step
	}
	b.sums[own] += int(marker - carried) // what is still carried has fallen off
}

// judge returns who has more straights, or none. Call it once after each move.
func (b *board) judge() colour {
	if b.wait > 0 {
		b.wait--
		return none
	}
	largest := 0 // the largest sum, ignoring its sign
	for _, sum := range b.sums {
		if sum < 0 {
			sum = -sum
		}
		if sum > largest {
			largest = sum
		}
	}
	if largest < b.n {
		// A move changes a sum by at most 2, so these moves cannot close the gap.
		b.wait = (b.n - 1 - largest) / 2
		return none
	}
	lead := 0 // X's straights less O's
	for _, sum := range b.sums {
		if sum == b.n {
			lead++
		}
		if sum == -b.n {
			lead--
		}
	}
	switch {
	case lead > 0:
		return x
	case lead < 0:
		return o
	}
	return none
}

// scanner:begin trimmed
// Copied from shared/scanner.go by go generate (checksum 066ff809): edit it there, not here.

// MaxToken is the length in bytes of the longest token or line that a Scanner reads.
const MaxToken = 16 << 20

// A Scanner splits its input into tokens at ASCII white space and Ctrl-Z, and
// ignores a leading byte-order mark. Lines end in LF, CRLF or CR. It takes time
// linear in the input, and waits for no byte that it does not need.
// Errors read "line 2: want ..., got ...", with the caller's words for what was
// wanted. A failed read is such an error, and never passes for end of input.
type Scanner struct {
	r       io.Reader
	buf     []byte // buf[pos:] has been read but not consumed
	pos     int
	line    int   // the line of buf[pos], or 0 before anything is consumed
	err     error // what r returned after the last byte of buf
	ahead   int   // buf[pos:ahead] is known to be white space
	dropped bool  // AtEOF met more white space than it could keep
}

// NewScanner returns a Scanner that reads r in chunks.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{r: r, buf: make([]byte, 0, 32<<10)}
}

// AtEOF reports whether nothing but white space is left. It keeps up to 1 MiB of
// that white space unconsumed, so that a blank or indented line can still be read.
func (s *Scanner) AtEOF() bool {
	n := s.byteOrderMark()
	if s.ahead > s.pos {
		n = s.ahead - s.pos
	}
	for ; s.has(n) && isSpace[s.buf[s.pos+n]]; n++ {
		if n >= 1<<20 {
			s.dropped = true
			return !s.skip(true) && s.err == io.EOF
		}
	}
	s.ahead = s.pos + n
	return !s.has(n) && s.err == io.EOF
}

// Token returns the next token, which is never empty. The bytes belong to the
// Scanner, and its next call may overwrite them.
func (s *Scanner) Token(want string) ([]byte, error) {
	s.skip(true)
	return s.token(want)
}

// Int returns the next token as a signed decimal integer from lo to hi.
func (s *Scanner) Int(want string, lo, hi int) (int, error) {
	n, err := s.intBetween(want, int64(lo), int64(hi))
	return int(n), err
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
