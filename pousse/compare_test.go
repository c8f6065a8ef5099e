package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/pousse/plain"
)

// This file compares main.go with the model, on every small position and in
// games that are steered to a win, since random play on a big board always ties.

// letter writes one of the solution's colours as the model does.
func letter(c colour) byte { return "O.X"[c-o] }

// A match is one game played on the solution's board and the model's at once.
type match struct {
	game
	board *board
	grid  plain.Board
}

func newMatch(n int) *match { return &match{game{n: n}, newBoard(n), plain.NewBoard(n)} }

// makeMove plays on both boards, and returns the verdict if they agree on it.
func (m *match) makeMove(t *testing.T, s plain.Move) string {
	turn := len(m.steps)
	m.steps = append(m.steps, s)
	m.grid.Push(s, plain.Mover(turn))
	parsed, _ := parseMove([]byte(s.String()), m.n)
	m.board.push(parsed, []colour{x, o}[turn%2])
	got, want := result[m.board.judge()], m.grid.Result()
	if got != want {
		t.Fatalf("got %s, want %s, after:\n%s", got, want, m.game)
	}
	return want
}

// compareBoards checks every square and sum, and that the wait is a safe one.
// Play from this position is then right however it was reached.
func (m *match) compareBoards(t *testing.T) {
	sums := make([]int, 2*m.n)
	for i, square := range m.board.squares {
		row, column := i/m.n, i%m.n
		if letter(square) != m.grid[row][column] {
			t.Fatalf("got squares %v, want\n%s\nafter:\n%s", m.board.squares, m.grid, m.game)
		}
		sums[row] += int(square)
		sums[m.n+column] += int(square)
	}
	if !slices.Equal(m.board.sums, sums) {
		t.Fatalf("got sums %v, want %v, after:\n%s", m.board.sums, sums, m.game)
	}
	if wait := m.board.wait; wait > 0 && max(slices.Max(sums), -slices.Min(sums))+2*wait >= m.n {
		t.Fatalf("%d moves is too long to wait with sums %v, after:\n%s", wait, sums, m.game)
	}
}

func TestEveryPosition(t *testing.T) {
	var positions []int
	for n := 1; n <= 3; n++ {
		seen := map[string]bool{fmt.Sprintf("%sX", plain.NewBoard(n)): true}
		for queue := [][]plain.Move{nil}; len(queue) > 0; queue = queue[1:] {
			for choice := range 4 * n {
				m, verdict := newMatch(n), plain.Tie
				for _, s := range append(slices.Clip(queue[0]), step(edges[choice%4], choice/4+1)) {
					verdict = m.makeMove(t, s)
				}
				m.compareBoards(t)
				if position := fmt.Sprintf("%s%c", m.grid, plain.Mover(len(m.steps))); verdict == plain.Tie && !seen[position] {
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

// TestSteeredGames checks that the games, between them, reach every kind of end.
func TestSteeredGames(t *testing.T) {
	want := map[string]bool{
		"X WINS": true, "O WINS": true, "TIE GAME": true, "the mover loses": true,
		"straights broken, play goes on": true, "won by breaking a straight": true,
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
	if events := compareGame(t, game{100, append(p.random(70_000), p.fill('B', 'O')...)}); !slices.Contains(events, "O WINS") {
		t.Errorf("got %q, want a win for O", events)
	}
}

// compareGame plays g until it is decided, and returns what happened in it.
func compareGame(t *testing.T, g game) (events []string) {
	m, verdict, straights := newMatch(g.n), plain.Tie, 0
	for turn := 0; turn < len(g.steps) && verdict == plain.Tie; turn++ {
		verdict = m.makeMove(t, g.steps[turn])
		before := straights
		straights = m.grid.Straights('X') + m.grid.Straights('O')
		switch {
		case straights < before && verdict == plain.Tie:
			events = append(events, "straights broken, play goes on")
		case straights < before:
			events = append(events, "won by breaking a straight")
		}
	}
	m.compareBoards(t)
	problem.CheckAnswer(t, g.String(), verdict+"\n")
	if verdict != plain.Tie {
		winner, turn, direction := verdict[0], len(m.steps)-1, "across"
		if m.grid.IsStraight(g.steps[turn], winner) {
			direction = "along"
		}
		events = append(events, fmt.Sprintf("%c wins %s a push from %c", winner, direction, g.steps[turn].Edge))
		if winner != plain.Mover(turn) {
			events = append(events, "the mover loses")
		}
	}
	return append(events, verdict)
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
					onTime = winsAsTheWaitEnds(t, game{n, p.sprint(edge, winner)}, winner) || onTime
				}
				if !onTime {
					t.Errorf("N = %d: %c never won from %c just as a wait ended", n, winner, edge)
				}
			}
		}
	}
}

func winsAsTheWaitEnds(t *testing.T, g game, winner byte) bool {
	m, verdict, waits := newMatch(g.n), plain.Tie, []int{}
	for turn := 0; turn < len(g.steps) && verdict == plain.Tie; turn++ {
		waits = append(waits, m.board.wait)
		verdict = m.makeMove(t, g.steps[turn])
	}
	m.compareBoards(t)
	return verdict[0] == winner && slices.Equal(waits[len(waits)-2:], []int{1, 0})
}

// A planner makes seeded lists of moves for a board of size n. Each list assumes
// that X is to move.
type planner struct {
	*rand.Rand
	n int
}

func newPlanner(n int) planner { return planner{rand.New(rand.NewPCG(2, uint64(n))), n} }

func randomGame(moves int) game { return game{100, newPlanner(100).random(moves)} }

// steeredGames returns games made of a random opening, a plan and a sequel.
func (p planner) steeredGames() (games []game) {
	empty, sparse, full := 0, 2*p.n, 2*p.n*p.n // the lengths of the openings
	for _, length := range []int{empty, sparse, full} {
		if length == full && p.n > 100 {
			continue // too slow for the model
		}
		opening := p.random(length)
		for _, edge := range []byte(edges) {
			plans := [][]plain.Move{p.fill(edge, 'X'), p.fill(edge, 'O')}
			for _, colours := range []string{"X", "O", "XO", "OX", "XOX", "O?", "X?"} {
				plans = append(plans, p.stripes(edge, colours))
			}
			if length == full && p.n > 9 { // these games are long, so play one plan of each kind
				plans = [][]plain.Move{plans[p.IntN(2)], plans[2+p.IntN(len(plans)-2)]}
			}
			for _, plan := range plans {
				games = append(games, game{p.n, slices.Concat(opening, plan, p.sequel(edge))})
			}
		}
	}
	return games
}

func (p planner) random(count int) (steps []plain.Move) {
	for range count {
		steps = append(steps, step(edges[p.IntN(4)], 1+p.IntN(p.n)))
	}
	return steps
}

// sideways returns a random move along the line that lies depth squares in from edge.
func (p planner) sideways(edge byte, depth int) plain.Move {
	if edge == 'R' || edge == 'B' {
		depth = p.n - 1 - depth
	}
	if edge == 'L' || edge == 'R' {
		return step("TB"[p.IntN(2)], depth+1)
	}
	return step("LR"[p.IntN(2)], depth+1)
}

// fill has one colour fill a line from edge, while the other plays beside it.
func (p planner) fill(edge, colour byte) (steps []plain.Move) {
	lines := p.Perm(p.n)
	for turn := range 2 * p.n {
		line := lines[1+p.IntN(p.n-1)]
		if plain.Mover(turn) == colour {
			line = lines[0]
		}
		steps = append(steps, step(edge, line+1))
	}
	return steps
}

// stripes pushes a pattern of colours into every line from edge, so that the last
// move completes a straight of each. A '?' is either colour, and the lines take
// the patterns in turn. A player whose colour is not due plays beyond the stripes.
func (p planner) stripes(edge byte, patterns ...string) (steps []plain.Move) {
	for _, line := range p.Perm(p.n) {
		pattern := patterns[line%len(patterns)]
		for _, colour := range []byte(pattern) {
			if colour == '?' {
				colour = plain.Mover(p.IntN(2))
			}
			if plain.Mover(len(steps)) != colour {
				steps = append(steps, p.sideways(edge, len(pattern)+p.IntN(p.n-len(pattern))))
			}
			steps = append(steps, step(edge, line+1))
		}
	}
	return steps
}

// sequel is random play that, half the time, starts by breaking the outer stripe.
func (p planner) sequel(edge byte) []plain.Move {
	steps := p.random(p.n)
	if p.IntN(2) == 0 {
		steps[0] = p.sideways(edge, 0)
	}
	return steps
}

// sprint makes a straight as fast as the rules allow. Half of the second stripe
// is the loser's, with the winner's markers in front. Each of the last moves, by
// either player, pushes one of those in, and so changes the stripe's sum by 2.
func (p planner) sprint(edge, winner byte) []plain.Move {
	patterns := map[byte][]string{'X': {"?OX", "XXO"}, 'O': {"?XO", "OOX"}}
	steps := p.stripes(edge, patterns[winner]...)
	for line := 1; line <= p.n; line += 2 {
		steps = append(steps, step(edge, line))
	}
	return steps
}
