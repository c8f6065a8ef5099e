package main

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"whowins/pousse/plain"
	"whowins/shared/solvetest"
)

// This file holds the wrong code that mistakes_test.go lists: first for each part of
// an attempt, and then for the loop over the moves.

// Wrong ways to read a move.

// reversing takes each of the given edges for its opposite.
func reversing(these string) rules {
	opposite := map[byte]byte{'L': 'R', 'R': 'L', 'T': 'B', 'B': 'T'}
	return rules{read: func(m plain.Move) plain.Move {
		if strings.Contains(these, string(m.Edge)) {
			m.Edge = opposite[m.Edge]
		}
		return m
	}}
}

// readingDigits reads no more than so many digits of a line's number.
func readingDigits(most int) rules {
	return rules{read: func(m plain.Move) plain.Move {
		for len(strconv.Itoa(m.Line)) > most {
			m.Line /= 10
		}
		return m
	}}
}

// Wrong ways to push.

func pushNothing(plain.Board, plain.Move, byte) {}

func pushOtherColour(b plain.Board, m plain.Move, marker byte) {
	b.Push(m, opponent(marker))
}

func pushAlwaysX(b plain.Board, m plain.Move, _ byte) {
	b.Push(m, 'X')
}

func pushNextLine(b plain.Board, m plain.Move, marker byte) {
	m.Line++
	if m.Line <= len(b) {
		b.Push(m, marker)
	}
}

func overwriteEntry(b plain.Board, m plain.Move, marker byte) {
	*b.Square(m, 0) = marker
}

func slideWholeLine(b plain.Board, m plain.Move, marker byte) {
	for depth := len(b) - 1; depth > 0; depth-- {
		*b.Square(m, depth) = *b.Square(m, depth-1)
	}
	*b.Square(m, 0) = marker
}

func slidePastTheGap(b plain.Board, m plain.Move, marker byte) {
	if *b.Square(m, 0) == '.' {
		b.Push(m, marker)
	} else {
		slideWholeLine(b, m, marker)
	}
}

func slideOneMarker(b plain.Board, m plain.Move, marker byte) {
	entry := b.Square(m, 0)
	if *entry != '.' && len(b) > 1 {
		*b.Square(m, 1) = *entry
	}
	*entry = marker
}

func dropIntoGap(b plain.Board, m plain.Move, marker byte) {
	if gap := firstGap(b, m); gap != nil {
		*gap = marker
	} else {
		b.Push(m, marker)
	}
}

func leaveFullLine(b plain.Board, m plain.Move, marker byte) {
	if firstGap(b, m) != nil {
		b.Push(m, marker)
	}
}

func rotateFullLine(b plain.Board, m plain.Move, marker byte) {
	if firstGap(b, m) == nil {
		marker = *b.Square(m, len(b)-1)
	}
	b.Push(m, marker)
}

// slideAlongTheEdge steps sideways from the entry square: down for L and R, and right
// for T and B.
func slideAlongTheEdge(b plain.Board, m plain.Move, marker byte) {
	for ; m.Line <= len(b) && marker != '.'; m.Line++ {
		square := b.Square(m, 0)
		*square, marker = marker, *square
	}
}

// firstGap returns the first empty square of the line that m enters, or nil.
func firstGap(b plain.Board, m plain.Move) *byte {
	for depth := range b {
		if square := b.Square(m, depth); *square == '.' {
			return square
		}
	}
	return nil
}

// Wrong ways to count.

func countNothing(moment, byte, kind) int { return 0 }

func countPushedLine(now moment, colour byte, lines kind) int {
	if lines == kindOf(now.move) && now.board.IsStraight(now.move, colour) {
		return 1
	}
	return 0
}

func countCrossingLines(now moment, colour byte, lines kind) int {
	if lines == kindOf(now.move) {
		return 0
	}
	return countRight(now, colour, lines)
}

// countDiagonalsToo counts one diagonal with the rows, and the other with the columns.
func countDiagonalsToo(now moment, colour byte, lines kind) int {
	count := countRight(now, colour, lines)
	for i, row := range now.board {
		column := i
		if lines == columns {
			column = len(row) - 1 - i
		}
		if row[column] != colour {
			return count
		}
	}
	return count + 1
}

func countEmptyLinesToo(now moment, colour byte, lines kind) int {
	count := countRight(now, colour, lines)
	if colour == now.mover {
		count += countRight(now, '.', lines)
	}
	return count
}

// countThreeInALine takes the first three squares of a line for the whole of it.
func countThreeInALine(now moment, colour byte, lines kind) int {
	size := min(len(now.board), 3)
	now.board = now.board[:size]
	return countRight(now, colour, lines)
}

// countInMasks keeps a colour's squares of a line in 64 bits, with bit(i) for 1 << i.
func countInMasks(bit func(i int) uint64) func(moment, byte, kind) int {
	return func(now moment, colour byte, lines kind) int {
		n := len(now.board)
		full := bit(n) - 1
		count := 0
		for line := 1; line <= n; line++ {
			var mask uint64
			for depth := range n {
				if *now.board.Square(newMove(byte(lines), line), depth) == colour {
					mask |= bit(depth)
				}
			}
			if mask == full {
				count++
			}
		}
		return count
	}
}

// wrappingBit shifts as Java does, so a line of 100 seems full with 36 markers.
func wrappingBit(i int) uint64 { return 1 << (i % 64) }

// vanishingBit shifts as Go does, so a line of 100 seems full with 64 markers.
func vanishingBit(i int) uint64 { return 1 << i }

func countAtMostOne(now moment, colour byte, lines kind) int {
	return min(countRight(now, colour, lines), 1)
}

func countMoverTwice(now moment, colour byte, lines kind) int {
	count := countRight(now, colour, lines)
	if colour == now.mover {
		count *= 2
	}
	return count
}

func countBrokenStraightsToo(now moment, colour byte, lines kind) int {
	count := 0
	for line := 1; line <= len(now.board); line++ {
		hasIt := func(b plain.Board) bool { return lines.isStraight(b, line, colour) }
		if hasIt(now.board) || slices.ContainsFunc(now.earlier, hasIt) {
			count++
		}
	}
	return count
}

// Wrong ways to judge.

func onlyMoverWins(now moment, own, other int) string {
	if own > other {
		return wins(now.mover)
	}
	return playOn
}

func moverNeverWins(now moment, own, other int) string {
	if other > own {
		return wins(opponent(now.mover))
	}
	return playOn
}

func moverWinsAnyDecidedGame(now moment, own, other int) string {
	if own != other {
		return wins(now.mover)
	}
	return playOn
}

func moverWinsEqualStraights(now moment, own, other int) string {
	if own > 0 && own == other {
		return wins(now.mover)
	}
	return judgeRight(now, own, other)
}

func equalStraightsTie(now moment, own, other int) string {
	if own > 0 && own == other {
		return plain.Tie
	}
	return judgeRight(now, own, other)
}

func leadOfOneWins(now moment, own, other int) string {
	if own == other+1 || other == own+1 {
		return judgeRight(now, own, other)
	}
	return playOn
}

func oNeedsXToHaveNone(now moment, own, other int) string {
	verdict := judgeRight(now, own, other)
	if verdict == wins('O') && own > 0 && other > 0 {
		return playOn
	}
	return verdict
}

// repeatingLoses compares the board with those that the mover's earlier moves left.
func repeatingLoses(now moment, own, other int) string {
	for turn := len(now.earlier) - 2; turn >= 0; turn -= 2 {
		if slices.EqualFunc(now.earlier[turn], now.board, bytes.Equal) {
			return wins(opponent(now.mover))
		}
	}
	return judgeRight(now, own, other)
}

// Wrong loops.

// expectsAMove takes QUIT for a move, if it comes first.
func expectsAMove(input string) string {
	g, _ := readGame(input)
	if len(g.moves) == 0 {
		g.moves = append(g.moves, newMove('L', 1))
	}
	return g.play() + "\n"
}

func judgesBeforeEachMove(input string) string {
	g, _ := readGame(input)
	if len(g.moves) > 0 {
		g.moves = g.moves[:len(g.moves)-1]
	}
	return g.play() + "\n"
}

func judgesOnlyAtQuit(input string) string {
	g, _ := readGame(input)
	b := plain.NewBoard(g.n)
	for turn, m := range g.moves {
		b.Push(m, plain.Mover(turn))
	}
	return b.Result() + "\n"
}

// printsAgainAfterOWins stops when X wins, but not when O does.
func printsAgainAfterOWins(input string) string {
	g, _ := readGame(input)
	b := plain.NewBoard(g.n)
	output := ""
	for turn, m := range g.moves {
		b.Push(m, plain.Mover(turn))
		switch b.Result() {
		case "X WINS":
			return output + "X WINS\n"
		case "O WINS":
			output += "O WINS\n"
		}
	}
	if output == "" {
		return plain.Tie + "\n"
	}
	return output
}

// keeping has room for only so many moves.
func keeping(most int) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		g.moves = g.moves[:min(len(g.moves), most)]
		return g.play() + "\n"
	}
}

// playingOnAfter notes any of these results, but lets a later win replace it.
func playingOnAfter(results ...string) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		b := plain.NewBoard(g.n)
		noted := plain.Tie
		for turn, m := range g.moves {
			b.Push(m, plain.Mover(turn))
			verdict := b.Result()
			if verdict == plain.Tie {
				continue
			}
			noted = verdict
			if !slices.Contains(results, verdict) {
				break
			}
		}
		return noted + "\n"
	}
}
