package main

import (
	"slices"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

type answer = func(input string) string

// scoring is the model with another way to give out points.
func scoring(points func(game) (one, two int)) answer {
	return func(input string) string {
		g, _ := readGame(input)
		return announce(points(g))
	}
}

func ordering(order string) answer {
	return scoring(func(g game) (int, int) { return g.points(order) })
}

// tallying is the model with a wrong use of the rounds won and drawn.
func tallying(points func(one, two, drawn int) (int, int)) answer {
	return scoring(func(g game) (int, int) {
		one, two := g.points(deck)
		return points(one, two, len(g[0])-one-two)
	})
}

// misreading is the model with each hand changed before play.
func misreading(read func(hand string) string) answer {
	return scoring(func(g game) (int, int) { return game{read(g[0]), read(g[1])}.points(deck) })
}

func strength(hand string) (sum int) {
	for _, card := range hand {
		sum += strings.IndexRune(deck, card)
	}
	return sum
}

var mistakes = []solvetest.Mistake{
	{CaughtBy: "ace-beats-king", Name: "compares characters", Answer: ordering("23456789AJKQ")},
	{CaughtBy: "ace-beats-king", Name: "aces are low", Answer: ordering("A23456789JQK")},
	{CaughtBy: "king-beats-queen", Name: "compares characters, but for the ace", Answer: ordering("23456789JKQA")},
	{CaughtBy: "king-beats-queen", Name: "court cards are equal", Answer: misreading(strings.NewReplacer("Q", "J", "K", "J").Replace)},
	{CaughtBy: "every-step", Name: "swaps jack and queen", Answer: ordering("23456789QJKA")},
	{CaughtBy: "every-step", Name: "a jack equals a nine", Answer: misreading(strings.NewReplacer("J", "9").Replace)},
	{CaughtBy: "every-step", Name: "low cards win", Answer: ordering("AKQJ98765432")},
	{CaughtBy: "equal-cards", Name: "equal cards score for player 1", Answer: tallying(func(one, two, drawn int) (int, int) {
		return one + drawn, two
	})},
	{CaughtBy: "equal-cards", Name: "equal cards score for player 2", Answer: tallying(func(one, two, drawn int) (int, int) {
		return one, two + drawn
	})},
	{CaughtBy: "no-majority", Name: "needs most of the rounds", Answer: tallying(func(one, two, drawn int) (int, int) {
		needed := (one+two+drawn)/2 + 1
		return one / needed, two / needed
	})},
	{CaughtBy: "rounds-not-ranks", Name: "adds up ranks", Answer: scoring(func(g game) (int, int) {
		return strength(g[0]), strength(g[1])
	})},
	{CaughtBy: "playing-order", Name: "sorts the hands", Answer: misreading(func(hand string) string {
		cards := strings.Split(hand, "")
		slices.SortFunc(cards, func(a, b string) int { return strength(a) - strength(b) })
		return strings.Join(cards, "")
	})},
	{CaughtBy: "hand-by-hand", Name: "reads a round at a time", Answer: scoring(func(g game) (int, int) {
		var dealt game
		for i, card := range g[0] + g[1] {
			dealt[i%2] += string(card)
		}
		return dealt.points(deck)
	})},
	{CaughtBy: "largest", Name: "skips the last round", Answer: misreading(func(hand string) string {
		return hand[:len(hand)-1]
	})},
	{CaughtBy: "largest", Name: "cuts lines at 1,024 bytes", Answer: misreading(func(hand string) string {
		return hand[:min(len(hand), 512)]
	})},
}

func TestSamplesCatchMistakes(t *testing.T) { solvetest.Mistakes(t, mistakes) }
