package main

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/election/plain"
)

// This file compares main.go with the model, on every small input and on many large ones.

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
	want := map[string]bool{"tie": true, "at the earliest": true, "between": true, "at the last vote": true}
	for _, winner := range plain.Candidates {
		want[string(winner)] = true
	}
	rng, happened := rand.New(rand.NewPCG(2, 2)), map[string]bool{}
	for i := range 3000 {
		poll := randomPoll(rng, 3+i%98, []float64{0, 0, 0.2, 0.95}[rng.IntN(4)])
		line := announce(poll)
		problem.CheckAnswer(t, format(poll), line)
		switch winner := line[:1]; line {
		case "TIE\n":
			happened["tie"] = true
		case fmt.Sprintln(winner, len(poll)/2+1):
			happened["at the earliest"] = true
		case fmt.Sprintln(winner, len(poll)):
			happened["at the last vote"] = true
		default:
			happened["between"], happened[winner] = true, true
		}
	}
	if diff := cmp.Diff(want, happened); diff != "" {
		t.Errorf("outcomes reached (-want +got):\n%s", diff)
	}
}
