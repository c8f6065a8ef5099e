package shared

import (
	"fmt"
	"math"
	"testing"
)

func TestNext(t *testing.T) {
	const least, most = math.MinInt, math.MaxInt
	ints := fmt.Sprintf("want an integer (%d to %d), got ", least, most)
	for input, want := range map[string]string{
		fmt.Sprint(least, " -9223372036854775808 2 ", least, most, " .5 a\n b c"): fmt.Sprint(
			least, " -9223372036854775808 [", least, most, `] 0.5 ["a" " b c"]`),
		"\nx":            "line 2: " + ints + `"x"`,
		"1 x":            `line 1: want an integer (-9223372036854775808 to 9223372036854775807), got "x"`,
		"1 1 -1":         `line 1: want a count (0 to 1000000000), got "-1"`,
		"1 1 2 1 x":      "line 1: " + ints + `"x"`,
		"1 1 1000000001": `line 1: want a count (0 to 1000000000), got "1000000001"`,
		"1 1 0 x":        `line 1: want a number, got "x"`,
		"1 1 0 1":        "line 1: want a word, got end of input",
		"1 1 0 1 a\n":    "line 2" + noLine,
	} {
		check(t, input, want, func(s *Scanner) (got string) {
			defer func() {
				if err, ok := recover().(error); ok {
					got = err.Error()
				}
			}()
			return fmt.Sprintf("%d %d %d %g %q",
				s.NextInt(), s.NextInt64(), s.NextInts(s.NextInt()), s.NextFloat(), []string{s.NextWord(), s.NextLine()})
		})
	}
}
