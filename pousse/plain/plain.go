// Package plain plays Pousse just as the statement describes it, on a grid of
// letters, and counts the straights afresh after every move. Time O(N*N) a move
// at worst.
package plain

import (
	"bytes"
	"strconv"
)

// Tie is the result of a game that nobody has won.
const Tie = "TIE GAME"

// Play returns the result of a game on an n by n board.
func Play(n int, moves []Move) string {
	board := NewBoard(n)
	for turn, move := range moves {
		board.Push(move, Mover(turn))
		if result := board.Result(); result != Tie {
			return result
		}
	}
	return Tie
}

// Mover returns whose turn it is. X has turn 0.
func Mover(turn int) byte {
	if turn%2 == 0 {
		return 'X'
	}
	return 'O'
}

// A Move enters a row or a column from one edge of the board.
type Move struct {
	Edge byte // 'L', 'R', 'T' or 'B'
	Line int  // from 1 to N
}

func (m Move) String() string { return string(m.Edge) + strconv.Itoa(m.Line) }

// A Board is rows of squares. Each holds 'X', 'O' or, for a gap, '.'.
type Board [][]byte

// NewBoard returns an empty n by n board.
func NewBoard(n int) Board {
	board := make(Board, n)
	for row := range board {
		board[row] = bytes.Repeat([]byte("."), n)
	}
	return board
}

// Square returns the square that lies depth squares in from where m enters.
func (b Board) Square(m Move, depth int) *byte {
	last := len(b) - 1
	switch m.Edge {
	case 'L':
		return &b[m.Line-1][depth]
	case 'R':
		return &b[m.Line-1][last-depth]
	case 'T':
		return &b[depth][m.Line-1]
	default:
		return &b[last-depth][m.Line-1]
	}
}

// Push puts marker on the entry square. Each marker in the way slides one square
// on, until one fills a gap or falls off the far end.
func (b Board) Push(m Move, marker byte) {
	for depth := 0; depth < len(b) && marker != '.'; depth++ {
		square := b.Square(m, depth)
		*square, marker = marker, *square
	}
}

// Result returns what the game comes to if it ends on this board.
func (b Board) Result() string {
	x, o := b.Straights('X'), b.Straights('O')
	switch {
	case x > o:
		return "X WINS"
	case o > x:
		return "O WINS"
	}
	return Tie
}

// Straights counts the rows and the columns that are all of one colour.
func (b Board) Straights(colour byte) (count int) {
	for line := 1; line <= len(b); line++ {
		if b.IsStraight(Move{'L', line}, colour) {
			count++
		}
		if b.IsStraight(Move{'T', line}, colour) {
			count++
		}
	}
	return count
}

// IsStraight reports whether colour fills the line that m enters.
func (b Board) IsStraight(m Move, colour byte) bool {
	for depth := range b {
		if *b.Square(m, depth) != colour {
			return false
		}
	}
	return true
}
