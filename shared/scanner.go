package shared

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"
)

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

// NextInt returns the next token as any int, or panics with the error.
func (s *Scanner) NextInt() int {
	const most = int64(^uint(0) >> 1)
	n, err := s.intBetween("an integer", -most-1, most)
	if err != nil {
		panic(err)
	}
	return int(n)
}

// NextInt64 returns the next token as any int64, or panics with the error.
func (s *Scanner) NextInt64() int64 {
	n, err := s.intBetween("an integer", -1<<63, 1<<63-1)
	if err != nil {
		panic(err)
	}
	return n
}

// NextInts returns the next n tokens as a new slice, or panics with the error.
func (s *Scanner) NextInts(n int) []int {
	const most = int(^uint(0) >> 1)
	if n < 0 || n > 1e9 { // as when a value has been taken for the count
		panic(s.Reject("a count (0 to 1000000000)", []byte(strconv.Itoa(n))))
	}
	dst := make([]int, n)
	if err := s.Ints(dst, "an integer", -most-1, most); err != nil {
		panic(err)
	}
	return dst
}

// NextFloat returns what Float does, or panics with the error.
func (s *Scanner) NextFloat() float64 {
	f, err := s.Float("a number")
	if err != nil {
		panic(err)
	}
	return f
}

// NextWord returns what Word does, or panics with the error.
func (s *Scanner) NextWord() string {
	word, err := s.Word("a word")
	if err != nil {
		panic(err)
	}
	return word
}

// NextLine returns what Line does, or panics with the error.
func (s *Scanner) NextLine() string {
	line, err := s.Line("a line")
	if err != nil {
		panic(err)
	}
	return line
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

// Word returns the next token as a string, which the caller may keep.
func (s *Scanner) Word(want string) (string, error) {
	token, err := s.Token(want)
	return string(token), err
}

// Int returns the next token as a signed decimal integer from lo to hi.
func (s *Scanner) Int(want string, lo, hi int) (int, error) {
	n, err := s.intBetween(want, int64(lo), int64(hi))
	return int(n), err
}

// Int64 returns the next token as an integer from lo to hi, even where int has 32 bits.
func (s *Scanner) Int64(want string, lo, hi int64) (int64, error) {
	return s.intBetween(want, lo, hi)
}

// Ints fills dst with the next tokens, as integers from lo to hi.
func (s *Scanner) Ints(dst []int, want string, lo, hi int) (err error) {
	for i := 0; i < len(dst); i++ {
		dst[i], err = s.Int(want, lo, hi)
		if err != nil {
			return err
		}
		i += s.intsInBulk(dst[i+1:], lo, hi)
	}
	return nil
}

// intsInBulk is a shortcut for calls of Int. It reads numbers that lie well inside
// the buffer, each after one space or LF, and returns how many. It stops before
// anything else, so that Int meets every unusual token and every error. A solution
// that has its own Int gets a copy of Ints without this shortcut.
//
// Its four helpers treat eight digits as the bytes of one word. Each is small enough
// to be inlined, and is a method only so as to take no top-level name from a solution.
// Packages encoding/binary and math/bits could do the work of two of them, but a new
// import would break any solution that has a top-level binary or bits of its own.
func (s *Scanner) intsInBulk(dst []int, lo, hi int) (filled int) {
	const room = 24 // for the digits, and the byte after them
	buf, pos := s.buf, s.pos
	for ; filled < len(dst) && pos+2+room <= len(buf); filled++ {
		gap := buf[pos]
		if gap != ' ' && gap != '\n' {
			break
		}
		signLength := 0 // used as a number, since random signs would mispredict a jump
		if buf[pos+1] == '-' {
			signLength = 1
		}
		start := pos + 1 + signLength
		digits := buf[start : start+room : start+room] // a fixed size needs few bounds checks

		var n int64    // the value of the digits so far
		var length int // and how many they are
		word := s.digitWord(digits)
		if marks := s.nonDigitMarks(word); marks != 0 {
			// Fewer than eight: a shift drops what follows, and brings in leading zeros.
			length = s.firstMarked(marks)
			n = s.wordValue(word << (uint(64-8*length) % 64))
		} else {
			// Eight, perhaps eight more, and then one at a time. Eighteen cannot overflow.
			n, length = s.wordValue(word), 8
			word = s.digitWord(digits[8:])
			if s.nonDigitMarks(word) == 0 {
				n, length = 1e8*n+s.wordValue(word), 16
			}
			for ; length < 18 && digits[length]-'0' <= 9; length++ {
				n = 10*n + int64(digits[length]-'0')
			}
		}
		n *= int64(1 - 2*signLength)

		isWholeToken := length > 0 && isSpace[digits[length]]
		if !isWholeToken || n < int64(lo) || n > int64(hi) {
			break
		}
		if gap == '\n' {
			s.line++
		}
		dst[filled] = int(n)
		pos = start + length
	}
	s.pos = pos
	return filled
}

// digitWord packs eight bytes into a word, the first one lowest. The digits are 0x30
// to 0x39, so an XOR with 0x30 makes them 0 to 9, and makes any other byte 10 or more.
func (*Scanner) digitWord(b []byte) uint64 {
	word := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
	return word ^ 0x3030303030303030
}

// nonDigitMarks has a 1 in the word's first byte that is over 9, and 0 in those before
// it. Such a byte has its top bit set already, or once 0x76 (128 - 10) is added. The
// sum may carry and spoil later marks, but only from a byte that is itself marked.
func (*Scanner) nonDigitMarks(word uint64) uint64 {
	topBits := (word | (word + 0x7676767676767676)) & 0x8080808080808080
	return topBits >> 7
}

// firstMarked returns the index of the first byte that has a mark. To multiply by that
// mark alone is to shift left by so many bytes, and the constant's bytes count down
// from 7, so the one that ends up on top is the index.
func (*Scanner) firstMarked(marks uint64) int {
	first := marks & -marks // negation flips every bit above the lowest 1
	return int(first * 0x0001020304050607 >> 56)
}

// wordValue returns the number that a word's eight digits spell. Each step joins all
// neighbours at once: the multiplication scales the earlier of two, the shift brings
// the later down onto it, and the mask keeps that sum, which is too small to carry.
func (*Scanner) wordValue(digits uint64) int64 {
	twos := (10*digits + digits>>8) & 0x00FF00FF00FF00FF
	fours := (100*twos + twos>>16) & 0x0000FFFF0000FFFF
	return int64((10000*fours + fours>>32) & 0xFFFFFFFF)
}

// Float returns the next token as a finite decimal number, such as -1.5 or 2e9.
func (s *Scanner) Float(want string) (float64, error) {
	token, err := s.Token(want)
	if err != nil {
		return 0, err
	}
	// ParseFloat alone would also take Inf, NaN and, after Go 1.12, hexadecimal.
	f, err := strconv.ParseFloat(string(token), 64)
	if err != nil || len(bytes.Trim(token, "0123456789+-.eE")) > 0 {
		return 0, s.Reject(want, token)
	}
	return f, nil
}

// Line returns the rest of the line, without its line end or a final Ctrl-Z.
// If an earlier call left only white space on this line, it returns the next
// line instead. A blank line is "", and end of input is an error.
//
// To read every line up to the last that is not blank, loop while !AtEOF().
func (s *Scanner) Line(want string) (string, error) {
	switch {
	case s.dropped && s.has(0) && !isSpace[s.buf[s.pos]]: // still where AtEOF stopped
		return "", s.fail(want, "more than 1 MiB of white space")
	case s.line == 0:
		s.pos, s.line = s.byteOrderMark(), 1
	default:
		s.leaveSpentLine()
	}
	n := 0
	for ; s.has(n) && s.buf[s.pos+n] != '\n' && s.buf[s.pos+n] != '\r'; n++ {
		if n == MaxToken {
			return "", s.fail(want, "a line of more than 16 MiB")
		}
	}
	// The line end stays unconsumed, as it does after a token.
	text := bytes.TrimRight(s.buf[s.pos:s.pos+n], "\x1a")
	switch {
	case !s.has(n) && s.err != io.EOF:
		return "", s.fail(want, "a failed read: "+s.err.Error())
	case !s.has(n) && len(text) == 0:
		return "", s.fail(want, "end of input")
	}
	s.pos += n
	return string(text), nil
}

// leaveSpentLine consumes the rest of the line, and its line end, if there is
// only white space in it.
func (s *Scanner) leaveSpentLine() {
	n := 0
	for ; s.has(n) && isSpace[s.buf[s.pos+n]]; n++ {
		if c := s.buf[s.pos+n]; c == '\n' || c == '\r' {
			if c == '\r' && s.has(n+1) && s.buf[s.pos+n+1] == '\n' {
				n++
			}
			s.pos += n + 1
			s.line++
			return
		}
	}
	if !s.has(n) {
		s.pos += n
	}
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

// Letters fills dst with the numbers of the next tokens, which must be in a.
func (s *Scanner) Letters(dst []byte, a *Alphabet) error {
	return s.letters(dst, a, true)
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
