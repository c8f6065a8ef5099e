package main

import (
	"slices"
	"strings"

	"whowins/shared/solvetest"
	"whowins/tricktaking/plain"
)

// This file holds the wrong code that mistakes_test.go lists. An attempt is the
// plain solution with one part changed.

// Wrong ways to give out points.

// scoring gives out points with the given function.
func scoring(points func(game) (one, two int)) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		return announce(points(g))
	}
}

func byTotalRank(g game) (one, two int) {
	for round := range len(g[0]) {
		one += rank(g[0][round])
		two += rank(g[1][round])
	}
	return one, two
}

func rank(card byte) int { return strings.IndexByte(plain.Cards, card) }

// dealtInTurn takes the cards, in the order of the input, for each player's in turn.
func dealtInTurn(g game) (one, two int) {
	cards := g[0] + g[1]
	var dealt game
	for i := 0; i < len(cards); i += 2 {
		dealt[0] += string(cards[i])
		dealt[1] += string(cards[i+1])
	}
	return dealt.points()
}

func untilEqualCards(g game) (one, two int) {
	for round := range len(g[0]) {
		if g[0][round] == g[1][round] {
			return plain.Points(g[0][:round], g[1][:round])
		}
	}
	return g.points()
}

func secondNeverScores(g game) (one, two int) {
	one, _ = g.points()
	return one, 0
}

func tieToSecond(g game) (one, two int) {
	one, two = g.points()
	if one == two {
		two++
	}
	return one, two
}

func drawsToFirst(g game) (one, two int) {
	_, two = g.points()
	return len(g[0]) - two, two
}

func drawsToSecond(g game) (one, two int) {
	one, _ = g.points()
	return one, len(g[0]) - one
}

func tieWithoutAMajority(g game) (one, two int) {
	one, two = g.points()
	if 2*max(one, two) <= len(g[0]) {
		return 0, 0
	}
	return one, two
}

// comparingObjects asks whether the scores are one object, which equal numbers are only
// up to the largest that the language caches. A tie that it misses goes to player 2.
func comparingObjects(largestCached int) solvetest.Attempt {
	return scoring(func(g game) (int, int) {
		one, two := g.points()
		if one > largestCached {
			return tieToSecond(g)
		}
		return one, two
	})
}

// confusing takes one card for another, but only in one hand: 0 or 1.
func confusing(hand int, card, other string) solvetest.Attempt {
	return scoring(func(g game) (int, int) {
		g[hand] = strings.ReplaceAll(g[hand], card, other)
		return g.points()
	})
}

// Wrong ways to read a hand.

// misreading changes each hand before play.
func misreading(read func(hand string) string) solvetest.Attempt {
	return scoring(func(g game) (int, int) {
		return plain.Points(read(g[0]), read(g[1]))
	})
}

func allButFirst(hand string) string { return hand[1:] }
func allButLast(hand string) string  { return hand[:len(hand)-1] }
func lastOnly(hand string) string    { return hand[len(hand)-1:] }

// firstHalf is the cards among the first N characters of the line, spaces included.
func firstHalf(hand string) string { return hand[:(len(hand)+1)/2] }

func sorted(hand string) string {
	cards := []byte(hand)
	slices.SortFunc(cards, func(a, b byte) int { return rank(a) - rank(b) })
	return string(cards)
}

// keeping has room for only so many cards of a hand.
func keeping(most int) solvetest.Attempt {
	return misreading(func(hand string) string { return hand[:min(len(hand), most)] })
}

// splitting has room for only so many cards of a line. As after a short fgets, it takes
// the rest of player 1's line for player 2's hand.
func splitting(most int) solvetest.Attempt {
	return scoring(func(g game) (int, int) {
		if len(g[0]) <= most {
			return g.points()
		}
		first, rest := g[0][:most], g[0][most:]
		rounds := min(len(first), len(rest))
		return plain.Points(first[:rounds], rest[:rounds])
	})
}

// replacing takes the first card of each pair for the second.
func replacing(pairs ...string) solvetest.Attempt {
	return misreading(strings.NewReplacer(pairs...).Replace)
}

// ordering ranks the cards in another order, by taking each for the card that
// truly has its place.
func ordering(order string) solvetest.Attempt {
	var pairs []string
	for place := range len(order) {
		pairs = append(pairs, string(order[place]), string(plain.Cards[place]))
	}
	return replacing(pairs...)
}

// withSeatsSwapped makes an attempt's mistake about the other player.
func withSeatsSwapped(attempt solvetest.Attempt) solvetest.Attempt {
	swapWinner := strings.NewReplacer("1", "2", "2", "1")
	return func(input string) string {
		g, _ := readGame(input)
		swapped := game{g[1], g[0]}
		return swapWinner.Replace(attempt(swapped.String()))
	}
}
