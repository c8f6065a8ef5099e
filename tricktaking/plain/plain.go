// Package plain plays the card game just as the statement describes it. A hand is
// a string of cards in playing order. Time O(N).
package plain

import "strings"

// Cards lists the cards from low to high.
const Cards = "23456789JQKA"

// Beats reports whether card is higher than other.
func Beats(card, other byte) bool {
	return strings.IndexByte(Cards, card) > strings.IndexByte(Cards, other)
}

// Points returns what players 1 and 2 score with their hands. The higher card of
// a round scores a point, and equal cards score nothing.
func Points(first, second string) (one, two int) {
	for round := range len(first) {
		switch {
		case Beats(first[round], second[round]):
			one++
		case Beats(second[round], first[round]):
			two++
		}
	}
	return one, two
}

// Result says who wins, given the points of players 1 and 2.
func Result(one, two int) string {
	switch {
	case one > two:
		return "PLAYER 1 WINS"
	case two > one:
		return "PLAYER 2 WINS"
	}
	return "TIE"
}
