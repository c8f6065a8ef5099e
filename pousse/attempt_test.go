package main

import (
	"slices"

	"whowins/pousse/plain"
	"whowins/shared/solvetest"
)

// This file builds wrong attempts for mistakes_test.go. An attempt is the plain
// solution with one of its four parts changed, everywhere or in one branch.

// rules are the parts of an attempt. A part that is nil is done right.
type rules struct {
	// read returns the move that the attempt takes a written one for.
	read func(written plain.Move) plain.Move
	// push makes a move.
	push func(b plain.Board, m plain.Move, marker byte)
	// count counts a colour's straights in the rows, or in the columns.
	count func(now moment, colour byte, lines kind) int
	// judge returns the result, or playOn, given the mover's straights and the other's.
	judge func(now moment, own, other int) string
}

const playOn = ""

// A moment is all that an attempt knows just after a move.
type moment struct {
	move    plain.Move
	mover   byte
	board   plain.Board
	earlier []plain.Board // the board before each move so far
}

// A kind of line is named by an edge that enters it.
type kind byte

const (
	rows    kind = 'L'
	columns kind = 'T'
)

func kindOf(m plain.Move) kind {
	if m.Edge == 'L' || m.Edge == 'R' {
		return rows
	}
	return columns
}

// isStraight reports whether colour fills the row, or the column, with this number.
func (k kind) isStraight(b plain.Board, line int, colour byte) bool {
	return b.IsStraight(newMove(byte(k), line), colour)
}

func opponent(colour byte) byte {
	if colour == 'X' {
		return 'O'
	}
	return 'X'
}

func wins(colour byte) string { return string(colour) + " WINS" }

func countRight(now moment, colour byte, lines kind) int {
	count := 0
	for line := 1; line <= len(now.board); line++ {
		if lines.isStraight(now.board, line, colour) {
			count++
		}
	}
	return count
}

func judgeRight(now moment, own, other int) string {
	switch {
	case own > other:
		return wins(now.mover)
	case other > own:
		return wins(opponent(now.mover))
	}
	return playOn
}

// A branch is the part of a program in which a slip was made. A field that is not
// set does not narrow it.
type branch struct {
	mover, edge byte // the code for one colour's moves, or for one edge
	owner       byte // the code that counts one colour's straights
	lines       kind // the code that counts rows, or columns
}

func (b branch) makes(m plain.Move, mover byte) bool {
	return (b.mover == 0 || b.mover == mover) && (b.edge == 0 || b.edge == m.Edge)
}

func (b branch) counts(colour byte, lines kind) bool {
	return (b.owner == 0 || b.owner == colour) && (b.lines == 0 || b.lines == lines)
}

// everywhere returns the attempt that always follows r.
func (r rules) everywhere() solvetest.Attempt { return r.in(branch{}) }

// in returns the attempt that follows r in one branch, and is right elsewhere.
func (r rules) in(b branch) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		now := moment{board: plain.NewBoard(g.n)}
		for turn, m := range g.moves {
			now.move = m
			now.mover = plain.Mover(turn)
			now.earlier = append(now.earlier, copyOf(now.board))
			followed := rules{}
			if b.makes(m, now.mover) {
				followed = r
			}
			if verdict := followed.play(now, b); verdict != playOn {
				return verdict + "\n"
			}
		}
		return plain.Tie + "\n"
	}
}

// play makes and judges one move.
func (r rules) play(now moment, b branch) string {
	if r.read != nil {
		now.move = r.read(now.move)
	}
	if r.push == nil {
		r.push = plain.Board.Push
	}
	if r.judge == nil {
		r.judge = judgeRight
	}
	r.push(now.board, now.move, now.mover)
	own := r.straights(now, now.mover, b)
	other := r.straights(now, opponent(now.mover), b)
	return r.judge(now, own, other)
}

// straights adds up a colour's rows and columns.
func (r rules) straights(now moment, colour byte, b branch) int {
	total := 0
	for _, lines := range []kind{rows, columns} {
		if r.count != nil && b.counts(colour, lines) {
			total += r.count(now, colour, lines)
		} else {
			total += countRight(now, colour, lines)
		}
	}
	return total
}

func copyOf(b plain.Board) plain.Board {
	var copied plain.Board
	for _, row := range b {
		copied = append(copied, slices.Clone(row))
	}
	return copied
}
