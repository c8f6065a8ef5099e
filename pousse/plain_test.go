package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/pousse/plain"
	"whowins/shared/solvetest"
)

// This file reads and writes games for package plain, with no help from main.go.

const edges = "LRTB"

func newMove(edge byte, line int) plain.Move { return plain.Move{Edge: edge, Line: line} }

type game struct {
	n     int
	moves []plain.Move
}

func (g game) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, g.n)
	for _, m := range g.moves {
		fmt.Fprintln(&text, m)
	}
	return text.String() + "QUIT\n"
}

func (g game) play() string { return plain.Play(g.n, g.moves) }

// readGame returns the moves up to the first word that is not one, and whether
// that word is QUIT or the end of the input.
func readGame(input string) (g game, ok bool) {
	words := slices.Concat(solvetest.Lines(input)...)
	if len(words) == 0 {
		return game{}, false
	}
	n, err := strconv.Atoi(words[0])
	if err != nil || n < 1 || n > 1000 {
		return game{}, false
	}
	g.n = n
	for _, word := range words[1:] {
		m, isMove := readMove(word, n)
		if !isMove {
			return g, word == "QUIT"
		}
		g.moves = append(g.moves, m)
	}
	return g, true
}

func readMove(word string, n int) (m plain.Move, ok bool) {
	if !strings.Contains(edges, word[:1]) {
		return m, false
	}
	line, err := strconv.ParseUint(word[1:], 10, 16)
	if err != nil || line < 1 || int(line) > n {
		return m, false
	}
	return newMove(word[0], int(line)), true
}

// plainAnswer returns the output, and whether the input must be answered. What
// follows a deciding move need not make sense.
func plainAnswer(input string) (string, bool) {
	g, ok := readGame(input)
	verdict := g.play()
	if !ok && verdict == plain.Tie {
		return "", false
	}
	return verdict + "\n", true
}

// valid reports whether input is just as the statement describes.
func valid(input string) bool {
	g, _ := readGame(input)
	return g.String() == input && g.n <= 100
}
