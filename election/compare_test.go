package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"whowins/election/plain"
)

// This file compares main.go with the model, on every small input and on many large ones.

// byEveryCasting tries each way to cast the uncounted votes of a poll among A, M
// and Z. The other candidates are all alike, so B stands for them.
func byEveryCasting(winner, counted string, uncounted int) bool {
	if uncounted == 0 {
		return plain.Leader(counted) == winner
	}
	return !strings.ContainsFunc("AMZB", func(vote rune) bool { return !byEveryCasting(winner, counted+string(vote), uncounted-1) })
}

func TestEveryShortPoll(t *testing.T) {
	for polls := []string{"A", "M", "Z"}; len(polls) > 0; polls = polls[1:] {
		poll := polls[0]
		want := call(poll, byEveryCasting)
		problem.CheckAnswer(t, format(poll), want)
		if got := announce(poll); got != want {
			t.Fatalf("plain gives %q, but every casting %q, on:\n%s", got, want, format(poll))
		}
		if len(poll) < 8 {
			polls = append(polls, poll+"A", poll+"M", poll+"Z")
		}
	}
}

// randomPoll casts n votes among a few candidates, or many. One of them takes
// the given share of the votes before the rest are drawn evenly.
func randomPoll(rng *rand.Rand, n int, share float64) string {
	standing := rng.Perm(26)[:[]int{2, 3, 5, 26}[rng.IntN(4)]]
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

func fullPolls(count int) (polls []string) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range count {
		polls = append(polls, randomPoll(rng, 100, 0))
	}
	return polls
}

func TestRandomPolls(t *testing.T) {
	rng, winners, counts := rand.New(rand.NewPCG(2, 2)), map[string]bool{}, map[int]bool{}
	for i := range 3000 {
		poll := randomPoll(rng, 1+i%100, []float64{0, 0, 0.2, 0.95}[rng.IntN(4)])
		winner, counted := plain.Winner(poll)
		problem.CheckAnswer(t, format(poll), plain.Result(winner, counted)+"\n")
		winners[winner], counts[counted] = true, true
	}
	if len(winners) != 27 || len(counts) != 100 {
		t.Errorf("want every letter to win, a tie, and every count; got only %v and %v", winners, counts)
	}
}
