package main

import (
	"bufio"
	"fmt"
	"io"
	"testing"
)

// simple reads with fmt.Fscan and looks for the top two after every vote.
func simple(r io.Reader, w io.Writer) error {
	in := bufio.NewReader(r)
	for {
		var n int
		if _, err := fmt.Fscan(in, &n); err != nil || n == 0 {
			return err
		}
		var counts [26]int
		line := "TIE"
		for i := 1; i <= n; i++ {
			var vote string
			fmt.Fscan(in, &vote)
			counts[vote[0]-'A']++
			leader, first, second := 0, 0, 0
			for c, count := range counts {
				if count > first {
					leader, first, second = c, count, first
				} else if count > second {
					second = count
				}
			}
			if line == "TIE" && first > second+n-i {
				line = fmt.Sprintf("%c %d", 'A'+leader, i)
			}
		}
		fmt.Fprintln(w, line)
	}
}

// BenchmarkSolve answers the statement's largest input: 1,500 polls of 100 votes.
func BenchmarkSolve(b *testing.B) {
	problem.Benchmark(b, simple, format(fullPolls(1500)...))
}
