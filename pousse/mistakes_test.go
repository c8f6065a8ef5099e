package main

import (
	"testing"

	"whowins/shared/solvetest"
)

// This file tests the samples, not main.go. It keeps each trap as a wrong attempt,
// made by changing one part of the model, which some sample must fail.

// playing is the model with another way to push and another way to judge.
func playing(push func(grid, step, byte), judge func(history []string, g grid, s step) string) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		squares := newGrid(g.n)
		var history []string // the board before each move so far
		for turn, s := range g.steps {
			history = append(history, squares.String())
			push(squares, s, mover(turn))
			if verdict := judge(history, squares, s); verdict != undecided {
				return verdict + "\n"
			}
		}
		return undecided + "\n"
	}
}

// pushing is the model with a wrong push.
func pushing(push func(grid, step, byte)) solvetest.Attempt {
	return playing(push, func(_ []string, g grid, _ step) string { return g.verdict() })
}

// counting is the model with a wrong count of one colour's straights.
func counting(straights func(g grid, s step, colour byte) int) solvetest.Attempt {
	return playing(grid.push, func(_ []string, g grid, s step) string {
		return more(straights(g, s, 'X'), straights(g, s, 'O'))
	})
}

// judging decides from the straights of the player who moved and of the other.
func judging(judge func(own, other int) (moverWins, moverLoses bool)) solvetest.Attempt {
	return playing(grid.push, func(history []string, g grid, _ step) string {
		own, other := mover(len(history)-1), mover(len(history))
		switch wins, loses := judge(g.straights(own), g.straights(other)); {
		case wins:
			return string(own) + " WINS"
		case loses:
			return string(other) + " WINS"
		}
		return undecided
	})
}

// keeping is the model with a wrong list of moves.
func keeping(moves func([]step) []step) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		return game{g.n, moves(g.steps)}.play() + "\n"
	}
}

// misreading is the model with each move changed before it is made.
func misreading(read func(step) step) solvetest.Attempt {
	return pushing(func(g grid, s step, marker byte) { g.push(read(s), marker) })
}

// swapping is the model with two edges mistaken for each other.
func swapping(a, b byte) solvetest.Attempt {
	return misreading(func(s step) step {
		if s.edge == a || s.edge == b {
			s.edge = a + b - s.edge
		}
		return s
	})
}

func (g grid) isFull(s step) bool {
	for depth := range g {
		if *g.square(s, depth) == '.' {
			return false
		}
	}
	return true
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

func diagonals(g grid, colour byte) int {
	down, up := true, true
	for i, row := range g {
		down, up = down && row[i] == colour, up && row[len(g)-1-i] == colour
	}
	return one(down) + one(up)
}

// crossing returns an edge whose lines cross the one that s enters.
func crossing(s step) string {
	if s.edge == 'L' || s.edge == 'R' {
		return "T"
	}
	return "L"
}

var mistakes = []solvetest.Mistake{
	{CaughtBy: "one-square", Name: "O moves first", Attempt: pushing(func(g grid, s step, marker byte) {
		g.push(s, 'X'+'O'-marker)
	})},
	{CaughtBy: "no-moves", Name: "expects a move before QUIT", Attempt: keeping(func(steps []step) []step {
		if len(steps) == 0 {
			return []step{{'L', 1}}
		}
		return steps
	})},
	{CaughtBy: "left-or-right", Name: "swaps L and R", Attempt: swapping('L', 'R')},
	{CaughtBy: "top-or-bottom", Name: "swaps T and B", Attempt: swapping('T', 'B')},
	{CaughtBy: "row-of-o", Name: "overwrites the entry square", Attempt: pushing(func(g grid, s step, marker byte) {
		*g.square(s, 0) = marker
	})},
	{CaughtBy: "gap-stops-slide", Name: "slides the whole line", Attempt: pushing(func(g grid, s step, marker byte) {
		for depth := range g {
			square := g.square(s, depth)
			*square, marker = marker, *square
		}
	})},
	{CaughtBy: "pushes-not-drops", Name: "drops the marker into the gap", Attempt: pushing(func(g grid, s step, marker byte) {
		for depth := range g {
			if square := g.square(s, depth); *square == '.' {
				*square = marker
				return
			}
		}
		g.push(s, marker)
	})},
	{CaughtBy: "full-line", Name: "a full line does not move", Attempt: pushing(func(g grid, s step, marker byte) {
		if !g.isFull(s) {
			g.push(s, marker)
		}
	})},
	{CaughtBy: "no-wrap-around", Name: "a full line rotates", Attempt: pushing(func(g grid, s step, marker byte) {
		if g.isFull(s) {
			marker = *g.square(s, len(g)-1)
		}
		g.push(s, marker)
	})},
	{CaughtBy: "row-of-o", Name: "counts only columns", Attempt: counting(func(g grid, _ step, colour byte) int {
		return g.count(colour, "T")
	})},
	{CaughtBy: "across-the-push", Name: "counts only rows", Attempt: counting(func(g grid, _ step, colour byte) int {
		return g.count(colour, "L")
	})},
	{CaughtBy: "across-the-push", Name: "checks only the pushed line", Attempt: counting(func(g grid, s step, colour byte) int {
		return one(g.isStraight(s, colour))
	})},
	{CaughtBy: "row-of-o", Name: "checks only crossing lines", Attempt: counting(func(g grid, s step, colour byte) int {
		return g.count(colour, crossing(s))
	})},
	{CaughtBy: "diagonal", Name: "counts diagonals", Attempt: counting(func(g grid, _ step, colour byte) int {
		return g.straights(colour) + diagonals(g, colour)
	})},
	{CaughtBy: "falls-off", Name: "an empty line is a straight of O", Attempt: counting(func(g grid, _ step, colour byte) int {
		return g.straights(colour) + one(colour == 'O')*g.straights('.')
	})},
	{CaughtBy: "two-beat-one", Name: "asks only who has a straight", Attempt: counting(func(g grid, _ step, colour byte) int {
		return min(g.straights(colour), 1)
	})},
	{CaughtBy: "mover-loses", Name: "only the mover can win", Attempt: judging(func(own, other int) (bool, bool) {
		return own > other, false
	})},
	{CaughtBy: "mover-loses", Name: "the mover wins any decided game", Attempt: judging(func(own, other int) (bool, bool) {
		return own != other, false
	})},
	{CaughtBy: "equal-straights", Name: "the mover wins on equal straights", Attempt: judging(func(own, other int) (bool, bool) {
		return own > 0 && own >= other, other > own
	})},
	{CaughtBy: "play-goes-on", Name: "equal straights are a tie", Attempt: func(input string) string {
		over := false
		return counting(func(g grid, _ step, colour byte) int {
			over = over || g.verdict() == undecided && g.straights('X') > 0
			return one(!over) * g.straights(colour)
		})(input)
	}},
	{CaughtBy: "broken-straight", Name: "a straight counts for ever", Attempt: func(input string) string {
		made := map[byte]map[step]bool{'X': {}, 'O': {}}
		return counting(func(g grid, _ step, colour byte) int {
			for i := range 2 * len(g) {
				if s := (step{"LT"[i%2], i/2 + 1}); g.isStraight(s, colour) {
					made[colour][s] = true
				}
			}
			return len(made[colour])
		})(input)
	}},
	{CaughtBy: "repeated-position", Name: "repeating a position loses", Attempt: playing(grid.push, func(history []string, g grid, _ step) string {
		for turn := len(history) - 2; turn >= 0; turn -= 2 {
			if history[turn] == g.String() {
				return string(mover(len(history))) + " WINS"
			}
		}
		return g.verdict()
	})},
	{CaughtBy: "moves-after-win", Name: "judges only at QUIT", Attempt: func(input string) string {
		g, _ := readGame(input)
		return playing(grid.push, func(history []string, squares grid, _ step) string {
			if len(history) < len(g.steps) {
				return undecided
			}
			return squares.verdict()
		})(input)
	}},
	{CaughtBy: "one-square", Name: "judges before each move", Attempt: keeping(func(steps []step) []step {
		return steps[:max(len(steps)-1, 0)]
	})},
	{CaughtBy: "two-digits", Name: "reads one digit", Attempt: misreading(func(s step) step {
		for s.line > 9 {
			s.line /= 10
		}
		return s
	})},
	{CaughtBy: "three-digits", Name: "reads two digits", Attempt: misreading(func(s step) step {
		if s.line > 99 {
			s.line /= 10
		}
		return s
	})},
	{CaughtBy: "largest", Name: "has room for 32,767 moves", Attempt: keeping(func(steps []step) []step {
		return steps[:min(len(steps), 32_767)]
	})},
}

func TestSamplesCatchMistakes(t *testing.T) { problem.CheckMistakes(t, mistakes) }
