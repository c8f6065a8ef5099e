package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/pousse/plain"
)

// This file compares main.go with the plain solution, on every small position and
// in the steered games of planner_test.go.

// colourOf returns main.go's name for what a square of the plain solution holds.
func colourOf(square byte) colour {
	switch square {
	case 'X':
		return x
	case 'O':
		return o
	}
	return none
}

// A match is one game played on main.go's board and the plain solution's grid at once.
type match struct {
	game
	board *board
	grid  plain.Board
}

func newMatch(n int) *match { return &match{game{n: n}, newBoard(n), plain.NewBoard(n)} }

// makeMove plays on both boards, and returns the verdict if they agree on it.
func (m *match) makeMove(t *testing.T, next plain.Move) string {
	mover := plain.Mover(len(m.moves))
	m.moves = append(m.moves, next)
	m.grid.Push(next, mover)
	parsed, _ := parseMove([]byte(next.String()), m.n)
	m.board.push(parsed, colourOf(mover))
	got, want := result[m.board.judge()], m.grid.Result()
	if got != want {
		t.Fatalf("got %s, want %s, after:\n%s", got, want, m.game)
	}
	return want
}

// position returns the squares and whose turn it is, as a key for a map.
func (m *match) position() string {
	return fmt.Sprintf("%s%c", m.grid, plain.Mover(len(m.moves)))
}

// compareBoards checks every square and sum, and that the wait is a safe one.
// Play from this position is then right however it was reached.
func (m *match) compareBoards(t *testing.T) {
	sums := make([]int, 2*m.n)
	for i, square := range m.board.squares {
		row, column := i/m.n, i%m.n
		if square != colourOf(m.grid[row][column]) {
			t.Fatalf("got squares %v, want\n%s\nafter:\n%s", m.board.squares, m.grid, m.game)
		}
		sums[row] += int(square)
		sums[m.n+column] += int(square)
	}
	if !slices.Equal(m.board.sums, sums) {
		t.Fatalf("got sums %v, want %v, after:\n%s", m.board.sums, sums, m.game)
	}
	wait := m.board.wait
	largest := max(slices.Max(sums), -slices.Min(sums))
	if wait > 0 && largest+2*wait >= m.n {
		t.Fatalf("%d moves is too long to wait with sums %v, after:\n%s", wait, sums, m.game)
	}
}

func TestEveryPosition(t *testing.T) {
	for n, want := range map[int]int{1: 1, 2: 45, 3: 18_901} {
		if got := compareEveryPosition(t, n); got != want {
			t.Errorf("got %d undecided positions on a board of %d, want %d", got, n, want)
		}
	}
}

// compareEveryPosition tries every move from every undecided position, in the order
// that they are found, and returns how many there are.
func compareEveryPosition(t *testing.T, n int) int {
	seen := map[string]bool{newMatch(n).position(): true}
	openings := [][]plain.Move{nil} // one way to reach each position
	for i := 0; i < len(openings); i++ {
		for _, next := range everyMove(n) {
			m := newMatch(n)
			for _, earlier := range openings[i] {
				m.makeMove(t, earlier)
			}
			verdict := m.makeMove(t, next)
			m.compareBoards(t)
			position := m.position()
			if verdict == plain.Tie && !seen[position] {
				seen[position] = true
				openings = append(openings, m.moves)
			}
		}
	}
	return len(openings)
}

func everyMove(n int) (moves []plain.Move) {
	for line := 1; line <= n; line++ {
		for _, edge := range []byte(edges) {
			moves = append(moves, newMove(edge, line))
		}
	}
	return moves
}

// TestSteeredGames checks that the games, between them, reach every kind of end.
func TestSteeredGames(t *testing.T) {
	want := map[string]bool{
		"X WINS":                         true,
		"O WINS":                         true,
		"TIE GAME":                       true,
		"the mover loses":                true,
		"straights broken, play goes on": true,
		"won by breaking a straight":     true,
	}
	for _, edge := range edges {
		for _, win := range []string{"X wins along", "X wins across", "O wins along", "O wins across"} {
			want[fmt.Sprintf("%s a push from %c", win, edge)] = true
		}
	}
	for _, n := range []int{5, 7, 8, 9, 63, 64, 65, 100, 260} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			happened := map[string]bool{}
			for _, g := range newPlanner(n).steeredGames() {
				for _, event := range compareGame(t, g) {
					happened[event] = true
				}
			}
			if diff := cmp.Diff(want, happened); diff != "" {
				t.Errorf("outcomes reached (-want +got):\n%s", diff)
			}
		})
	}
}

func TestLongGameOnTheBigBoard(t *testing.T) {
	p := newPlanner(100)
	g := game{100, slices.Concat(p.random(70_000), p.fill('B', 'O'))}
	events := compareGame(t, g)
	if !slices.Contains(events, "O WINS") {
		t.Errorf("got %q, want a win for O", events)
	}
}

// compareGame plays g until it is decided, and returns what happened in it.
func compareGame(t *testing.T, g game) (events []string) {
	m := newMatch(g.n)
	verdict, straights := plain.Tie, 0
	for _, next := range g.moves {
		verdict = m.makeMove(t, next)
		before := straights
		straights = m.grid.Straights('X') + m.grid.Straights('O')
		if verdict != plain.Tie {
			events = append(events, m.howWon(verdict[0], straights < before)...)
			break
		}
		if straights < before {
			events = append(events, "straights broken, play goes on")
		}
	}
	m.compareBoards(t)
	problem.CheckAnswer(t, g.String(), verdict+"\n")
	return append(events, verdict)
}

// howWon describes the last move, which has decided the match.
func (m *match) howWon(winner byte, brokeAStraight bool) (events []string) {
	turn := len(m.moves) - 1
	last := m.moves[turn]
	direction := "across"
	if m.grid.IsStraight(last, winner) {
		direction = "along"
	}
	events = append(events, fmt.Sprintf("%c wins %s a push from %c", winner, direction, last.Edge))
	if winner != plain.Mover(turn) {
		events = append(events, "the mover loses")
	}
	if brokeAStraight {
		events = append(events, "won by breaking a straight")
	}
	return events
}

// TestStraightAsTheWaitEnds plays games that would be misjudged if the solution
// waited one move longer: the straight comes on the first move that it looks at.
func TestStraightAsTheWaitEnds(t *testing.T) {
	for _, n := range []int{9, 20, 33, 100} {
		p := newPlanner(n)
		for _, edge := range []byte(edges) {
			for _, winner := range []byte("XO") {
				onTime := false
				for range 5 { // now and then another line's sum cuts the last wait short
					if winsAsTheWaitEnds(t, game{n, p.sprint(edge, winner)}, winner) {
						onTime = true
					}
				}
				if !onTime {
					t.Errorf("N = %d: %c never won from %c just as a wait ended", n, winner, edge)
				}
			}
		}
	}
}

func winsAsTheWaitEnds(t *testing.T, g game, winner byte) bool {
	m := newMatch(g.n)
	verdict := plain.Tie
	var waits []int // before each move
	for _, next := range g.moves {
		waits = append(waits, m.board.wait)
		verdict = m.makeMove(t, next)
		if verdict != plain.Tie {
			break
		}
	}
	m.compareBoards(t)
	lastTwo := waits[len(waits)-2:]
	return verdict == wins(winner) && slices.Equal(lastTwo, []int{1, 0})
}
