package solvetest

import (
	"io"
	"strings"
	"testing"
)

// FlatAllocations checks that solve allocates no more often for a long input
// than for a short one, give or take the runtime's own pools.
func FlatAllocations(t *testing.T, solve Solver, short, long string) {
	allocations := func(input string) float64 {
		return testing.AllocsPerRun(5, func() {
			if err := solve(strings.NewReader(input), io.Discard); err != nil {
				t.Fatal(err)
			}
		})
	}
	if few, many := allocations(short), allocations(long); many > few+3 {
		t.Errorf("%v allocations for %d bytes, but %v for %d", few, len(short), many, len(long))
	}
}

// Benchmark times a solution beside a plain one, once it has seen them agree.
func Benchmark(b *testing.B, solve, plain Solver, input string) {
	want := Run(solve, strings.NewReader(input))
	if got := Run(plain, strings.NewReader(input)); got != want || want.Exit != 0 {
		b.Fatalf("the solution gives %+v, the plain one %+v", want, got)
	}
	measure := func(solve Solver) func(*testing.B) {
		return func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := solve(strings.NewReader(input), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	b.Run("ours", measure(solve))
	b.Run("plain", measure(plain))
}
