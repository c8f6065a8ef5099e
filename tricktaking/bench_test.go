package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	"whowins/tricktaking/plain"
)

// simple reads with fmt.Fscan and searches the deck for each card.
func simple(r io.Reader, w io.Writer) error {
	in := bufio.NewReader(r)
	var n, one, two int
	fmt.Fscan(in, &n)
	cards := make([]string, 2*n)
	for i := range cards {
		fmt.Fscan(in, &cards[i])
	}
	for i := range n {
		a := strings.Index(plain.Cards, cards[i])
		b := strings.Index(plain.Cards, cards[n+i])
		if a > b {
			one++
		} else if b > a {
			two++
		}
	}
	_, err := fmt.Fprint(w, announce(one, two))
	return err
}

// BenchmarkSolve plays 100,000 rounds.
func BenchmarkSolve(b *testing.B) {
	problem.Benchmark(b, simple, shuffled(100_000).String())
}
