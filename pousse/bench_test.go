package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"testing"

	"whowins/pousse/plain"
)

// simple reads with fmt.Fscan and checks every line after every move.
func simple(r io.Reader, w io.Writer) error {
	in := bufio.NewReader(r)
	var n int
	fmt.Fscan(in, &n)
	squares, verdict := plain.NewBoard(n), plain.Tie
	for turn := 0; verdict == plain.Tie; turn++ {
		var word string
		if _, err := fmt.Fscan(in, &word); err != nil || word == "QUIT" {
			break
		}
		line, _ := strconv.Atoi(word[1:])
		squares.Push(newMove(word[0], line), plain.Mover(turn))
		verdict = squares.Result()
	}
	_, err := fmt.Fprintln(w, verdict)
	return err
}

// BenchmarkSolve plays 100,000 random moves on a board of 100.
func BenchmarkSolve(b *testing.B) {
	problem.Benchmark(b, simple, randomGame(100_000).String())
}
