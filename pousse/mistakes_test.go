package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"whowins/pousse/plain"
	"whowins/shared/solvetest"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, made by changing one part of the model, which they must fail.

// A moment is all that an attempt knows just after a move.
type moment struct {
	step         plain.Move
	mover, other byte
	grid         plain.Board
	earlier      []plain.Board // the board before each move so far
}

// rules are the parts of an attempt. A part that is nil is done right.
type rules struct {
	// read returns the move that the attempt takes a written one for.
	read func(plain.Move) plain.Move
	// push makes a move.
	push func(g plain.Board, s plain.Move, marker byte)
	// count counts a colour's straights in the rows (edge 'L') or the columns ('T').
	count func(m moment, colour, edge byte) int
	// judge returns the verdict or playOn, given the mover's straights and the other's.
	judge func(m moment, own, other int) string
}

const playOn = ""

func wins(colour byte) string { return string(colour) + " WINS" }

func countRight(m moment, colour, edge byte) (n int) {
	for line := range m.grid {
		n += one(m.grid.IsStraight(step(edge, line+1), colour))
	}
	return n
}

func judgeRight(m moment, own, other int) string {
	switch {
	case own > other:
		return wins(m.mover)
	case other > own:
		return wins(m.other)
	}
	return playOn
}

// A branch is the part of a program in which a slip was made: the code for one
// colour's moves, for one edge, or for counting one colour's rows or columns. A
// field that is 0 stands for all.
type branch struct{ mover, edge, owner, lines byte }

var everywhere branch

func matches(field, value byte) bool { return field == 0 || field == value }

// in returns the attempt that follows r in one branch, and is right elsewhere.
func (r rules) in(b branch) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		m := moment{grid: plain.NewBoard(g.n)}
		for turn, s := range g.steps {
			m.step, m.mover, m.other, m.earlier = s, plain.Mover(turn), plain.Mover(turn+1), append(m.earlier, clone(m.grid))
			now := rules{}
			if matches(b.mover, m.mover) && matches(b.edge, s.Edge) {
				now = r
			}
			if verdict := now.play(m, b); verdict != playOn {
				return verdict + "\n"
			}
		}
		return plain.Tie + "\n"
	}
}

// play makes and judges one move.
func (r rules) play(m moment, b branch) string {
	if r.read != nil {
		m.step = r.read(m.step)
	}
	if r.push == nil {
		r.push = plain.Board.Push
	}
	if r.judge == nil {
		r.judge = judgeRight
	}
	straights := func(colour byte) (n int) {
		for _, edge := range []byte("LT") {
			if r.count != nil && matches(b.owner, colour) && matches(b.lines, edge) {
				n += r.count(m, colour, edge)
			} else {
				n += countRight(m, colour, edge)
			}
		}
		return n
	}
	r.push(m.grid, m.step, m.mover)
	return r.judge(m, straights(m.mover), straights(m.other))
}

// keeping is the model with a wrong list of moves.
func keeping(moves func([]plain.Move) []plain.Move) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		return game{g.n, moves(g.steps)}.play() + "\n"
	}
}

// playingOnAfter notes a win by one of the colours, but lets a later win replace it.
func playingOnAfter(colours string) solvetest.Attempt {
	return func(input string) string {
		noted := plain.Tie
		answer := rules{judge: func(m moment, own, other int) string {
			verdict := judgeRight(m, own, other)
			if verdict != playOn && strings.Contains(colours, verdict[:1]) {
				noted, verdict = verdict, playOn
			}
			return verdict
		}}.in(everywhere)(input)
		return strings.Replace(answer, plain.Tie, noted, 1)
	}
}

// reversing is the slip of taking each of the given edges for its opposite.
func reversing(these string) rules {
	return rules{read: func(s plain.Move) plain.Move {
		if strings.IndexByte(these, s.Edge) >= 0 {
			s.Edge = map[byte]byte{'L': 'R', 'R': 'L', 'T': 'B', 'B': 'T'}[s.Edge]
		}
		return s
	}}
}

// digits is the slip of reading a line's number only until it would pass a limit.
func digits(limit int) rules {
	return rules{read: func(s plain.Move) plain.Move {
		for s.Line > limit {
			s.Line /= 10
		}
		return s
	}}
}

func clone(g plain.Board) (copied plain.Board) {
	for _, row := range g {
		copied = append(copied, slices.Clone(row))
	}
	return copied
}

// firstGap returns the first empty square of the line that s enters, or nil.
func firstGap(g plain.Board, s plain.Move) *byte {
	for depth := range g {
		if square := g.Square(s, depth); *square == '.' {
			return square
		}
	}
	return nil
}

// isAlong reports whether s pushes one of the lines that edge enters.
func isAlong(s plain.Move, edge byte) bool { return (s.Edge == 'L' || s.Edge == 'R') == (edge == 'L') }

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Rules that more than one mistake uses.
var (
	countsNothing = rules{count: func(moment, byte, byte) int { return 0 }}
	onlyMoverWins = rules{judge: func(m moment, own, other int) string { return judgeRight(m, own, min(own, other)) }}
)

// slips are the mistakes that are wrong in whichever branch they are made. Made in
// all branches at once, they fail first on the row of caughtBy.
var slips = []struct {
	caughtBy, name string
	rules
}{
	{"x-moves-first", "pushes the other colour", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		g.Push(s, 'X'+'O'-marker)
	}}},
	{"pushes-on", "overwrites the entry square", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		*g.Square(s, 0) = marker
	}}},
	{"empty-entry", "slides the whole line", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		for depth := range g {
			square := g.Square(s, depth)
			*square, marker = marker, *square
		}
	}}},
	{"pushes-not-drops", "drops the marker into the gap", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		if gap := firstGap(g, s); gap != nil {
			*gap = marker
		} else {
			g.Push(s, marker)
		}
	}}},
	{"all-slide", "slides only one marker", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		if displaced := *g.Square(s, 0); displaced != '.' && len(g) > 1 {
			*g.Square(s, 1) = displaced
		}
		*g.Square(s, 0) = marker
	}}},
	{"full-line", "a full line does not move", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		if firstGap(g, s) != nil {
			g.Push(s, marker)
		}
	}}},
	{"no-wrap-around", "a full line rotates", rules{push: func(g plain.Board, s plain.Move, marker byte) {
		if firstGap(g, s) == nil {
			marker = *g.Square(s, len(g)-1)
		}
		g.Push(s, marker)
	}}},
	{"x-moves-first", "counts no straights", countsNothing},
	{"across-the-push", "checks only the pushed line", rules{count: func(m moment, colour, edge byte) int {
		return one(isAlong(m.step, edge) && m.grid.IsStraight(m.step, colour))
	}}},
	{"row-of-x", "checks only crossing lines", rules{count: func(m moment, colour, edge byte) int {
		return one(!isAlong(m.step, edge)) * countRight(m, colour, edge)
	}}},
	{"diagonal", "counts diagonals", rules{count: func(m moment, colour, edge byte) int {
		whole := true // one diagonal goes with the rows, and the other with the columns
		for i, row := range m.grid {
			whole = whole && row[map[byte]int{'L': i, 'T': len(row) - 1 - i}[edge]] == colour
		}
		return countRight(m, colour, edge) + one(whole)
	}}},
	{"unfilled-line", "an empty line is the mover's straight", rules{count: func(m moment, colour, edge byte) int {
		return countRight(m, colour, edge) + one(colour == m.mover)*countRight(m, '.', edge)
	}}},
	{"two-beat-one", "asks only who has a straight", rules{count: func(m moment, colour, edge byte) int {
		return min(countRight(m, colour, edge), 1)
	}}},
	{"equal-straights", "counts the mover's straights twice", rules{count: func(m moment, colour, edge byte) int {
		return countRight(m, colour, edge) * (1 + one(colour == m.mover))
	}}},
	{"broken-straight", "a straight counts for ever", rules{count: func(m moment, colour, edge byte) (n int) {
		for line := range m.grid {
			has := func(g plain.Board) bool { return g.IsStraight(step(edge, line+1), colour) }
			n += one(has(m.grid) || slices.ContainsFunc(m.earlier, has))
		}
		return n
	}}},
	{"mover-loses", "only the mover can win", onlyMoverWins},
	{"x-moves-first", "the mover cannot win", rules{judge: func(m moment, own, other int) string {
		return judgeRight(m, min(own, other), other)
	}}},
	{"mover-loses", "the mover wins any decided game", rules{judge: func(m moment, own, other int) string {
		return judgeRight(m, max(own, other), min(own, other))
	}}},
	{"equal-straights", "the mover wins on equal straights", rules{judge: func(m moment, own, other int) string {
		return judgeRight(m, own+one(own > 0 && own == other), other)
	}}},
	{"play-goes-on", "equal straights are a tie", rules{judge: func(m moment, own, other int) string {
		if own > 0 && own == other {
			return plain.Tie
		}
		return judgeRight(m, own, other)
	}}},
	{"repeated-position", "repeating a position loses", rules{judge: func(m moment, own, other int) string {
		for turn := len(m.earlier) - 2; turn >= 0; turn -= 2 {
			if slices.EqualFunc(m.earlier[turn], m.grid, bytes.Equal) {
				return wins(m.other)
			}
		}
		return judgeRight(m, own, other)
	}}},
}

// mistakes returns each slip made everywhere, and the mistakes that take one form.
func mistakes() (all []solvetest.Mistake) {
	for _, slip := range slips {
		all = append(all, solvetest.Mistake{CaughtBy: slip.caughtBy, Name: slip.name, Attempt: slip.in(everywhere)})
	}
	return append(all, []solvetest.Mistake{
		{CaughtBy: "left-or-right", Name: "swaps L and R", Attempt: reversing("LR").in(everywhere)},
		{CaughtBy: "top-or-bottom", Name: "swaps T and B", Attempt: reversing("TB").in(everywhere)},
		{CaughtBy: "row-of-x", Name: "counts only columns", Attempt: countsNothing.in(branch{lines: 'L'})},
		{CaughtBy: "column-of-x", Name: "counts only rows", Attempt: countsNothing.in(branch{lines: 'T'})},
		{CaughtBy: "column-of-o", Name: "O's columns are not counted", Attempt: countsNothing.in(branch{owner: 'O', lines: 'T'})},
		{CaughtBy: "from-bottom", Name: "B is no move", Attempt: rules{push: func(plain.Board, plain.Move, byte) {}}.in(branch{edge: 'B'})},
		{CaughtBy: "take-turns", Name: "X makes every move", Attempt: rules{push: func(g plain.Board, s plain.Move, _ byte) { g.Push(s, 'X') }}.in(everywhere)},
		{CaughtBy: "line-numbers", Name: "numbers lines from 0", Attempt: rules{push: func(g plain.Board, s plain.Move, marker byte) {
			if s.Line < len(g) {
				g.Push(step(s.Edge, s.Line+1), marker)
			}
		}}.in(everywhere)},
		{CaughtBy: "gap-stops-slide", Name: "slides the whole line if the entry is taken", Attempt: rules{push: func(g plain.Board, s plain.Move, marker byte) {
			for depth := 0; depth < len(g) && (depth != 1 || marker != '.'); depth++ {
				*g.Square(s, depth), marker = marker, *g.Square(s, depth)
			}
		}}.in(everywhere)},
		{CaughtBy: "x-loses-from-right", Name: "O can win only on its own move", Attempt: onlyMoverWins.in(branch{mover: 'X'})},
		{CaughtBy: "o-wins-from-left", Name: "O wins only if X has no straight", Attempt: rules{judge: func(m moment, own, other int) string {
			if verdict := judgeRight(m, own, other); verdict != wins('O') || min(own, other) == 0 {
				return verdict
			}
			return playOn
		}}.in(everywhere)},
		{CaughtBy: "two-digits", Name: "reads one digit", Attempt: digits(9).in(everywhere)},
		{CaughtBy: "three-digits", Name: "reads two digits", Attempt: digits(99).in(everywhere)},
		{CaughtBy: "moves-after-win", Name: "plays on after a win", Attempt: playingOnAfter("XO")},
		{CaughtBy: "moves-after-o-wins", Name: "plays on after O wins", Attempt: playingOnAfter("O")},
		{CaughtBy: "moves-after-win", Name: "judges only at QUIT", Attempt: func(input string) string {
			g, _ := readGame(input)
			squares := plain.NewBoard(g.n)
			for turn, s := range g.steps {
				squares.Push(s, plain.Mover(turn))
			}
			return squares.Result() + "\n"
		}},
		{CaughtBy: "no-moves", Name: "expects a move before QUIT", Attempt: keeping(func(steps []plain.Move) []plain.Move {
			if len(steps) == 0 {
				return []plain.Move{step('L', 1)}
			}
			return steps
		})},
		{CaughtBy: "one-square", Name: "judges before each move", Attempt: keeping(func(steps []plain.Move) []plain.Move {
			return steps[:max(len(steps)-1, 0)]
		})},
		{CaughtBy: "largest", Name: "has room for 70,000 moves", NeedsHugeInput: true, Attempt: keeping(func(steps []plain.Move) []plain.Move {
			return steps[:min(len(steps), 70_000)]
		})},
	}...)
}

// inEveryBranch returns each slip in each branch where it can be made, by name, and the
// rare mistakes that have no rung because the first win of all exposes them.
func inEveryBranch() map[string]solvetest.Attempt {
	leadOfOne := rules{judge: func(m moment, own, other int) string { return judgeRight(m, one(own == other+1), one(other == own+1)) }}
	attempts := map[string]solvetest.Attempt{
		"plays on after X wins":                    playingOnAfter("X"),
		"needs a lead of exactly one when X moves": leadOfOne.in(branch{mover: 'X'}),
		"needs a lead of exactly one when O moves": leadOfOne.in(branch{mover: 'O'}),
	}
	for _, edge := range []byte(edges) {
		for _, limit := range []int{9, 99} { // nobody parses a move by its colour
			attempts[fmt.Sprintf("reads no line past %d from %c", limit, edge)] = digits(limit).in(branch{edge: edge})
		}
		for _, colour := range []byte("XO") {
			pushes, when := branch{mover: colour, edge: edge}, fmt.Sprintf(" when %c pushes from %c", colour, edge)
			attempts["enters by the opposite edge"+when] = reversing(edges).in(pushes)
			for _, slip := range slips {
				attempts[slip.name+when] = slip.in(pushes)
				if lines := map[byte]string{'L': "rows", 'T': "columns"}[edge]; lines != "" && slip.count != nil {
					attempts[fmt.Sprintf("%s in %c's %s", slip.name, colour, lines)] = slip.in(branch{owner: colour, lines: edge})
				}
			}
		}
	}
	return attempts
}

func TestSamplesCatchMistakes(t *testing.T) { problem.CheckMistakes(t, mistakes()) }

func TestSamplesAreSymmetric(t *testing.T) { problem.CheckSomeSampleFails(t, inEveryBranch()) }

func TestRandomInputs(t *testing.T) { problem.CheckRandomInputs(t, mistakes()) }
