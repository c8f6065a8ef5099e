package main

import (
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests main.go from the outside: what it prints for good and bad input.

var problem = solvetest.Problem{Solve: solve, Model: plainAnswer, Valid: valid, Samples: `
	no-moves, unfilled-line almost-a-line, take-turns, line-numbers, x-moves-first, one-square,
	from-right from-top from-bottom, empty-entry empty-entry-at-top empty-entry-at-bottom,
	row-of-x, column-of-x, across-the-push, left-or-right, top-or-bottom,
	row-of-o column-of-o, pushes-on, pushes-not-drops, all-slide all-slide-for-o, gap-stops-slide, full-line,
	no-wrap-around falls-off fallen-in-both-lines fallen-marker, pushes-run-inwards edges-push-alike,
	diagonal, mover-loses, equal-straights, play-goes-on, broken-straight, two-beat-one,
	repeated-position, moves-after-win moves-after-o-wins, x-loses-from-left x-loses-from-right x-loses-from-top
	x-loses-from-bottom o-loses-from-left o-loses-from-top o-loses-from-bottom x-wins-from-left x-wins-from-top
	x-wins-from-bottom o-wins-from-left o-wins-from-right o-wins-from-top o-wins-from-bottom
	mixed-1 mixed-2 mixed-3 mixed-4 mixed-5, two-digits, three-digits three-digits-in-rows, one-short, largest`}

func TestSamples(t *testing.T)     { problem.CheckSamples(t) }
func TestUntidyInput(t *testing.T) { problem.CheckUntidyInput(t) }

func TestStreams(t *testing.T) {
	problem.CheckStreams(t, "2\nL1\nL2\nQUIT\n", "TIE GAME\n")
	problem.CheckStreams(t, "2\nL1\nL2\nR1\n", "X WINS\n")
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

func TestInputRules(t *testing.T) { problem.CheckCases(t, cases) }
func FuzzSolve(f *testing.F)      { problem.Fuzz(f, cases) }

func TestOurLimits(t *testing.T) {
	problem.CheckAnswer(t, "1000\n"+strings.Repeat("B1000\nB999\n", 1000)+"QUIT\n", "X WINS\n")
	problem.CheckAnswer(t, "1\nL"+strings.Repeat("0", 16<<20-2)+"1\n", "X WINS\n")
}

func TestMovesAreStreamed(t *testing.T) {
	problem.CheckFlatAllocations(t, randomGame(1000).String(), randomGame(100_000).String())
}
