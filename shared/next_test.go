package shared

import (
	"fmt"
	"math"
	"testing"
)

// checkNext checks the value that a call returns, or the error that it panics with.
func checkNext[T any](t *testing.T, input, want string, next func(*Scanner) T) {
	t.Helper()
	check(t, input, want, func(s *Scanner) (got string) {
		defer func() {
			if err, ok := recover().(error); ok {
				got = err.Error()
			}
		}()
		return fmt.Sprint(next(s))
	})
}

var (
	leastInt  = fmt.Sprint(math.MinInt)
	mostInt   = fmt.Sprint(math.MaxInt)
	wantAnInt = "want an integer (" + leastInt + " to " + mostInt + "), got "
)

func TestNextInt(t *testing.T) {
	checkNext(t, leastInt, leastInt, (*Scanner).NextInt)
	checkNext(t, mostInt, mostInt, (*Scanner).NextInt)
	checkNext(t, "\nx", "line 2: "+wantAnInt+`"x"`, (*Scanner).NextInt)
}

func TestNextInt64(t *testing.T) {
	const least, most = "-9223372036854775808", "9223372036854775807"
	checkNext(t, least, least, (*Scanner).NextInt64)
	checkNext(t, most, most, (*Scanner).NextInt64)
	checkNext(t, "x", "line 1: want an integer ("+least+" to "+most+`), got "x"`, (*Scanner).NextInt64)
}

func TestNextInts(t *testing.T) {
	const wantACount = "line 1: want a count (0 to 1000000000), got "
	counted := func(s *Scanner) []int { return s.NextInts(s.NextInt()) }
	extremes := leastInt + " " + mostInt
	checkNext(t, "2 "+extremes, "["+extremes+"]", counted)
	checkNext(t, "0", "[]", counted)
	checkNext(t, "2 1 x", "line 1: "+wantAnInt+`"x"`, counted)
	checkNext(t, "-1", wantACount+`"-1"`, counted)
	checkNext(t, "1000000001", wantACount+`"1000000001"`, counted)
}

func TestNextFloat(t *testing.T) {
	checkNext(t, ".5", "0.5", (*Scanner).NextFloat)
	checkNext(t, "x", `line 1: want a number, got "x"`, (*Scanner).NextFloat)
}

func TestNextWord(t *testing.T) {
	checkNext(t, " a b", "a", (*Scanner).NextWord)
	checkNext(t, " ", "line 1: want a word, got end of input", (*Scanner).NextWord)
}

func TestNextLine(t *testing.T) {
	afterAWord := func(s *Scanner) string {
		s.NextWord()
		return s.NextLine()
	}
	checkNext(t, "a\n b c", " b c", afterAWord)
	checkNext(t, "a\n", "line 2"+noLine, afterAWord)
}
