package shared

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestInt(t *testing.T) {
	const refused = "line 1: want a size (-5 to 10), got "
	for input, want := range map[string]string{
		"-5":                   "-5",
		"10":                   "10",
		"+7":                   "7",
		"-0":                   "0",
		"007":                  "7",
		"-6":                   refused + `"-6"`,
		"11":                   refused + `"11"`,
		"-":                    refused + `"-"`,
		"1.0":                  refused + `"1.0"`,
		"1:":                   refused + `"1:"`,
		"1/":                   refused + `"1/"`,
		"--1":                  refused + `"--1"`,
		"0x1":                  refused + `"0x1"`,
		"4294967297":           refused + `"4294967297"`,
		"18446744073709551617": refused + `"18446744073709551617"`,
		"\n":                   "line 2: want a size, got end of input",
		"1!":                   "line 1: want a size, got a failed read: broken",
	} {
		scan := func(s *Scanner) string { return outcome(s.Int("a size", -5, 10)) }
		check(t, input, want, scan)
		if last := input[len(input)-1]; last != '\n' && last != '!' {
			check(t, input+" ", want, scan) // only a token that is seen to end is read in place
		}
	}
}

func TestIntExtremes(t *testing.T) {
	scan := func(s *Scanner) string { return outcome(s.Int("n", math.MinInt, math.MaxInt)) }
	for _, extreme := range []string{strconv.Itoa(math.MinInt), strconv.Itoa(math.MaxInt)} {
		check(t, extreme, extreme, scan)
		last := len(extreme) - 1
		beyond := extreme[:last] + string(extreme[last]+1) // neither extreme ends in 9
		check(t, beyond, fmt.Sprintf("line 1: want n (%d to %d), got %q", math.MinInt, math.MaxInt, beyond), scan)
	}
}

func TestInt64(t *testing.T) {
	const refused = "line 1: want n (-9223372036854775808 to 9223372036854775807), got "
	for token, want := range map[string]string{
		"999999999999999999":       "999999999999999999",
		"000000000000000000000042": "42",
		"9223372036854775807":      "9223372036854775807",
		"-9223372036854775808":     "-9223372036854775808",
		"9223372036854775808":      refused + `"9223372036854775808"`,
		"-9223372036854775809":     refused + `"-9223372036854775809"`,
	} {
		check(t, token+"\n", want, func(s *Scanner) string {
			return outcome(s.Int64("n", math.MinInt64, math.MaxInt64))
		})
	}
}

func TestInts(t *testing.T) {
	for input, want := range map[string]string{
		"1 -2 3 x":      "[1 -2 3]",
		" 1\r\n2  \t3":  "[1 2 3]",
		"1 \n2 \r\n10 ": `line 3: want a digit (-9 to 9), got "10"`,
		"1 2 ":          "line 1: want a digit, got end of input",
	} {
		check(t, input, want, func(s *Scanner) string {
			dst := make([]int, 3)
			s.AtEOF() // so that the first number, too, is in the buffer already
			return outcome(dst, s.Ints(dst, "a digit", -9, 9))
		})
	}
}

// The second number is where the bulk step starts, and has the room that it needs.
func TestIntsDoNotWrapRound(t *testing.T) {
	for _, token := range []string{"9223372036854775808", "-9223372036854775809", "9999999999999999999"} {
		want := fmt.Sprintf("line 1: want n (%d to %d), got %q", math.MinInt, math.MaxInt, token)
		check(t, "1 "+token+strings.Repeat(" ", 40), want, func(s *Scanner) string {
			dst := make([]int, 2)
			return outcome(dst, s.Ints(dst, "n", math.MinInt, math.MaxInt))
		})
	}
}

func TestIntsAcrossARefill(t *testing.T) {
	size := cap(NewScanner(nil).buf)
	for padding := size - 40; padding <= size; padding++ {
		input := strings.Repeat(" ", padding) + "1 -22 333 -123456789" + strings.Repeat(" ", 40)
		s := NewScanner(strings.NewReader(input))
		dst := make([]int, 4)
		got := outcome(dst, s.Ints(dst, "n", math.MinInt, math.MaxInt))
		if want := "[1 -22 333 -123456789]"; got != want {
			t.Errorf("after %d spaces: got %s, want %s", padding, got, want)
		}
	}
}

// Ints gives the same answers without its bulk step, only more slowly.
func TestOrdinaryIntsAreReadInBulk(t *testing.T) {
	const numbers = " 0 -1234567\n12345678 -123456789 1234567890"
	s := NewScanner(strings.NewReader(numbers + "\t6" + strings.Repeat(" ", 40)))
	s.AtEOF() // fills the buffer
	dst := make([]int, 6)
	filled := s.intsInBulk(dst, math.MinInt, math.MaxInt)
	if got, want := fmt.Sprint(dst[:filled]), "[0 -1234567 12345678 -123456789 1234567890]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFloat(t *testing.T) {
	scan := func(s *Scanner) string { return outcome(s.Float("a length")) }
	for input, want := range map[string]string{
		"1.5":    "1.5",
		"-.25":   "-0.25",
		"+3.":    "3",
		"2E3":    "2000",
		"1e-999": "0",
		"":       "line 1: want a length, got end of input",
	} {
		check(t, input, want, scan)
	}
	for _, token := range []string{"1,5", "1e999", "Inf", "-infinity", "NaN", "0x1p2", "1_0", ".", "1e"} {
		check(t, token, fmt.Sprintf("line 1: want a length, got %q", token), scan)
	}
}
