package main

import (
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests main.go from the outside: what it prints for good and bad input.

var problem = solvetest.Problem{Solve: solve, Model: plainAnswer, Valid: valid, Samples: `
	higher-card, player-two, hand-by-hand, most-points, spaced-cards, last-round, rounds-not-ranks, playing-order,
	equal-points, equal-cards, after-equal-cards, no-majority, jack-beats-nine, ace-beats-king, king-beats-queen,
	two-is-low, every-step, every-card statement-1 statement-2 statement-3 statement-4, largest thousandth-card,
	high-tie`}

func TestSamples(t *testing.T)     { problem.CheckSamples(t) }
func TestUntidyInput(t *testing.T) { problem.CheckUntidyInput(t) }
func TestStreams(t *testing.T)     { problem.CheckStreams(t, "2\nA K\n2 K\n", "PLAYER 1 WINS\n") }

const wantCard = "want a card (2-9, J, Q, K or A), got "

func badCard(token, shown string) solvetest.Case {
	return solvetest.Case{Name: "card " + token, In: "3\n2 " + token + " 4\n5 6 7\n",
		Want: solvetest.Refusal("line 2: " + wantCard + shown)}
}

func badSize(token string) solvetest.Case {
	return solvetest.Case{Name: "size " + token, In: token + "\nA\nK\n",
		Want: solvetest.Refusal(`line 1: want the number of cards (1 to 10000000), got "` + token + `"`)}
}

var cases = []solvetest.Case{
	{Name: "a hand on the line of N", In: "2 2 3\nA K", Want: solvetest.Answer("PLAYER 2 WINS")},
	{Name: "empty", In: "", Want: solvetest.Refusal("line 1: want the number of cards, got end of input")},
	{Name: "no second hand", In: "1\nA\n", Want: solvetest.Refusal("line 3: " + wantCard + "end of input")},
	{Name: "ends inside a hand", In: "2\nA K\n2", Want: solvetest.Refusal("line 3: " + wantCard + "end of input")},
	{Name: "4 and 2 cards", In: "3\nA K Q J\n2 3\n", Want: solvetest.Refusal(`line 2: want end of line, got "J"`)},
	{Name: "2 and 4 cards", In: "3\nA K\nQ J 2 3\n", Want: solvetest.Refusal("line 2: " + wantCard + "end of line")},
	{Name: "3 and 4 cards", In: "3\nA K Q\nJ 2 3 4\n", Want: solvetest.Refusal(`line 3: want end of line, got "4"`)},
	{Name: "a card a line", In: "2\nA\nK\n2\n3\n", Want: solvetest.Refusal("line 2: " + wantCard + "end of line")},
	{Name: "UTF-16", In: "\xfe\xff\x001\x00\n", Want: solvetest.Refusal(
		`line 1: want the number of cards (1 to 10000000), got "\xfe\xff\x001\x00" (the input must be ASCII or UTF-8)`)},
	badSize("0"), badSize("-1"), badSize("10000001"), badSize("1e3"), badSize("18446744073709551617"),
	badCard("10", `"10"`), badCard("T", `"T"`), badCard("1", `"1"`), badCard("A,2", `"A,2"`),
	badCard("A\u00a0K", `"A\u00a0K"`),
}

func TestInputRules(t *testing.T) { problem.CheckCases(t, cases) }
func FuzzSolve(f *testing.F)      { problem.Fuzz(f, cases) }

func TestOurLimits(t *testing.T) {
	level := strings.Repeat("7 ", 10_000_000-1)
	problem.CheckAnswer(t, "10000000\n"+level+"K\n"+level+"A\n", "PLAYER 2 WINS\n")
}

func TestNothingIsAllocatedPerCard(t *testing.T) {
	problem.CheckFlatAllocations(t, shuffled(100).String(), shuffled(100_000).String())
}
