package main

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"whowins/pousse/plain"
	"whowins/shared/solvetest"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, made by changing one part of the model, which they must fail.

// A moment is all that an attempt knows during a move.
type moment struct {
	plain.Move
	mover, marker byte // whose move it is, and what gets pushed
	board         plain.Board
	earlier       []plain.Board // the board before each move so far
	colour, lines byte          // while counting: whose rows ('L') or columns ('T')
	own, other    int           // once counted: the mover's straights and the other's
	result        string        // ends the game, whatever the straights
}

// rules are the parts of an attempt. A part that is nil is done right.
type rules struct {
	read  func(*moment)      // changes the move before it is made
	push  func(*moment) bool // reports whether it has made the move in its own way
	count func(*moment) int
	judge func(*moment) // changes the counts before they are compared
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
		m := &moment{board: plain.NewBoard(g.n)}
		for turn := 0; turn < len(g.steps) && m.result == ""; turn++ {
			m.Move, m.mover, m.marker = g.steps[turn], plain.Mover(turn), plain.Mover(turn)
			m.earlier = append(m.earlier, bytes.Fields(bytes.Join(m.board, []byte(" "))))
			if matches(b.mover, m.mover) && matches(b.edge, m.Edge) {
				r.play(m, b)
			} else {
				rules{}.play(m, b)
			}
		}
		return cmp.Or(m.result, plain.Tie) + "\n"
	}
}

// play makes and judges one move.
func (r rules) play(m *moment, b branch) {
	if r.read != nil {
		r.read(m)
	}
	if (r.push == nil || !r.push(m)) && m.Line <= len(m.board) {
		m.board.Push(m.Move, m.marker)
	}
	straights := func(colour byte) (n int) {
		for _, m.lines = range []byte("LT") {
			if m.colour = colour; r.count != nil && matches(b.owner, colour) && matches(b.lines, m.lines) {
				n += r.count(m)
			} else {
				n += m.count(colour, m.board)
			}
		}
		return n
	}
	if m.own, m.other = straights(m.mover), straights(opponent(m.mover)); r.judge != nil {
		r.judge(m)
	}
	if m.own != m.other {
		m.result = string([]byte{opponent(m.mover), m.mover}[one(m.own > m.other)]) + " WINS"
	}
}

// count counts the rows, or the columns, that colour fills on any of the boards.
func (m *moment) count(colour byte, boards ...plain.Board) (n int) {
	for line := range m.board {
		n += one(slices.ContainsFunc(boards, func(b plain.Board) bool { return b.IsStraight(step(m.lines, line+1), colour) }))
	}
	return n
}

func (m *moment) right() int { return m.count(m.colour, m.board) }

// along is 1 if the pushed line is one of those being counted.
func (m *moment) along() int { return one((m.Edge == 'L' || m.Edge == 'R') == (m.lines == 'L')) }

func opponent(colour byte) byte { return 'X' + 'O' - colour }

func one(b bool) int { return map[bool]int{true: 1}[b] }

// rewriting is a wrong push for lines that match a pattern, read from the entry
// square. In the replacement, @ is the new marker.
func rewriting(pattern, replacement string) rules {
	re := regexp.MustCompile(pattern)
	return rules{push: func(m *moment) bool {
		var line []byte
		for depth := range m.board {
			line = append(line, *m.board.Square(m.Move, depth))
		}
		for depth, c := range re.ReplaceAll(line, []byte(strings.ReplaceAll(replacement, "@", string(m.marker)))) {
			*m.board.Square(m.Move, depth) = c
		}
		return re.Match(line)
	}}
}

// reversing is the slip of taking each of the given edges for its opposite.
func reversing(these string) rules {
	return rules{read: func(m *moment) { m.Edge = edges[strings.IndexByte(edges, m.Edge)^strings.Count(these, string(m.Edge))] }}
}

// digits is the slip of reading only so many digits of a line's number.
func digits(n int) rules {
	return rules{read: func(m *moment) { fmt.Sscanf(fmt.Sprintf("%.*s", n, fmt.Sprint(m.Line)), "%d", &m.Line) }}
}

// keeping is the model with a wrong number of moves. One too many is L1.
func keeping(most func(moves int) int) solvetest.Attempt {
	return func(input string) string {
		g, _ := readGame(input)
		return game{g.n, append(g.steps, step('L', 1))[:most(len(g.steps))]}.play() + "\n"
	}
}

// playingOnAfter notes a win by one of the colours, but lets a later result replace it.
func playingOnAfter(colours string, evenATie bool) solvetest.Attempt {
	return func(input string) string {
		noted := plain.Tie
		answer := rules{judge: func(m *moment) {
			if result := m.board.Result(); strings.Contains(colours, result[:1]) || evenATie {
				noted, m.own = result, m.other
			}
		}}.in(everywhere)(input)
		return strings.Replace(answer, plain.Tie, noted, 1)
	}
}

// Rules that more than one mistake uses.
var (
	countsNothing = rules{count: func(*moment) int { return 0 }}
	onlyMoverWins = rules{judge: func(m *moment) { m.other = min(m.own, m.other) }}
)

// slips are the mistakes that are wrong in whichever branch they are made. Made in
// all branches at once, they fail first on the row of caughtBy.
var slips = []struct {
	caughtBy, name string
	rules
}{
	{"x-moves-first", "pushes the other colour", rules{read: func(m *moment) { m.marker = opponent(m.mover) }}},
	{"pushes-on", "overwrites the entry square", rewriting(`^.`, "@")},
	{"empty-entry", "slides the whole line", rewriting(`^(.*).$`, "@$1")},
	{"pushes-not-drops", "drops the marker into the gap", rewriting(`^([XO]*)\.`, "${1}@")},
	{"all-slide", "slides only one marker", rewriting(`^([XO]).`, "@$1")},
	{"full-line", "a full line does not move", rewriting(`^[XO]+$`, "$0")},
	{"no-wrap-around", "a full line rotates", rewriting(`^([XO]*)([XO])$`, "$2$1")},
	{"x-moves-first", "counts no straights", countsNothing},
	{"across-the-push", "checks only the pushed line", rules{count: func(m *moment) int {
		return m.along() * one(m.board.IsStraight(m.Move, m.colour))
	}}},
	{"row-of-x", "checks only crossing lines", rules{count: func(m *moment) int { return (1 - m.along()) * m.right() }}},
	{"diagonal", "counts diagonals", rules{count: func(m *moment) int {
		whole := true // one diagonal goes with the rows, and the other with the columns
		for i, row := range m.board {
			whole = whole && row[map[byte]int{'L': i, 'T': len(row) - 1 - i}[m.lines]] == m.colour
		}
		return m.right() + one(whole)
	}}},
	{"unfilled-line", "an empty line is the mover's straight", rules{count: func(m *moment) int {
		return m.right() + one(m.colour == m.mover)*m.count('.', m.board)
	}}},
	{"two-beat-one", "asks only who has a straight", rules{count: func(m *moment) int { return min(m.right(), 1) }}},
	{"equal-straights", "counts the mover's straights twice", rules{count: func(m *moment) int {
		return m.right() * (1 + one(m.colour == m.mover))
	}}},
	{"broken-straight", "a straight counts for ever", rules{count: func(m *moment) int {
		return m.count(m.colour, append(m.earlier, m.board)...)
	}}},
	{"mover-loses", "only the mover can win", onlyMoverWins},
	{"x-moves-first", "the mover cannot win", rules{judge: func(m *moment) { m.own = min(m.own, m.other) }}},
	{"mover-loses", "the mover wins any decided game", rules{judge: func(m *moment) { m.own, m.other = one(m.own != m.other), 0 }}},
	{"equal-straights", "the mover wins on equal straights", rules{judge: func(m *moment) { m.own += one(m.own > 0 && m.own == m.other) }}},
	{"play-goes-on", "equal straights are a tie", rules{judge: func(m *moment) {
		if m.own > 0 && m.own == m.other {
			m.result = plain.Tie
		}
	}}},
	{"repeated-position", "repeating a position loses", rules{judge: func(m *moment) {
		for turn := len(m.earlier) - 2; turn >= 0; turn -= 2 {
			m.other += one(slices.EqualFunc(m.earlier[turn], m.board, bytes.Equal))
		}
	}}},
}

// mistakes returns each slip made everywhere, and the mistakes that take one form.
func mistakes() (all solvetest.Mistakes) {
	for _, slip := range slips {
		all.Add(slip.caughtBy, slip.name, slip.in(everywhere))
	}
	all.Add("no-moves", "expects a move before QUIT", keeping(func(moves int) int { return max(moves, 1) }))
	all.Add("take-turns", "X makes every move", rules{read: func(m *moment) { m.marker = 'X' }}.in(everywhere))
	all.Add("line-numbers", "numbers lines from 0", rules{read: func(m *moment) { m.Line++ }}.in(everywhere))
	all.Add("one-square", "judges before each move", keeping(func(moves int) int { return max(moves-1, 0) }))
	all.Add("from-bottom", "B is no move", rewriting(`.*`, "$0").in(branch{edge: 'B'}))
	all.Add("row-of-x", "counts only columns", countsNothing.in(branch{lines: 'L'}))
	all.Add("column-of-x", "counts only rows", countsNothing.in(branch{lines: 'T'}))
	all.Add("left-or-right", "swaps L and R", reversing("LR").in(everywhere))
	all.Add("top-or-bottom", "swaps T and B", reversing("TB").in(everywhere))
	all.Add("column-of-o", "O's columns are not counted", countsNothing.in(branch{owner: 'O', lines: 'T'}))
	all.Add("gap-stops-slide", "slides the whole line if the entry is taken", rewriting(`^([XO].*).$`, "@$1").in(everywhere))
	all.Add("moves-after-win", "plays on after a win", playingOnAfter("XO", false))
	all.Add("moves-after-o-wins", "plays on after O wins", playingOnAfter("O", false))
	all.Add("moves-after-win", "judges only at QUIT", playingOnAfter("XO", true))
	all.Add("x-loses-from-right", "O can win only on its own move", onlyMoverWins.in(branch{mover: 'X'}))
	all.Add("o-wins-from-left", "O wins only if X has no straight", rules{judge: func(m *moment) {
		if m.board.Result() == "O WINS" && min(m.own, m.other) > 0 {
			m.own = m.other
		}
	}}.in(everywhere))
	all.Add("two-digits", "reads one digit", digits(1).in(everywhere))
	all.Add("three-digits", "reads two digits", digits(2).in(everywhere))
	all.Add("largest", "has room for 70,000 moves", keeping(func(moves int) int { return min(moves, 70_000) }))
	return all
}

// inEveryBranch returns each slip in each branch where it can be made, by name, and the
// rare mistakes that have no rung because the first win of all exposes them.
func inEveryBranch() map[string]solvetest.Attempt {
	leadOfOne := rules{judge: func(m *moment) { m.own, m.other = one(m.own == m.other+1), one(m.other == m.own+1) }}
	attempts := map[string]solvetest.Attempt{
		"plays on after X wins":                    playingOnAfter("X", false),
		"needs a lead of exactly one when X moves": leadOfOne.in(branch{mover: 'X'}),
		"needs a lead of exactly one when O moves": leadOfOne.in(branch{mover: 'O'}),
	}
	for _, edge := range []byte(edges) {
		for _, limit := range []int{1, 2} { // nobody parses a move by its colour
			attempts[fmt.Sprintf("reads %d digits from %c", limit, edge)] = digits(limit).in(branch{edge: edge})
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
func TestSamplesAreSymmetric(t *testing.T)  { problem.CheckSomeSampleFails(t, inEveryBranch()) }
func TestRandomInputs(t *testing.T)         { problem.CheckRandomInputs(t, mistakes()) }
