package main

import (
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

func TestSamples(t *testing.T) {
	solvetest.Samples(t, solve, model, func(input string) bool {
		g, _ := readGame(input)
		return g.String() == input && g.n <= 100
	})
}

func TestUntidyInput(t *testing.T) { solvetest.Untidy(t, solve) }

func TestStreams(t *testing.T) {
	solvetest.Streams(t, solve, "2\nL1\nL2\nQUIT\n", "TIE GAME\n")
	solvetest.Streams(t, solve, "2\nL1\nL2\nR1\n", "X WINS\n")
}

func badMove(token, shown string) solvetest.Case {
	return solvetest.Case{Name: "move " + token, In: "3\nL1\n" + token + "\nQUIT\n",
		Want: solvetest.Refusal("line 3: want a move (L, R, T or B, then 1 to 3) or QUIT, got " + shown)}
}

func badSize(token string) solvetest.Case {
	return solvetest.Case{Name: "size " + token, In: token + "\nQUIT\n",
		Want: solvetest.Refusal(`line 1: want the board size (1 to 1000), got "` + token + `"`)}
}

var tieWithWarning = solvetest.Result{Stdout: "TIE GAME\n", Stderr: "warning: the input ends without QUIT\n"}

var cases = []solvetest.Case{
	{Name: "rubbish after the deciding move", In: "1\nL1\nL9 \xff", Want: solvetest.Answer("X WINS")},
	{Name: "decided without QUIT", In: "1\nL1", Want: solvetest.Answer("X WINS")},
	{Name: "all on one line", In: "2 l01 L2 r1 Quit", Want: solvetest.Answer("X WINS")},
	{Name: "no QUIT", In: "2\nL1\n", Want: tieWithWarning},
	{Name: "only a size", In: "2", Want: tieWithWarning},
	{Name: "empty", In: "", Want: solvetest.Refusal("line 1: want the board size, got end of input")},
	{Name: "UTF-16", In: "\xff\xfe1\x00\r\x00\n\x00", Want: solvetest.Refusal(
		`line 1: want the board size (1 to 1000), got "\xff\xfe1\x00" (the input must be ASCII or UTF-8)`)},
	badSize("0"), badSize("-1"), badSize("1001"), badSize("2.5"), badSize("L1"), badSize("18446744073709551617"),
	badMove("L0", `"L0"`), badMove("L4", `"L4"`), badMove("L1x", `"L1x"`), badMove("L 1", `"L"`),
	badMove("L+1", `"L+1"`), badMove("X1", `"X1"`), badMove("1", `"1"`), badMove("QUITE", `"QUITE"`),
	badMove("L1\u00a0", `"L1\u00a0"`), badMove("L18446744073709551617", `"L1844674407370955161"...`),
	{Name: "the byte after 9", In: "100\nL:\n", Want: solvetest.Refusal(
		`line 2: want a move (L, R, T or B, then 1 to 100) or QUIT, got "L:"`)},
	{Name: "the byte before 0", In: "1000\nL/\n", Want: solvetest.Refusal(
		`line 2: want a move (L, R, T or B, then 1 to 1000) or QUIT, got "L/"`)},
}

func TestInputRules(t *testing.T) { solvetest.Cases(t, solve, cases) }

func TestOurLimits(t *testing.T) {
	solvetest.Check(t, solve, "1000\n"+strings.Repeat("B1000\nB999\n", 1000)+"QUIT\n", "X WINS\n")
	solvetest.Check(t, solve, "1\nL"+strings.Repeat("0", 16<<20-2)+"1\n", "X WINS\n")
}

func TestMovesAreStreamed(t *testing.T) {
	solvetest.FlatAllocations(t, solve, randomGame(1000).String(), randomGame(100_000).String())
}

func TestEditorial(t *testing.T) { solvetest.WorkedExample(t) }

func FuzzSolve(f *testing.F) { solvetest.Fuzz(f, solve, model, cases) }
