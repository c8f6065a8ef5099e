package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/shared/solvetest"
)

// This file is the statement played out literally. It uses nothing from main.go.

const deck = "23456789JQKA"

// A game is each player's cards, a letter a round.
type game [2]string

func (g game) String() string {
	return fmt.Sprintln(len(g[0])) + solvetest.Spaced(g[0]) + solvetest.Spaced(g[1])
}

func readGame(input string) (g game, ok bool) {
	lines := solvetest.Lines(input)
	if len(lines) == 0 {
		return g, false
	}
	if first := lines[0]; len(first) > 1 { // player 1's cards follow N on its line
		lines = append([][]string{first[:1], first[1:]}, lines[1:]...)
	}
	n, err := strconv.Atoi(lines[0][0])
	if err != nil || len(lines) < 3 {
		return g, false
	}
	notACard := func(word string) bool { return len(word) != 1 || !strings.Contains(deck, word) }
	for player, hand := range lines[1:3] {
		if len(hand) != n || slices.ContainsFunc(hand, notACard) {
			return g, false
		}
		g[player] = strings.Join(hand, "")
	}
	return g, true
}

// beats reports whether a card comes after another in order.
func beats(card, other byte, order string) bool {
	_, higher, _ := strings.Cut(order, string(other))
	return strings.Contains(higher, string(card))
}

func (g game) points(order string) (one, two int) {
	for round := range len(g[0]) {
		if beats(g[0][round], g[1][round], order) {
			one++
		}
		if beats(g[1][round], g[0][round], order) {
			two++
		}
	}
	return one, two
}

func announce(one, two int) string {
	if one == two {
		return "TIE\n"
	}
	if one > two {
		return "PLAYER 1 WINS\n"
	}
	return "PLAYER 2 WINS\n"
}

func (g game) play() string { return announce(g.points(deck)) }

func model(input string) (string, bool) {
	if g, ok := readGame(input); ok {
		return g.play(), true
	}
	return "", false
}

// valid reports whether input is just as the statement describes.
func valid(input string) bool {
	g, ok := readGame(input)
	return ok && g.String() == input && len(g[0]) <= 1000
}
