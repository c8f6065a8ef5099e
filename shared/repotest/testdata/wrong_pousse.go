//go:build ignore

// Wrong_pousse prints the winner of a game, but then plays on.
package main

import (
	"bufio"
	"fmt"
	"os"

	"whowins/pousse/plain"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	board := plain.NewBoard(n)
	decided := false
	for turn := 0; ; turn++ {
		var move plain.Move
		if _, err := fmt.Fscanf(in, "\n%c%d", &move.Edge, &move.Line); err != nil {
			break // at QUIT
		}
		board.Push(move, plain.Mover(turn))
		if result := board.Result(); result != plain.Tie {
			fmt.Println(result)
			decided = true
		}
	}
	if !decided {
		fmt.Println(plain.Tie)
	}
}
