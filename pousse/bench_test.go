package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"testing"
)

// plain reads with fmt.Fscan and checks every line after every move.
func plain(r io.Reader, w io.Writer) error {
	in := bufio.NewReader(r)
	var n int
	fmt.Fscan(in, &n)
	squares, verdict := newGrid(n), undecided
	for turn := 0; verdict == undecided; turn++ {
		var word string
		if _, err := fmt.Fscan(in, &word); err != nil || word == "QUIT" {
			break
		}
		line, _ := strconv.Atoi(word[1:])
		squares.push(step{word[0], line}, mover(turn))
		verdict = squares.verdict()
	}
	_, err := fmt.Fprintln(w, verdict)
	return err
}

// BenchmarkSolve plays 100,000 random moves on a board of 100.
func BenchmarkSolve(b *testing.B) {
	problem.Benchmark(b, plain, randomGame(100_000).String())
}
