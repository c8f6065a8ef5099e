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
	switch ending := rng.Intn(5); {
	case k > 1 && ending == 0: // stop one move short, which makes a tie
		g.moves = g.moves[:len(g.moves)-1]
	case k > 1 && ending == 1: // play on, which must not count
		for i := 0; i < 3; i++ {
			g.pushAtRandom(rng)
		}
	}
	fmt.Println(g.n)
	for _, m := range g.moves {
		fmt.Printf("%c%d\n", "LRTB"[m.edge], m.line+1)
	}
	fmt.Println("QUIT")
}

// picked plays some short games on a small board, and returns the one that had
// the most straights at once. Two against one takes thousands of tries.
func picked(rng *rand.Rand, k int) (best *game) {
	n, length := []int{1, 2, 2, 3, 3, 3, 3, 3, 4, 5}[rng.Intn(10)], 15
	tries := []int{1, 20, 400, 4000}[rng.Intn(4)]
	if n != 3 {
		tries = 1 + tries/20
	}
	if k > 200 {
		length = 4 * n * n
	}
	most := -1
	for ; tries > 0; tries-- {
		g := newGame(n)
		for over := false; !over && len(g.moves) < length; {
			g.pushAtRandom(rng)
			x, o := g.straights()
			if over = x != o; x+o > most {
				best, most = g, x+o
			}
		}
	}
	return best
}

// steered has one player fill a line, along it or across it, while the other plays
// at random. It stops soon after 2n moves, so that a slow but right solution keeps up.
func steered(rng *rand.Rand, n int) *game {
	if n > 100 {
		n = []int{100, 6 + rng.Intn(95)}[rng.Intn(2)]
	}
	g, hero, across := newGame(n), rng.Intn(2), rng.Intn(2) == 0
	m := move{rng.Intn(4), rng.Intn(n)}
	for x, o := 0, 0; x == o && len(g.moves) < 5*n/2; x, o = g.straights() {
		if len(g.moves)%2 != hero {
			g.pushAtRandom(rng)
			continue
		}
		for across && *g.square(m, 0) == "XO"[hero] && x == 0 { // find a square still to be won
			m.line = rng.Intn(n)
		}
		g.push(m)
	}
	return g
}

type move struct{ edge, line int } // an index into "LRTB", and a line from 0

type game struct {
	n       int
	squares []byte
	moves   []move
}

func newGame(n int) *game { return &game{n: n, squares: make([]byte, n*n)} }

// square returns the square that lies depth squares in from where m enters.
func (g *game) square(m move, depth int) *byte {
	n, far := g.n, g.n-1-depth
	return &g.squares[[4]int{m.line*n + depth, m.line*n + far, depth*n + m.line, far*n + m.line}[m.edge]]
}

func (g *game) pushAtRandom(rng *rand.Rand) { g.push(move{rng.Intn(4), rng.Intn(g.n)}) }

func (g *game) push(m move) {
	for depth, marker := 0, "XO"[len(g.moves)%2]; depth < g.n && marker != 0; depth++ {
		square := g.square(m, depth)
		*square, marker = marker, *square
	}
	g.moves = append(g.moves, m)
}

func (g *game) straights() (x, o int) {
	for i := 0; i < 2*g.n; i++ {
		m, depth := move{i % 2 * 2, i / 2}, 1 // rows from the left, columns from the top
		first := *g.square(m, 0)
		for depth < g.n && *g.square(m, depth) == first {
			depth++
		}
		if depth == g.n && first == 'X' {
			x++
		} else if depth == g.n && first == 'O' {
			o++
		}
	}
	return x, o
}
