package shared

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

const (
	benchCount = 100_000
	benchLimit = 1_000_000_000
)

// BenchmarkInts adds up 100,000 integers below a billion, read in several ways.
func BenchmarkInts(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	var input strings.Builder
	want := 0
	for range benchCount {
		n := rng.IntN(benchLimit)
		want += n
		fmt.Fprintln(&input, n)
	}

	measure := func(name string, open func(io.Reader) nextInt) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				next := open(strings.NewReader(input.String()))
				sum := 0
				for range benchCount {
					n, err := next()
					if err != nil {
						b.Fatal(err)
					}
					sum += n
				}
				if sum != want {
					b.Fatalf("got sum %d, want %d", sum, want)
				}
			}
		})
	}
	measure("ours", byInt)
	measure("ours, NextInt", byNextInt)
	measure("ours, arrays of 1000", byInts)
	measure("byte reader", byReadByte)
	measure("bufio.Scanner", byScanWords)
	measure("fmt.Fscan", byFscan)
}

// A nextInt gives the input's integers, one a call.
type nextInt = func() (int, error)

func byInt(r io.Reader) nextInt {
	s := NewScanner(r)
	return func() (int, error) { return s.Int("n", 0, benchLimit) }
}

func byNextInt(r io.Reader) nextInt {
	s := NewScanner(r)
	return func() (int, error) { return s.NextInt(), nil }
}

func byInts(r io.Reader) nextInt {
	s := NewScanner(r)
	row := make([]int, 1000)
	used := len(row)
	return func() (int, error) {
		if used == len(row) {
			if err := s.Ints(row, "n", 0, benchLimit); err != nil {
				return 0, err
			}
			used = 0
		}
		n := row[used]
		used++
		return n, nil
	}
}

// byReadByte is what competitors paste in. It checks nothing.
func byReadByte(r io.Reader) nextInt {
	in := bufio.NewReader(r)
	return func() (int, error) {
		n, sign := 0, 1
		c, err := in.ReadByte()
		for c < '0' || c > '9' {
			if err != nil {
				return 0, err
			}
			if c == '-' {
				sign = -1
			}
			c, err = in.ReadByte()
		}
		for '0' <= c && c <= '9' {
			n = 10*n + int(c-'0')
			c, _ = in.ReadByte()
		}
		return sign * n, nil
	}
}

func byScanWords(r io.Reader) nextInt {
	s := bufio.NewScanner(r)
	s.Split(bufio.ScanWords)
	return func() (int, error) {
		s.Scan()
		return strconv.Atoi(s.Text())
	}
}

func byFscan(r io.Reader) nextInt {
	in := bufio.NewReader(r)
	return func() (int, error) {
		var n int
		_, err := fmt.Fscan(in, &n)
		return n, err
	}
}
