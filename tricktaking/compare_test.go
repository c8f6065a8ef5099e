package main

import (
	"math/rand/v2"
	"testing"

	"whowins/tricktaking/plain"
)

// This file compares main.go with the model, on every small input and on many large ones.

func TestEveryShortGame(t *testing.T) {
	for i := range 12 * 12 * 12 * 12 {
		card := func(place int) string { return string(plain.Cards[i/place%12]) }
		for _, g := range []game{{card(1), card(12)}, {card(1) + card(144), card(12) + card(1728)}} {
			problem.CheckAnswer(t, g.String(), g.play())
		}
	}
}

func deal(rng *rand.Rand, n int) (g game) {
	for player := range g {
		hand := make([]byte, n)
		for i := range hand {
			hand[i] = plain.Cards[rng.IntN(len(plain.Cards))]
		}
		g[player] = string(hand)
	}
	return g
}

func shuffled(n int) game { return deal(rand.New(rand.NewPCG(1, 1)), n) }

func TestRandomGames(t *testing.T) {
	rng, outcomes := rand.New(rand.NewPCG(2, 2)), map[string]bool{}
	for n := 1; n <= 1000; n++ {
		// The second game plays each round both ways, so that one miscounted
		// round anywhere changes its result.
		half, odd := deal(rng, n/2), deal(rng, n%2)
		for _, g := range []game{deal(rng, n), {half[0] + half[1] + odd[0], half[1] + half[0] + odd[1]}} {
			want := g.play()
			problem.CheckAnswer(t, g.String(), want)
			outcomes[want] = true
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the games reached only %v", outcomes)
	}
}
