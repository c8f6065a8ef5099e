package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"whowins/tricktaking/plain"
)

// This file compares main.go with the plain solution, on every small input and on
// many large ones.

func TestEveryShortGame(t *testing.T) {
	oneCard := strings.Split(plain.Cards, "")
	var twoCards []string
	for _, first := range oneCard {
		for _, second := range oneCard {
			twoCards = append(twoCards, first+second)
		}
	}
	for _, hands := range [][]string{oneCard, twoCards} {
		for _, one := range hands {
			for _, two := range hands {
				g := game{one, two}
				problem.CheckAnswer(t, g.String(), g.play())
			}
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

// balanced deals a game in which every round is also played the other way, but for
// the last if n is odd. If n is even it is a tie, which any one miscounted round upsets.
func balanced(rng *rand.Rand, n int) game {
	half, odd := deal(rng, n/2), deal(rng, n%2)
	return game{half[0] + half[1] + odd[0], half[1] + half[0] + odd[1]}
}

func TestRandomGames(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	outcomes := map[string]bool{}
	for n := 1; n <= 1000; n++ {
		for _, g := range []game{balanced(rng, n), deal(rng, n)} {
			want := g.play()
			problem.CheckAnswer(t, g.String(), want)
			outcomes[want] = true
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the games reached only %v", outcomes)
	}
}
