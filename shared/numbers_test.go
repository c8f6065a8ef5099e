package shared

import (
	"fmt"
	"testing"
)

func TestInt(t *testing.T) {
	const refused = "line 1: want a size (-5 to 10), got "
	for input, want := range map[string]string{
		"-5": "-5", "10": "10", "+7": "7", "-0": "0", "007": "7",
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

func TestFloat(t *testing.T) {
	scan := func(s *Scanner) string { return outcome(s.Float("a length")) }
	for input, want := range map[string]string{
		"1.5": "1.5", "-.25": "-0.25", "+3.": "3", "2E3": "2000", "1e-999": "0",
		"": "line 1: want a length, got end of input",
	} {
		check(t, input, want, scan)
	}
	for _, token := range []string{"1,5", "1e999", "Inf", "-infinity", "NaN", "0x1p2", "1_0", ".", "1e"} {
		check(t, token, fmt.Sprintf("line 1: want a length, got %q", token), scan)
	}
}
