package main

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/shared/solvetest"
)

// This file is the statement played out literally. It uses nothing from main.go.

const edges = "LRTB"

// A step is a move as the statement writes it: "L" and 1, say.
type step struct {
	edge byte
	line int
}

func (s step) String() string { return string(s.edge) + strconv.Itoa(s.line) }

type game struct {
	n     int
	steps []step
}

func (g game) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, g.n)
	for _, s := range g.steps {
		fmt.Fprintln(&text, s)
	}
	return text.String() + "QUIT\n"
}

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
		line, err := strconv.ParseUint(word[1:], 10, 16)
		if err != nil || line < 1 || int(line) > n || !strings.Contains(edges, word[:1]) {
			return g, word == "QUIT"
		}
		g.steps = append(g.steps, step{word[0], int(line)})
	}
	return g, true
}

// A grid is rows of 'X', 'O' and '.'.
type grid [][]byte

func newGrid(n int) grid {
	g := make(grid, n)
	for r := range g {
		g[r] = bytes.Repeat([]byte("."), n)
	}
	return g
}

func (g grid) String() string { return string(bytes.Join(g, []byte("\n"))) }

// square returns the square that lies depth squares in from where s enters.
func (g grid) square(s step, depth int) *byte {
	switch last := len(g) - 1; s.edge {
	case 'L':
		return &g[s.line-1][depth]
	case 'R':
		return &g[s.line-1][last-depth]
	case 'T':
		return &g[depth][s.line-1]
	default:
		return &g[last-depth][s.line-1]
	}
}

func (g grid) push(s step, marker byte) {
	for depth := 0; depth < len(g) && marker != '.'; depth++ {
		square := g.square(s, depth)
		*square, marker = marker, *square
	}
}

// isStraight reports whether the line that s enters is all one colour.
func (g grid) isStraight(s step, colour byte) bool {
	for depth := range g {
		if *g.square(s, depth) != colour {
			return false
		}
	}
	return true
}

// count counts a colour's straights among the lines that the edges enter.
func (g grid) count(colour byte, edges string) (straights int) {
	for _, edge := range []byte(edges) {
		for line := 1; line <= len(g); line++ {
			if g.isStraight(step{edge, line}, colour) {
				straights++
			}
		}
	}
	return straights
}

func (g grid) straights(colour byte) int { return g.count(colour, "LT") }

func (g grid) verdict() string { return more(g.straights('X'), g.straights('O')) }

const undecided = "TIE GAME"

func more(xs, os int) string {
	switch {
	case xs > os:
		return "X WINS"
	case os > xs:
		return "O WINS"
	}
	return undecided
}

// mover returns the colour that makes a move, counting moves from 0.
func mover(turn int) byte { return "XO"[turn%2] }

func (g game) play() string {
	squares := newGrid(g.n)
	for turn, s := range g.steps {
		squares.push(s, mover(turn))
		if verdict := squares.verdict(); verdict != undecided {
			return verdict
		}
	}
	return undecided
}

func model(input string) (string, bool) {
	g, ok := readGame(input)
	if verdict := g.play(); ok || verdict != undecided {
		return verdict + "\n", true
	}
	return "", false
}

// valid reports whether input is just as the statement describes.
func valid(input string) bool {
	g, _ := readGame(input)
	return g.String() == input && g.n <= 100
}
