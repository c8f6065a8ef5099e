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

// BenchmarkInts adds up 100,000 integers below a billion, read in several ways.
func BenchmarkInts(b *testing.B) {
	const count, limit = 100_000, 1_000_000_000
	rng := rand.New(rand.NewPCG(1, 1))
	var input strings.Builder
	want := 0
	for range count {
		n := rng.IntN(limit)
		want += n
		fmt.Fprintln(&input, n)
	}

	type next = func() (int, error)
	measure := func(name string, open func(io.Reader) next) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read, sum := open(strings.NewReader(input.String())), 0
				for range count {
					n, err := read()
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
	measure("ours", func(r io.Reader) next {
		s := NewScanner(r)
		return func() (int, error) { return s.Int("n", 0, limit) }
	})
	measure("ours, NextInt", func(r io.Reader) next {
		s := NewScanner(r)
		return func() (int, error) { return s.NextInt(), nil }
	})
	measure("ours, arrays of 1000", func(r io.Reader) next {
		s, row, i := NewScanner(r), make([]int, 1000), 999
		return func() (n int, err error) {
			if i++; i == len(row) {
				i, err = 0, s.Ints(row, "n", 0, limit)
			}
			return row[i], err
		}
	})
	// The byte reader is what competitors paste in. It checks nothing.
	measure("byte reader", func(r io.Reader) next {
		in := bufio.NewReader(r)
		return func() (int, error) {
			n, sign := 0, 1
			c, err := in.ReadByte()
			for ; err == nil && (c < '0' || c > '9'); c, err = in.ReadByte() {
				if c == '-' {
					sign = -1
				}
			}
			for ; '0' <= c && c <= '9'; c, _ = in.ReadByte() {
				n = 10*n + int(c-'0')
			}
			return sign * n, err
		}
	})
	measure("bufio.Scanner", func(r io.Reader) next {
		s := bufio.NewScanner(r)
		s.Split(bufio.ScanWords)
		return func() (int, error) { s.Scan(); return strconv.Atoi(s.Text()) }
	})
	measure("fmt.Fscan", func(r io.Reader) next {
		in := bufio.NewReader(r)
		return func() (n int, err error) { _, err = fmt.Fscan(in, &n); return n, err }
	})
}
