package main

import (
	"math/rand/v2"
	"testing"

	"whowins/election/plain"
)

// This file compares main.go with the plain solution, on every small input and on
// many large ones.

// byEveryCasting tries each way to cast the uncounted votes of a poll among A, M
// and Z. The other candidates are all alike, so B stands for them.
func byEveryCasting(winner, counted string, uncounted int) bool {
	if uncounted == 0 {
		return plain.Leader(counted) == winner
	}
	for _, vote := range "AMZB" {
		if !byEveryCasting(winner, counted+string(vote), uncounted-1) {
			return false
		}
	}
	return true
}

// everyPoll returns all the polls of n votes among A, M and Z.
func everyPoll(n int) (polls []string) {
	if n == 0 {
		return []string{""}
	}
	for _, shorter := range everyPoll(n - 1) {
		polls = append(polls, shorter+"A", shorter+"M", shorter+"Z")
	}
	return polls
}

func TestEveryShortPoll(t *testing.T) {
	for n := 1; n <= 8; n++ {
		for _, poll := range everyPoll(n) {
			want := call(poll, byEveryCasting)
			problem.CheckAnswer(t, format(poll), want)
			if got := announce(poll); got != want {
				t.Fatalf("plain gives %q, but every casting %q, on:\n%s", got, want, format(poll))
			}
		}
	}
}

// randomPoll casts n votes among a few candidates, or many. One of them takes
// the given share of the votes before the rest are drawn evenly.
func randomPoll(rng *rand.Rand, n int, share float64) string {
	shuffled := rng.Perm(26)
	standing := shuffled[:oneOf(rng, 2, 3, 5, 26)]
	poll := make([]byte, n)
	for i := range poll {
		candidate := standing[rng.IntN(len(standing))]
		if rng.Float64() < share {
			candidate = standing[0]
		}
		poll[i] = plain.Candidates[candidate]
	}
	return string(poll)
}

func oneOf[T any](rng *rand.Rand, choices ...T) T {
	return choices[rng.IntN(len(choices))]
}

func fullPolls(count int) (polls []string) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range count {
		polls = append(polls, randomPoll(rng, 100, 0))
	}
	return polls
}

// TestRandomPolls also checks that the polls, between them, reach every kind of end.
func TestRandomPolls(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	winners, counts, timings := map[string]bool{}, map[int]bool{}, map[string]bool{}
	for range 30 {
		for n := 1; n <= 100; n++ {
			poll := randomPoll(rng, n, oneOf(rng, 0, 0, 0.2, 0.95))
			winner, counted := plain.Winner(poll)
			problem.CheckAnswer(t, format(poll), plain.Result(winner, counted)+"\n")
			winners[winner] = true
			counts[counted] = true
			if winner != "" && n > 2 { // in a shorter poll, the earliest vote is the last
				timings[timing(counted, n)] = true
			}
		}
	}
	if len(winners) != 27 {
		t.Errorf("want every letter to win, and a tie; got only %v", winners)
	}
	if len(counts) != 100 {
		t.Errorf("want every count; got only %v", counts)
	}
	if len(timings) != 3 {
		t.Errorf("want wins at the earliest, at the last vote and between; got only %v", timings)
	}
}

// timing says how soon a poll of n votes was settled.
func timing(counted, n int) string {
	switch counted {
	case n/2 + 1:
		return "at the earliest"
	case n:
		return "at the last vote"
	}
	return "between"
}
