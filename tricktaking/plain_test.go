package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/shared/solvetest"
	"whowins/tricktaking/plain"
)

// This file reads and writes games for package plain, with no help from main.go.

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
	for player, hand := range lines[1:3] {
		if len(hand) != n || slices.ContainsFunc(hand, notACard) {
			return g, false
		}
		g[player] = strings.Join(hand, "")
	}
	return g, true
}

func notACard(word string) bool {
	return len(word) != 1 || !strings.Contains(plain.Cards, word)
}

func (g game) points() (one, two int) { return plain.Points(g[0], g[1]) }
func (g game) play() string           { return announce(g.points()) }

func announce(one, two int) string { return plain.Result(one, two) + "\n" }

// plainAnswer returns the output, and whether the input must be answered.
func plainAnswer(input string) (string, bool) {
	g, ok := readGame(input)
	if !ok {
		return "", false
	}
	return g.play(), true
}

// valid reports whether input is just as the statement describes.
func valid(input string) bool {
	g, ok := readGame(input)
	return ok && g.String() == input && len(g[0]) <= 1000
}
