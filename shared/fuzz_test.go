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
	"unicode"
)

// fields is strings.Fields with the scanner's white space: Ctrl-Z is in, and
// what lies outside ASCII is not.
func fields(input string) []string {
	isGap := func(r rune) bool {
		return r == 0x1A || (r <= unicode.MaxASCII && unicode.IsSpace(r))
	}
	return strings.FieldsFunc(strings.TrimPrefix(input, "\uFEFF"), isGap)
}

// inChunks returns a Scanner that gets its input up to size+1 bytes at a time.
func inChunks(input string, size uint8) *Scanner {
	return NewScanner(chunks{strings.NewReader(input), int(size) + 1})
}

// FuzzScanner compares Token and Letters with fields.
func FuzzScanner(f *testing.F) {
	f.Add("\uFEFFA b C a B c A b C a\tB  c\nA\x1a", uint8(200), uint8(13))
	f.Add("A B CA B\u00a0C \xff", uint8(6), uint8(5))
	f.Add("12 -7 +3 x 007\r\n9223372036854775808 -", uint8(0), uint8(2))
	numbers := map[string]byte{"A": 1, "a": 1, "B": 2, "b": 2, "C": 3, "c": 3}
	f.Fuzz(func(t *testing.T, input string, size, count uint8) {
		words := fields(input)
		if got := tokens(inChunks(input, size)); !slices.Equal(got, words) {
			t.Fatalf("Token: got %q, want %q", got, words)
		}

		var want []byte
		for _, word := range words[:min(len(words), int(count))] {
			if number, isLetter := numbers[word]; isLetter {
				want = append(want, number)
			}
		}
		s := inChunks(input, size)
		got := make([]byte, count)
		err := s.Letters(got, NewAlphabet("a letter", "ABC"))
		if len(want) < len(got) {
			if err == nil {
				t.Fatalf("Letters: got %v, want an error", got)
			}
			return
		}
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("Letters: got %v, %v, want %v", got, err, want)
		}
		if rest := tokens(s); !slices.Equal(rest, words[count:]) {
			t.Fatalf("after Letters: got %q, want %q", rest, words[count:])
		}
	})
}

var decimal = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

// agrees reports whether a call gave want for a valid token, or an error for another.
func agrees[T comparable](got T, err error, want T, valid bool) bool {
	if !valid {
		return err != nil
	}
	return err == nil && got == want
}

// FuzzValues reads the same tokens with Word, Int64, Int and Float.
func FuzzValues(f *testing.F) {
	f.Add("1 -22 333\r\n9223372036854775807 -9223372036854775809 ", uint8(255), int64(-22), int64(1<<63-1))
	f.Add("12 -7 +3 x 007\r\n9223372036854775808 -", uint8(0), int64(-7), int64(12))
	f.Add("\uFEFF1.5 -.5e3 0x1p2 NaN 1e999 1_0 - \xff", uint8(2), int64(0), int64(9))
	f.Fuzz(func(t *testing.T, input string, size uint8, lo, hi int64) {
		words, int64s := inChunks(input, size), inChunks(input, size)
		ints, floats := inChunks(input, size), inChunks(input, size)
		for _, word := range fields(input) {
			if got, err := words.Word("w"); got != word || err != nil {
				t.Fatalf("Word: got %q, %v, want %q", got, err, word)
			}

			wide, err := strconv.ParseInt(word, 10, 64)
			valid := err == nil && lo <= wide && wide <= hi
			if got, err := int64s.Int64("n", lo, hi); !agrees(got, err, wide, valid) {
				t.Fatalf("Int64(%d, %d) of %q: got %d, %v", lo, hi, word, got, err)
			}

			n, err := strconv.Atoi(word)
			valid = err == nil && int(lo) <= n && n <= int(hi)
			if got, err := ints.Int("n", int(lo), int(hi)); !agrees(got, err, n, valid) {
				t.Fatalf("Int(%d, %d) of %q: got %d, %v", int(lo), int(hi), word, got, err)
			}

			x, err := strconv.ParseFloat(word, 64)
			valid = err == nil && decimal.MatchString(word)
			if got, err := floats.Float("x"); !agrees(got, err, x, valid) {
				t.Fatalf("Float of %q: got %v, %v", word, got, err)
			}
		}
	})
}

// ordinaryInts returns 40 integers of any length, each followed by a space or LF.
func ordinaryInts(rng *rand.Rand) string {
	text := ""
	for range 40 {
		n := rng.Int() >> rng.IntN(strconv.IntSize)
		if rng.IntN(2) == 0 {
			n = -n
		}
		gap := " "
		if rng.IntN(2) == 0 {
			gap = "\n"
		}
		text += strconv.Itoa(n) + gap
	}
	return text
}

// oddities are what the bulk step of Ints must leave to Int.
var oddities = []string{
	"", "\t", "\r", "\r\n", "\n\r", "\x1a", // gaps
	"-", "--1", "+7", "1-", // signs
	"/", ":", "1234567:", "12345678/", "1234567890123456:", // the bytes on either side of the digits
	"\xb1", "1\xfa", "\x00", // bytes that the word tricks could take for digits
	"9223372036854775807", "9223372036854775808", "-9223372036854775809", "18446744073709551617", // too many digits
}

// intByInt is what Ints must be the same as.
func intByInt(s *Scanner, dst []int, want string, lo, hi int) (err error) {
	for i := range dst {
		dst[i], err = s.Int(want, lo, hi)
		if err != nil {
			return err
		}
	}
	return nil
}

// FuzzInts compares Ints with a loop over Int: the values, the error, what is left
// in the scanner, and what it has not yet asked for.
func FuzzInts(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, odd := range oddities {
		f.Add(ordinaryInts(rng)+odd+" "+ordinaryInts(rng), uint8(70), math.MinInt, math.MaxInt)
	}
	for _, outOfRange := range []string{"10", "-6"} {
		f.Add(strings.Repeat("-5 9 ", 9)+outOfRange+strings.Repeat(" ", 40), uint8(70), -5, 9)
	}
	f.Fuzz(func(t *testing.T, input string, count uint8, lo, hi int) {
		for _, size := range []int{1, 33, 57, 1 << 20} {
			stateAfter := func(read func(*Scanner, []int, string, int, int) error) string {
				r := strings.NewReader(input)
				s := NewScanner(chunks{r, size})
				dst := make([]int, count)
				err := read(s, dst, "n", lo, hi)
				return fmt.Sprintln(dst, err, s.line, len(s.buf)-s.pos, r.Len())
			}
			got, want := stateAfter((*Scanner).Ints), stateAfter(intByInt)
			if got != want {
				t.Fatalf("in chunks of %d, got\n%swant\n%s", size, got, want)
			}
		}
	})
}

// bufioLines returns the lines of an input, and the number of the one where it ends.
func bufioLines(input string) (all []string, last int) {
	text := strings.TrimPrefix(input, "\uFEFF")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	text = strings.TrimRight(text, "\x1a")
	std := bufio.NewScanner(strings.NewReader(text))
	std.Buffer(nil, MaxToken)
	for std.Scan() {
		all = append(all, strings.TrimRight(std.Text(), "\x1a"))
	}
	return all, 1 + strings.Count(text, "\n")
}

func isBlank(line string) bool { return strings.Trim(line, " \t\v\f\x1a") == "" }

// FuzzLines compares Line with bufio's lines, alone, and between calls of AtEOF
// and Word.
func FuzzLines(f *testing.F) {
	f.Add("\uFEFF\n 2 \r\n\r a b\x1a\n \n\x1a", uint8(0))
	f.Add("1 one\rtwo\r\r\nthree", uint8(4))
	f.Fuzz(func(t *testing.T, input string, size uint8) {
		want, last := bufioLines(input)
		end := fmt.Sprint("line ", last, noLine)
		if got := lines(inChunks(input, size)); !slices.Equal(got, append(want, end)) {
			t.Fatalf("Line: got %q, want %q and %q", got, want, end)
		}

		for len(want) > 0 && isBlank(want[len(want)-1]) {
			want = want[:len(want)-1]
		}
		if got := linesUntilEOF(inChunks(input, size)); !slices.Equal(got, want) {
			t.Fatalf("Line until AtEOF: got %q, want %q", got, want)
		}

		s := inChunks(input, size)
		word, err := s.Word("w")
		if err != nil {
			return
		}
		for isBlank(want[0]) {
			want = want[1:]
		}
		_, want[0], _ = strings.Cut(want[0], word)
		if isBlank(want[0]) {
			want = want[1:]
		}
		if got := linesUntilEOF(s); !slices.Equal(got, want) {
			t.Fatalf("Line after Word: got %q, want %q", got, want)
		}
	})
}
