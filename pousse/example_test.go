package main

import (
	"fmt"
	"strings"
)

func Example() {
	const n = 3
	b, player := newBoard(n), x
	var picture [n + 2]string
	for _, token := range strings.Fields("L1 L2 L1 L2 R3 L2") {
		m, _ := parseMove([]byte(token), n)
		b.push(m, player)
		picture[0] += fmt.Sprintf("%c: %-6s", ".XO"[player], token)
		for r := range n {
			for _, square := range b[0].line(r) {
				picture[1+r] += fmt.Sprintf("%c ", ".XO"[square])
			}
			picture[1+r] += "   "
		}
		picture[n+1] += fmt.Sprintf("%d - %-5d", b.straights(x), b.straights(o))
		player = opponent(player)
	}
	for _, row := range picture {
		fmt.Println(strings.TrimSpace(row))
	}
	fmt.Println(result(b.winner()))
	// Output:
	// X: L1    O: L2    X: L1    O: L2    X: R3    O: L2
	// X . .    X . .    X X .    X X .    X X .    X X .
	// . . .    O . .    O . .    O O .    O O .    O O O
	// . . .    . . .    . . .    . . .    . . X    . . X
	// 0 - 0    0 - 0    0 - 0    0 - 0    0 - 0    0 - 1
	// O WINS
}
