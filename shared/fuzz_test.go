package shared

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// fields is strings.Fields with the scanner's white space: Ctrl-Z is in, and
// what lies outside ASCII is not.
func fields(input string) []string {
	return strings.FieldsFunc(strings.TrimPrefix(input, "\uFEFF"), func(r rune) bool {
		return r == 0x1A || r < 0x80 && len(strings.Fields(string(r))) == 0
	})
}

func FuzzScanner(f *testing.F) {
	f.Add("\uFEFFA b C a B c A b C a\tB  c\nA\x1a", uint8(200), uint8(13))
	f.Add("A B CA B\u00a0C \xff", uint8(6), uint8(5))
	f.Fuzz(func(t *testing.T, input string, size, count uint8) {
		open := func() *Scanner { return NewScanner(chunks{strings.NewReader(input), int(size) + 1}) }
		words := fields(input)
		if got := tokens(open()); !slices.Equal(got, words) {
			t.Fatalf("Token: got %q, want %q", got, words)
		}

		var want []byte
		for _, word := range words[:min(len(words), int(count))] {
			if i := strings.Index("ABCabc", word); i >= 0 && len(word) == 1 {
				want = append(want, byte(i%3+1))
			}
		}
		s, got := open(), make([]byte, count)
		err := s.Letters(got, NewAlphabet("a letter", "ABC"))
		if ok := len(want) == len(got); (err == nil) != ok {
			t.Fatalf("Letters: got error %v, want success=%t", err, ok)
		}
		if err == nil && !(slices.Equal(got, want) && slices.Equal(tokens(s), words[count:])) {
			t.Fatalf("Letters: got %v, want %v and then %q", got, want, words[count:])
		}
	})
}

var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

// FuzzValues reads the same tokens with Word, Int64, Int and Float.
func FuzzValues(f *testing.F) {
	f.Add("1 -22 333\r\n9223372036854775807 -9223372036854775809 ", uint8(255), int64(-22), int64(1<<63-1))
	f.Add("12 -7 +3 x 007\r\n9223372036854775808 -", uint8(0), int64(-7), int64(12))
	f.Add("\uFEFF1.5 -.5e3 0x1p2 NaN 1e999 1_0 - \xff", uint8(2), int64(0), int64(9))
	f.Fuzz(func(t *testing.T, input string, size uint8, lo, hi int64) {
		open := func() *Scanner { return NewScanner(chunks{strings.NewReader(input), int(size) + 1}) }
		words, ints, integers, floats := open(), open(), open(), open()
		for _, word := range fields(input) {
			if got, err := words.Word("w"); got != word || err != nil {
				t.Fatalf("Word: got %q, %v, want %q", got, err, word)
			}
			n, err := strconv.ParseInt(word, 10, 64)
			ok := err == nil && lo <= n && n <= hi
			if got, err := integers.Int64("n", lo, hi); (err == nil) != ok || ok && got != n {
				t.Fatalf("Int64(%d, %d) of %q: got %d, %v", lo, hi, word, got, err)
			}
			ok = err == nil && int64(int(lo)) <= n && n <= int64(int(hi))
			if got, err := ints.Int("n", int(lo), int(hi)); (err == nil) != ok || ok && int64(got) != n {
				t.Fatalf("Int(%d, %d) of %q: got %d, %v", int(lo), int(hi), word, got, err)
			}
			x, err := strconv.ParseFloat(word, 64)
			ok = err == nil && decimal.MatchString(word)
			if got, err := floats.Float("x"); (err == nil) != ok || ok && got != x {
				t.Fatalf("Float of %q: got %v, %v", word, got, err)
			}
		}
	})
}

// FuzzInts compares Ints with a loop over Int: the values, the error, what is left
// in the scanner, and what it has not yet asked for.
func FuzzInts(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 1))
	for odd := range strings.SplitSeq(",-,--1,+7,1-,/,:,1234567:,12345678/,1234567890123456:,\xb1,1\xfa,\x00,"+
		"\t,\r,\r\n,\n\r,\x1a,9223372036854775807,18446744073709551617", ",") {
		var input string
		for i := range 40 {
			input += fmt.Sprint(rng.Int64()>>rng.IntN(64)*int64(1-i%3)>>(64-strconv.IntSize), []string{" ", "\n"}[rng.IntN(2)])
		}
		f.Add(input+odd+" "+input, uint8(70), math.MinInt, math.MaxInt)
	}
	f.Add(strings.Repeat("-5 9 ", 9)+"10"+strings.Repeat(" ", 40), uint8(70), -5, 9)
	f.Add(strings.Repeat("-5 9 ", 9)+"-6"+strings.Repeat(" ", 40), uint8(70), -5, 9)
	f.Fuzz(func(t *testing.T, input string, count uint8, lo, hi int) {
		for _, size := range []int{1, 33, 57, 1 << 20} {
			run := func(read func(*Scanner, []int) error) string {
				r, dst := strings.NewReader(input), make([]int, count)
				s := NewScanner(chunks{r, size})
				err := read(s, dst)
				return fmt.Sprintln(dst, err, s.line, len(s.buf)-s.pos, r.Len())
			}
			got := run(func(s *Scanner, dst []int) error { return s.Ints(dst, "n", lo, hi) })
			want := run(func(s *Scanner, dst []int) (err error) {
				for i := 0; i < len(dst) && err == nil; i++ {
					dst[i], err = s.Int("n", lo, hi)
				}
				return err
			})
			if got != want {
				t.Fatalf("in chunks of %d, got\n%swant\n%s", size, got, want)
			}
		}
	})
}

// FuzzLines compares Line with bufio's lines, alone, and between calls of AtEOF
// and Word.
func FuzzLines(f *testing.F) {
	f.Add("\uFEFF\n 2 \r\n\r a b\x1a\n \n\x1a", uint8(0))
	f.Add("1 one\rtwo\r\r\nthree", uint8(4))
	f.Fuzz(func(t *testing.T, input string, size uint8) {
		open := func() *Scanner { return NewScanner(chunks{strings.NewReader(input), int(size) + 1}) }
		text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(input, "\uFEFF"))
		text = strings.TrimRight(text, "\x1a")
		var want []string
		std := bufio.NewScanner(strings.NewReader(text))
		std.Buffer(nil, MaxToken)
		for std.Scan() {
			want = append(want, strings.TrimRight(std.Text(), "\x1a"))
		}
		end := fmt.Sprint("line ", 1+strings.Count(text, "\n"), noLine)
		if got := lines(open()); !slices.Equal(got, append(want, end)) {
			t.Fatalf("Line: got %q, want %q and %q", got, want, end)
		}

		const space = " \t\v\f\x1a"
		blank := func(line string) bool { return strings.Trim(line, space) == "" }
		for len(want) > 0 && blank(want[len(want)-1]) {
			want = want[:len(want)-1]
		}
		if got := linesUntilEOF(open()); !slices.Equal(got, want) {
			t.Fatalf("Line until AtEOF: got %q, want %q", got, want)
		}

		s := open()
		if word, err := s.Word("w"); err == nil {
			want = want[slices.IndexFunc(want, func(line string) bool { return !blank(line) }):]
			if want[0] = strings.TrimLeft(want[0], space)[len(word):]; blank(want[0]) {
				want = want[1:]
			}
			if got := linesUntilEOF(s); !slices.Equal(got, want) {
				t.Fatalf("Line after Word: got %q, want %q", got, want)
			}
		}
	})
}
