package main

import (
	"math/rand/v2"
	"slices"

	"whowins/pousse/plain"
)

// This file makes games that are steered to a win, since random play on a big board always ties.

// A planner makes seeded lists of moves for a board of size n. Each list assumes
// that X is to move.
type planner struct {
	*rand.Rand
	n int
}

func newPlanner(n int) planner {
	return planner{rand.New(rand.NewPCG(2, uint64(n))), n}
}

func randomGame(moves int) game { return game{100, newPlanner(100).random(moves)} }

// steeredGames returns games made of a random opening, a plan and a sequel.
func (p planner) steeredGames() (games []game) {
	empty, sparse, full := 0, 2*p.n, 2*p.n*p.n // the lengths of the openings
	for _, length := range []int{empty, sparse, full} {
		if length == full && p.n > 100 {
			continue // too slow for the plain solution
		}
		opening := p.random(length)
		for _, edge := range []byte(edges) {
			fills := [][]plain.Move{p.fill(edge, 'X'), p.fill(edge, 'O')}
			var stripes [][]plain.Move
			for _, colours := range []string{"X", "O", "XO", "OX", "XOX", "O?", "X?"} {
				stripes = append(stripes, p.stripes(edge, colours))
			}
			plans := slices.Concat(fills, stripes)
			if length == full && p.n > 9 { // these games are long, so play one plan of each kind
				plans = [][]plain.Move{p.oneOf(fills), p.oneOf(stripes)}
			}
			for _, plan := range plans {
				games = append(games, game{p.n, slices.Concat(opening, plan, p.sequel(edge))})
			}
		}
	}
	return games
}

func (p planner) oneOf(plans [][]plain.Move) []plain.Move { return plans[p.IntN(len(plans))] }

// letter returns one of the letters at random.
func (p planner) letter(letters string) byte { return letters[p.IntN(len(letters))] }

func (p planner) random(count int) (moves []plain.Move) {
	for range count {
		moves = append(moves, newMove(p.letter(edges), 1+p.IntN(p.n)))
	}
	return moves
}

// sideways returns a random move along the line that lies depth squares in from edge.
func (p planner) sideways(edge byte, depth int) plain.Move {
	if edge == 'R' || edge == 'B' {
		depth = p.n - 1 - depth
	}
	if edge == 'L' || edge == 'R' {
		return newMove(p.letter("TB"), depth+1)
	}
	return newMove(p.letter("LR"), depth+1)
}

// fill has one colour fill a line from edge, while the other plays beside it.
func (p planner) fill(edge, colour byte) (moves []plain.Move) {
	lines := p.Perm(p.n)
	filled, others := lines[0], lines[1:]
	for turn := range 2 * p.n {
		line := others[p.IntN(len(others))]
		if plain.Mover(turn) == colour {
			line = filled
		}
		moves = append(moves, newMove(edge, line+1))
	}
	return moves
}

// stripes pushes a pattern of colours into every line from edge, so that the last
// move completes a straight of each. A '?' is either colour, and the lines take
// the patterns in turn. A player whose colour is not due plays beyond the stripes.
func (p planner) stripes(edge byte, patterns ...string) (moves []plain.Move) {
	for _, line := range p.Perm(p.n) {
		pattern := patterns[line%len(patterns)]
		for _, colour := range []byte(pattern) {
			if colour == '?' {
				colour = p.letter("XO")
			}
			if plain.Mover(len(moves)) != colour {
				beyond := len(pattern) + p.IntN(p.n-len(pattern))
				moves = append(moves, p.sideways(edge, beyond))
			}
			moves = append(moves, newMove(edge, line+1))
		}
	}
	return moves
}

// sequel is random play that, half the time, starts by breaking the outer stripe.
func (p planner) sequel(edge byte) []plain.Move {
	moves := p.random(p.n)
	if p.IntN(2) == 0 {
		moves[0] = p.sideways(edge, 0)
	}
	return moves
}

// sprint makes a straight as fast as the rules allow. Half of the second stripe
// is the loser's, with the winner's markers in front. Each of the last moves, by
// either player, pushes one of those in, and so changes the stripe's sum by 2.
func (p planner) sprint(edge, winner byte) []plain.Move {
	patterns := []string{"?OX", "XXO"}
	if winner == 'O' {
		patterns = []string{"?XO", "OOX"}
	}
	moves := p.stripes(edge, patterns...)
	for line := 1; line <= p.n; line += 2 {
		moves = append(moves, newMove(edge, line))
	}
	return moves
}
