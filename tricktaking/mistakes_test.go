package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"whowins/shared/solvetest"
	"whowins/tricktaking/plain"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, made by changing one part of the model, which they must fail.

// scoring is the model with another way to give out points.
func scoring(points func(game) (one, two int)) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		return announce(points(g))
	}
}

// ordering is the model with the cards ranked in another order.
func ordering(order string) solvetest.Attempt {
	return misreading(func(hand string) string {
		return strings.Map(func(card rune) rune { return rune(plain.Cards[strings.IndexRune(order, card)]) }, hand)
	})
}

// tallying is the model with a wrong use of the rounds won and drawn.
func tallying(points func(one, two, drawn int) (int, int)) solvetest.Attempt {
	return scoring(func(g game) (int, int) {
		one, two := g.points()
		return points(one, two, len(g[0])-one-two)
	})
}

// misreading is the model with each hand changed before play.
func misreading(read func(hand string) string) solvetest.Attempt {
	return scoring(func(g game) (int, int) { return game{read(g[0]), read(g[1])}.points() })
}

// strength adds up the ranks of a hand.
func strength(hand string) (sum int) {
	for _, card := range hand {
		sum += strings.IndexRune(plain.Cards, card)
	}
	return sum
}

func mistakes() (all solvetest.Mistakes) {
	all.Add("ace-beats-king", "compares characters", ordering("23456789AJKQ"))
	all.Add("ace-beats-king", "aces are low", ordering("A23456789JQK"))
	all.Add("king-beats-queen", "compares characters, but for the ace", ordering("23456789JKQA"))
	all.Add("king-beats-queen", "court cards are equal", misreading(strings.NewReplacer("Q", "J", "K", "J").Replace))
	all.Add("every-step", "swaps jack and queen", ordering("23456789QJKA"))
	all.Add("jack-beats-nine", "a jack equals a nine", misreading(strings.NewReplacer("J", "9").Replace))
	all.Add("higher-card", "low cards win", ordering("AKQJ98765432"))
	all.Add("equal-cards", "equal cards score for player 1", tallying(func(one, two, drawn int) (int, int) { return one + drawn, two }))
	all.Add("equal-cards", "equal cards score for player 2", tallying(func(one, two, drawn int) (int, int) { return one, two + drawn }))
	all.Add("no-majority", "needs most of the rounds", tallying(func(one, two, drawn int) (int, int) {
		needed := (one+two+drawn)/2 + 1
		return one / needed, two / needed
	}))
	all.Add("rounds-not-ranks", "adds up ranks", scoring(func(g game) (int, int) { return strength(g[0]), strength(g[1]) }))
	all.Add("playing-order", "sorts the hands", misreading(func(hand string) string {
		cards := strings.Split(hand, "")
		slices.SortFunc(cards, func(a, b string) int { return strength(a) - strength(b) })
		return strings.Join(cards, "")
	}))
	all.Add("hand-by-hand", "reads a round at a time", scoring(func(g game) (int, int) {
		var dealt game
		for i, card := range g[0] + g[1] {
			dealt[i%2] += string(card)
		}
		return dealt.points()
	}))
	all.Add("last-round", "skips the last round", misreading(func(hand string) string { return hand[:len(hand)-1] }))
	all.Add("last-round", "skips the first round", misreading(func(hand string) string { return hand[1:] }))
	all.Add("most-points", "the last round decides", misreading(func(hand string) string { return hand[len(hand)-1:] }))
	all.Add("spaced-cards", "plays N characters", misreading(func(hand string) string { return hand[:(len(hand)+1)/2] }))
	all.Add("player-two", "player 2 never scores", tallying(func(one, _, _ int) (int, int) { return one, 0 }))
	all.Add("equal-points", "player 2 wins a tie", tallying(func(one, two, _ int) (int, int) { return 2 * one, 2*two + 1 }))
	all.Add("largest", "cuts lines at 1,024 bytes", misreading(func(hand string) string { return hand[:min(len(hand), 512)] }))
	return all
}

func TestSamplesCatchMistakes(t *testing.T) { problem.CheckMistakes(t, mistakes()) }
func TestRandomInputs(t *testing.T)         { problem.CheckRandomInputs(t, mistakes()) }

// TestSamplesAreSymmetric makes each mistake again with the players' seats swapped.
func TestSamplesAreSymmetric(t *testing.T) {
	attempts := map[string]solvetest.Attempt{}
	for _, m := range mistakes() {
		if m.CaughtBy != "largest" {
			attempts[m.Name+", seats swapped"] = func(input string) string {
				g, _ := readGame(input)
				return strings.NewReplacer("1", "2", "2", "1").Replace(m.Attempt(game{g[1], g[0]}.String()))
			}
		}
	}
	for player := range 2 {
		for i := range len(plain.Cards) - 1 {
			low, high := plain.Cards[i:i+1], plain.Cards[i+1:i+2]
			for _, slip := range [][2]string{{low, high}, {high, low}} {
				attempts[fmt.Sprintf("takes player %d's %s for a %s", player+1, slip[0], slip[1])] = scoring(func(g game) (int, int) {
					g[player] = strings.ReplaceAll(g[player], slip[0], slip[1])
					return g.points()
				})
			}
		}
	}
	problem.CheckSomeSampleFails(t, attempts)
}
