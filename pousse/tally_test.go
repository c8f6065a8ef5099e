package main

import "whowins/pousse/plain"

// This file holds a wrong attempt for mistakes_test.go. It keeps counts from move to
// move, so it cannot be made from the parts in attempt_test.go.

// A staleTally counts each colour's markers in each row and column, and forgets to take
// off a marker that falls.
type staleTally struct {
	inPushedLine, inCrossingLine bool // where it forgets
	orMore                       bool // whether it tests for a straight with >=, not ==
}

// A counter names one of the counts.
type counter struct {
	lines  kind
	line   int
	colour byte
}

func (s staleTally) attempt(input string) string {
	g, _ := readGame(input)
	b := plain.NewBoard(g.n)
	fallen := map[counter]int{}
	for turn, m := range g.moves {
		mover := plain.Mover(turn)
		if firstGap(b, m) == nil {
			pushed, crossing := countersAtFarEnd(b, m)
			if s.inPushedLine {
				fallen[pushed]++
			}
			if s.inCrossingLine {
				fallen[crossing]++
			}
		}
		b.Push(m, mover)
		own := s.straights(b, fallen, mover)
		other := s.straights(b, fallen, opponent(mover))
		if verdict := judgeRight(moment{mover: mover}, own, other); verdict != playOn {
			return verdict + "\n"
		}
	}
	return plain.Tie + "\n"
}

// countersAtFarEnd returns the two counts that include the far marker of m's line.
func countersAtFarEnd(b plain.Board, m plain.Move) (pushed, crossing counter) {
	n := len(b)
	colour := *b.Square(m, n-1)
	crossingFrom := map[byte]counter{
		'L': {columns, n, colour},
		'R': {columns, 1, colour},
		'T': {rows, n, colour},
		'B': {rows, 1, colour},
	}
	return counter{kindOf(m), m.Line, colour}, crossingFrom[m.Edge]
}

func (s staleTally) straights(b plain.Board, fallen map[counter]int, colour byte) int {
	n, total := len(b), 0
	for _, lines := range []kind{rows, columns} {
		for line := 1; line <= n; line++ {
			count := fallen[counter{lines, line, colour}] + markersIn(b, newMove(byte(lines), line), colour)
			if count == n || (s.orMore && count > n) {
				total++
			}
		}
	}
	return total
}

// markersIn counts a colour's markers in the line that m enters.
func markersIn(b plain.Board, m plain.Move, colour byte) int {
	count := 0
	for depth := range b {
		if *b.Square(m, depth) == colour {
			count++
		}
	}
	return count
}
