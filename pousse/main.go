// Pousse solves "Pousse" (Waterloo, October 1998; Baekjoon 4136).
//
// Problem: X and O take turns to push a marker into a row or column of an N by
// N board. After each move, whoever owns more straights (whole rows or columns
// of one colour) wins. Who wins a given game?
//
// Idea: keep the board twice, as rows and as columns, so that any push is one
// search and one copy. Every line that is not a straight remembers a flaw, a
// square that proves it, and is reviewed only when a move touches that proof.
//
// Time O(N) a move, plus O(N) for each line reviewed: about three lines in random
// play, N+1 at worst. Memory O(N*N), however long the game. Tested against a
// literal model on every position up to N = 3, and on steered games.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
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
	if _, err := fmt.Fprintln(w, result(winner)); err != nil {
		return err
	}
	return err
}

// play makes moves until one decides the game or there are no more.
func play(in *Scanner) (winner byte, err error) {
	n, err := in.Int("the board size", 1, maxSize)
	if err != nil {
		return none, err
	}
	want := fmt.Sprintf("a move (L, R, T or B, then 1 to %d) or QUIT", n)
	b := newBoard(n)
	for player := x; ; player = opponent(player) {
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
		if winner := b.winner(); winner != none {
			return winner, nil
		}
	}
}

func result(winner byte) string {
	return [...]string{none: "TIE GAME", x: "X WINS", o: "O WINS"}[winner]
}

// Who holds a square, owns a line or wins the game.
const (
	none byte = iota
	x
	o
)

// opponent swaps x and o. For none it gives a value that no square holds.
func opponent(player byte) byte { return x + o - player }

// An edge is its index here. So edge/2 is 0 for a row and 1 for a column, and
// edge%2 is 0 for a line's start and 1 for its end.
const edges = "LRTB"

// A move pushes a marker from an edge into a line. Both count from 0.
type move struct{ edge, line int }

// parseMove reads a token such as "L12" as a move on a board of size n.
func parseMove(token []byte, n int) (m move, ok bool) {
	const lowerCase = 'a' - 'A' // the bit that makes a letter small
	edge := strings.IndexByte(edges, token[0]&^lowerCase)
	number := 0
	for _, c := range token[1:] {
		number = 10*number + int(c-'0')
		if c < '0' || c > '9' || number > n {
			return move{}, false
		}
	}
	return move{edge, number - 1}, edge >= 0 && number > 0
}

// A board holds the same squares twice, as rows and then as columns, so that
// every line is contiguous.
type board [2]view

func newBoard(n int) *board { return &board{newView(n), newView(n)} }

// push makes a move, and brings the count of straights up to date.
func (b *board) push(m move, player byte) {
	along, across := &b[m.edge/2], &b[1-m.edge/2]
	line := along.line(m.line)
	from, to := slide(line, player, m.edge%2 == 0)
	along.review(m.line)
	across.write(m.line, from, line[from:to])
	across.reviewAcross(m.line)
}

// winner returns the player who has more straights, or none.
func (b *board) winner() byte {
	switch lead := b.straights(x) - b.straights(o); {
	case lead > 0:
		return x
	case lead < 0:
		return o
	}
	return none
}

func (b *board) straights(player byte) int {
	return b[0].owned[player] + b[1].owned[player]
}

// slide puts a marker on one end of line. Those in its way move up to the
// nearest gap; if there is no gap, the one at the far end falls off. Squares
// outside line[from:to] stay as they were.
func slide(line []byte, marker byte, forward bool) (from, to int) {
	from, to = 0, len(line)
	gap := bytes.IndexByte(line, none)
	if forward {
		if gap >= 0 {
			to = gap + 1
		}
		copy(line[1:to], line)
		line[0] = marker
	} else {
		if gap >= 0 {
			from = bytes.LastIndexByte(line, none)
		}
		copy(line[from:], line[from+1:])
		line[to-1] = marker
	}
	return from, to
}

// A view is the board as n parallel lines: its rows, or its columns.
//
// A flaw of line i is a square that is empty or differs from the line's square
// i, which lies on the board's diagonal. A line with no flaw is a straight.
type view struct {
	n       int
	squares []byte // line after line
	owner   []byte // for each line, whose straight it is
	flaw    []byte // for each line that is no straight, where one flaw is, mod 256
	owned   [3]int // how many lines each of none, x and o owns
}

// newView returns n empty lines. Square 0 is a flaw of each.
func newView(n int) view {
	v := view{n: n, squares: make([]byte, n*n), owner: make([]byte, n), flaw: make([]byte, n)}
	v.owned[none] = n
	return v
}

func (v *view) line(i int) []byte { return v.squares[i*v.n : (i+1)*v.n] }

// review finds a flaw in line i, or else records the line as a straight. An
// opposing marker comes first, since in a long game the gaps run out.
func (v *view) review(i int) {
	line := v.line(i)
	owner := line[i]
	flaw := bytes.IndexByte(line, opponent(owner))
	if flaw < 0 {
		flaw = bytes.IndexByte(line, none)
	}
	if flaw >= 0 {
		owner, v.flaw[i] = none, byte(flaw)
	}
	if owner != v.owner[i] {
		v.owned[v.owner[i]]--
		v.owned[owner]++
		v.owner[i] = owner
	}
}

// write sets square k of consecutive lines, from line i on, to the markers. This
// is a move's largest cost, and taking four at a time is much faster.
func (v *view) write(k, i int, markers []byte) {
	squares, n := v.squares, v.n
	at := i*n + k
	for ; len(markers) > 4; markers = markers[4:] {
		squares[at] = markers[0]
		squares[at+n] = markers[1]
		squares[at+2*n] = markers[2]
		squares[at+3*n] = markers[3]
		at += 4 * n
	}
	for _, marker := range markers {
		squares[at] = marker
		at += n
	}
}

// reviewAcross follows a change to square k of every line. It reviews just the
// lines whose owner this can have changed.
func (v *view) reviewAcross(k int) {
	v.review(k)                    // its diagonal square is new
	v.reviewWhere(v.flaw, byte(k)) // their flaws may be gone
	if v.owned[none] < v.n {       // straights may be broken
		v.reviewWhere(v.owner, x)
		v.reviewWhere(v.owner, o)
	}
}

// reviewWhere reviews each line i that has notes[i] == value. Notes are bytes so
// that IndexByte can compare many at a time. Past N = 256 a flaw may therefore
// match by accident, which costs only a needless review.
func (v *view) reviewWhere(notes []byte, value byte) {
	for i := 0; ; i++ {
		skipped := bytes.IndexByte(notes[i:], value)
		if skipped < 0 {
			return
		}
		i += skipped
		v.review(i)
	}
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

// run fills dst if the buffer goes on "letter, space" that many times. It checks
// afterwards, in bulk: if every other byte is a letter, the spaces lie between.
// Taking four a turn is for speed; testing both lengths spares bounds checks.
func (s *Scanner) run(dst []byte, a *Alphabet) bool {
	src, number := s.buf[s.pos:s.pos+2*len(dst)], &a.number
	to, from := dst, src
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
