//go:build ignore
// +build ignore

// Random_input prints game number K, for run_samples.sh -r. The same K always
// gives the same game. Blind play seldom reaches an interesting end, so small
// games are picked for their straights, and big ones are steered to a win.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	k, err := strconv.Atoi(strings.Join(os.Args[1:], " "))
	if err != nil || k < 1 {
		fmt.Fprintln(os.Stderr, "usage: go run random_input.go K, where K is 1 or more")
		os.Exit(2)
	}
	rng := rand.New(rand.NewSource(int64(k)))
	var g *game
	switch {
	case k == 1:
		g = newGame(1)
	case k >= 50 && k%10 == 0:
		g = steered(rng, 10+(k-50)/5)
	default:
		g = picked(rng, k)
	}
	if k > 1 {
		varyEnding(rng, g)
	}
	fmt.Println(g.n)
	for _, m := range g.moves {
		fmt.Printf("%c%d\n", m.edge, m.line+1)
	}
	fmt.Println("QUIT")
}

// varyEnding leaves three games in five as they are.
func varyEnding(rng *rand.Rand, g *game) {
	switch rng.Intn(5) {
	case 0: // stop one move short, which makes a tie
		g.moves = g.moves[:len(g.moves)-1]
	case 1: // play on, which must not count
		for i := 0; i < 3; i++ {
			g.push(randomMove(rng, g.n))
		}
	}
}

// picked plays some short games on a small board, and returns the one that had
// the most straights at once. Two against one takes thousands of tries.
func picked(rng *rand.Rand, k int) (best *game) {
	n := oneOf(rng, 1, 2, 2, 3, 3, 3, 3, 3, 4, 5)
	tries := oneOf(rng, 1, 20, 400, 4000)
	if n != 3 {
		tries = 1 + tries/20
	}
	length := 15
	if k > 200 {
		length = 4 * n * n
	}
	most := -1
	for ; tries > 0; tries-- {
		g := newGame(n)
		for len(g.moves) < length {
			g.push(randomMove(rng, n))
			x, o := g.straights()
			if x+o > most {
				best, most = g, x+o
			}
			if x != o {
				break
			}
		}
	}
	return best
}

// steered has one player fill a line, along it or across it, while the other plays
// at random. It stops soon after 2n moves, so that a slow but right solution keeps up.
func steered(rng *rand.Rand, n int) *game {
	if n > 100 {
		n = oneOf(rng, 100, 6+rng.Intn(95))
	}
	g := newGame(n)
	hero := byte(oneOf(rng, 'X', 'O'))
	across := rng.Intn(2) == 0
	m := randomMove(rng, n)
	for len(g.moves) < 5*n/2 {
		x, o := g.straights()
		if x != o {
			break
		}
		if g.mover() != hero {
			g.push(randomMove(rng, n))
			continue
		}
		if across && x == 0 { // with no straight yet, some entry square is still to be won
			for *g.square(m, 0) == hero {
				m.line = rng.Intn(n)
			}
		}
		g.push(m)
	}
	return g
}

func oneOf(rng *rand.Rand, choices ...int) int {
	return choices[rng.Intn(len(choices))]
}

// The rules are written out again here, as this file is built alone.

type move struct {
	edge byte // 'L', 'R', 'T' or 'B'
	line int  // from 0
}

func randomMove(rng *rand.Rand, n int) move {
	edge := byte(oneOf(rng, 'L', 'R', 'T', 'B'))
	return move{edge, rng.Intn(n)}
}

type game struct {
	n       int
	squares []byte // row after row, with 0 for a gap
	moves   []move
}

func newGame(n int) *game { return &game{n: n, squares: make([]byte, n*n)} }

func (g *game) mover() byte {
	if len(g.moves)%2 == 0 {
		return 'X'
	}
	return 'O'
}

// square returns the square that lies depth squares in from where m enters.
func (g *game) square(m move, depth int) *byte {
	if m.edge == 'R' || m.edge == 'B' {
		depth = g.n - 1 - depth
	}
	if m.edge == 'L' || m.edge == 'R' {
		return &g.squares[m.line*g.n+depth]
	}
	return &g.squares[depth*g.n+m.line]
}

func (g *game) push(m move) {
	marker := g.mover()
	for depth := 0; depth < g.n && marker != 0; depth++ {
		square := g.square(m, depth)
		*square, marker = marker, *square
	}
	g.moves = append(g.moves, m)
}

func (g *game) straights() (x, o int) {
	for line := 0; line < g.n; line++ {
		for _, m := range []move{{'L', line}, {'T', line}} {
			switch g.owner(m) {
			case 'X':
				x++
			case 'O':
				o++
			}
		}
	}
	return x, o
}

// owner returns the colour that fills the line that m enters, or 0.
func (g *game) owner(m move) byte {
	first := *g.square(m, 0)
	for depth := 1; depth < g.n; depth++ {
		if *g.square(m, depth) != first {
			return 0
		}
	}
	return first
}
