package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

// A match is one game played on the solution's board and the model's at once.
type match struct {
	game
	board *board
	grid  grid
}

func newMatch(n int) *match { return &match{game{n: n}, newBoard(n), newGrid(n)} }

// step makes a move on both boards, and returns the verdict if they agree.
func (m *match) step(t *testing.T, s step) string {
	marker, player := mover(len(m.steps)), []byte{x, o}[len(m.steps)%2]
	m.steps = append(m.steps, s)
	m.grid.push(s, marker)
	m.board.push(move{strings.IndexByte(edges, s.edge), s.line - 1}, player)
	xs, os := m.grid.straights('X'), m.grid.straights('O')
	if m.board.straights(x) != xs || m.board.straights(o) != os || result(m.board.winner()) != more(xs, os) {
		t.Fatalf("got %d and %d straights (%s), want %d and %d, after:\n%s",
			m.board.straights(x), m.board.straights(o), result(m.board.winner()), xs, os, m.game)
	}
	return more(xs, os)
}

// compareBoards checks every square of both views, and that each remembered
// flaw is one. Play from a position is then right however it was reached.
func (m *match) compareBoards(t *testing.T) {
	for v, edge := range []byte("LT") {
		view := m.board[v]
		for i := range m.n {
			line, proven := view.line(i), view.owner[i] != none
			for k, square := range line {
				if ".XO"[square] != *m.grid.square(step{edge, i + 1}, k) {
					t.Fatalf("line %c%d is %v, want the board\n%s\nafter:\n%s", edge, i+1, line, m.grid, m.game)
				}
				proven = proven || byte(k) == view.flaw[i] && (square == none || square != line[i])
			}
			if !proven {
				t.Fatalf("line %c%d is %v, with no flaw at %d, after:\n%s", edge, i+1, line, view.flaw[i], m.game)
			}
		}
	}
}

func TestEveryPosition(t *testing.T) {
	var positions []int
	for n := 1; n <= 3; n++ {
		seen := map[string]bool{newGrid(n).String() + "X": true}
		for queue := [][]step{nil}; len(queue) > 0; queue = queue[1:] {
			for choice := range 4 * n {
				m, verdict := newMatch(n), undecided
				for _, s := range append(slices.Clip(queue[0]), step{"LRTB"[choice%4], choice/4 + 1}) {
					verdict = m.step(t, s)
				}
				m.compareBoards(t)
				if position := m.grid.String() + string(mover(len(m.steps))); verdict == undecided && !seen[position] {
					seen[position] = true
					queue = append(queue, m.steps)
				}
			}
		}
		positions = append(positions, len(seen))
	}
	if diff := cmp.Diff([]int{1, 45, 18_901}, positions); diff != "" {
		t.Errorf("undecided positions on boards of 1 to 3 (-want +got):\n%s", diff)
	}
}

func randomSteps(rng *rand.Rand, n, count int) (steps []step) {
	for range count {
		steps = append(steps, step{"LRTB"[rng.IntN(4)], 1 + rng.IntN(n)})
	}
	return steps
}

func randomGame(moves int) game {
	return game{100, randomSteps(rand.New(rand.NewPCG(1, 1)), 100, moves)}
}

// along has one colour fill a line, while the other plays beside it.
func along(rng *rand.Rand, n int, edge, colour byte) (steps []step) {
	lines := rng.Perm(n)
	for turn := range 2 * n {
		line := lines[1+rng.IntN(n-1)]
		if mover(turn) == colour {
			line = lines[0]
		}
		steps = append(steps, step{edge, line + 1})
	}
	return steps
}

// stripes pushes the same colours into every line from one edge, so that the
// last move completes a straight of each; a '?' is either colour, at random. Out
// of turn, a player makes a move parallel to the stripes and beyond them.
func stripes(rng *rand.Rand, n int, edge byte, colours string) (steps []step) {
	parallel := "TB"
	if edge == 'T' || edge == 'B' {
		parallel = "LR"
	}
	for _, line := range rng.Perm(n) {
		for _, colour := range []byte(colours) {
			if colour == '?' {
				colour = mover(rng.IntN(2))
			}
			if mover(len(steps)) != colour {
				beyond := len(colours) + rng.IntN(n-len(colours))
				if edge == 'R' || edge == 'B' {
					beyond = n - 1 - beyond
				}
				steps = append(steps, step{parallel[rng.IntN(2)], beyond + 1})
			}
			steps = append(steps, step{edge, line + 1})
		}
	}
	return steps
}

// compareGame plays steps until one decides the game, and notes what happened.
func compareGame(t *testing.T, n int, steps []step, happened map[string]bool) {
	m, verdict, level := newMatch(n), undecided, 0
	for _, s := range steps {
		before := level
		verdict, level = m.step(t, s), m.board.straights(x)
		if verdict == undecided {
			if level < before {
				happened["straights broken, play goes on"] = true
			}
			continue
		}
		winner, direction := verdict[0], "across"
		if m.grid.isStraight(s, winner) {
			direction = "along"
		}
		happened[fmt.Sprintf("%c wins %s a push from %c", winner, direction, s.edge)] = true
		if winner != mover(len(m.steps)-1) {
			happened["the mover loses"] = true
		}
		if m.board.straights(x)+m.board.straights(o) < 2*before {
			happened["won by breaking a straight"] = true
		}
		break
	}
	happened[verdict] = true
	m.compareBoards(t)
	solvetest.Check(t, solve, m.game.String(), verdict+"\n")
}

func TestSteeredGames(t *testing.T) {
	want := map[string]bool{
		"X WINS": true, "O WINS": true, "TIE GAME": true, "the mover loses": true,
		"straights broken, play goes on": true, "won by breaking a straight": true,
	}
	for _, edge := range "LRTB" {
		for _, win := range []string{"X wins along", "X wins across", "O wins along", "O wins across"} {
			want[fmt.Sprintf("%s a push from %c", win, edge)] = true
		}
	}
	for _, n := range []int{5, 7, 8, 9, 63, 64, 65, 100, 260} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			rng, happened := rand.New(rand.NewPCG(2, uint64(n))), map[string]bool{}
			openings := []int{0, 2 * n, 2 * n * n} // empty, sparse and full boards; even, so X is next
			if n > 100 {
				openings = openings[:2]
			}
			for _, opening := range openings {
				start := randomSteps(rng, n, opening)
				for _, edge := range []byte("LRTB") {
					plans := [][]step{along(rng, n, edge, 'X'), along(rng, n, edge, 'O')}
					for _, colours := range []string{"X", "O", "XO", "OX", "XOX", "O?", "X?"} {
						plans = append(plans, stripes(rng, n, edge, colours))
					}
					if opening > 2*n && n > 9 { // long games: two plans an edge
						plans = [][]step{plans[rng.IntN(2)], plans[2+rng.IntN(len(plans)-2)]}
					}
					for _, plan := range plans {
						// Half the games go on with a push along the outer stripe.
						sequel := randomSteps(rng, n, n)
						if rng.IntN(2) == 0 {
							sequel[0] = map[byte]step{'L': {'T', 1}, 'R': {'B', n}, 'T': {'R', 1}, 'B': {'L', n}}[edge]
						}
						compareGame(t, n, slices.Concat(start, plan, sequel), happened)
					}
				}
			}
			if diff := cmp.Diff(want, happened); diff != "" {
				t.Errorf("outcomes reached (-want +got):\n%s", diff)
			}
		})
	}
}
