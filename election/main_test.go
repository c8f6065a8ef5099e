package main

import (
	"io"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests main.go from the outside: what it prints for good and bad input.

var problem = solvetest.Problem{Solve: solve, Model: plainAnswer, Valid: valid, Samples: `
	no-datasets, one-vote, own-rival, spaced-votes, last-vote, runner-up runner-up-before, draw-level,
	ties ties-at-the-top, two-datasets, fresh-start, every-letter, settled-early, unread-votes, unseen-rival,
	late-rival, shared-second, third-candidate, no-majority, late-entry, settled-by-a-loser, no-foresight,
	two-digit-counts, hundred-votes, statement-1 statement-2 statement-3 statement-4 mixed, largest`}

func TestSamples(t *testing.T)     { problem.CheckSamples(t) }
func TestUntidyInput(t *testing.T) { problem.CheckUntidyInput(t) }
func TestStreams(t *testing.T)     { problem.CheckStreams(t, "1\nA\n2\nA B\n0\n", "A 1\nTIE\n") }

// secondFails is a case whose first dataset is answered and whose second is not.
func secondFails(dataset, message string) solvetest.Case {
	return solvetest.Case{Name: dataset, In: "1\nZ\n" + dataset,
		Want: solvetest.Result{Stdout: "Z 1\n", Stderr: message + "\n", Exit: 1}}
}

func badVote(token, shown string) solvetest.Case {
	return secondFails("4\nA A A "+token+"\n0\n", "line 4: want a vote (A to Z), got "+shown)
}

func badSize(token string) solvetest.Case {
	return secondFails(token+"\nA\n0\n", `line 3: want the number of votes (0 to 10000000), got "`+token+`"`)
}

var cases = []solvetest.Case{
	{Name: "no datasets", In: "0\n"},
	{Name: "votes over several lines", In: "3 A\nB\nB 0", Want: solvetest.Answer("B 3")},
	{Name: "no closing 0", In: "1\nA\n", Want: solvetest.Result{
		Stdout: "A 1\n", Stderr: "warning: the input ends without the closing 0\n"}},
	{Name: "empty", In: "", Want: solvetest.Refusal("line 1: want the number of votes, got end of input")},
	{Name: "UTF-16", In: "\xff\xfe1\x00\r\x00\n\x00", Want: solvetest.Refusal(
		`line 1: want the number of votes (0 to 10000000), got "\xff\xfe1\x00" (the input must be ASCII or UTF-8)`)},
	secondFails("3\nA A", "line 4: want a vote (A to Z), got end of input"),
	secondFails("3\nA A\n0\n", `line 5: want a vote (A to Z), got "0"`),
	badSize("-1"), badSize("10000001"), badSize("A"), badSize("1,000"), badSize("18446744073709551617"),
	badVote("AB", `"AB"`), badVote("@", `"@"`), badVote("[", `"["`), badVote("A,", `"A,"`),
	badVote("\u00a0", `"\u00a0"`),
}

func TestInputRules(t *testing.T) { problem.CheckCases(t, cases) }
func FuzzSolve(f *testing.F)      { problem.Fuzz(f, cases) }

func TestOurLimits(t *testing.T) {
	problem.CheckAnswer(t, "10000000\n"+strings.Repeat("Q ", 10_000_000)+"\n0\n", "Q 5000001\n")
}

func TestDatasetsAreStreamed(t *testing.T) {
	problem.CheckFlatAllocations(t, format(fullPolls(10)...), format(fullPolls(2000)...))
}

func TestStopsAtAFailedWrite(t *testing.T) {
	closed, w := io.Pipe()
	closed.Close()
	r := strings.NewReader(strings.Repeat("1\nA\n", 100_000))
	if err := solve(r, w); err != io.ErrClosedPipe || r.Len() == 0 {
		t.Errorf("got error %v with %d bytes unread", err, r.Len())
	}
}
