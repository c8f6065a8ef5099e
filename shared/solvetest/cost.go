package solvetest

import (
	"io"
	"strings"
	"testing"
)

// CheckFlatAllocations checks that the solution allocates no more often for a long
// input than for a short one, give or take the runtime's own pools.
func (p Problem) CheckFlatAllocations(t *testing.T, short, long string) {
	allocations := func(input string) float64 {
		return testing.AllocsPerRun(5, func() {
			if err := p.Solve(strings.NewReader(input), io.Discard); err != nil {
				t.Fatal(err)
			}
		})
	}
	few, many := allocations(short), allocations(long)
	if many > few+3 {
		t.Errorf("%v allocations for %d bytes, but %v for %d", few, len(short), many, len(long))
	}
}

// Benchmark times the solution beside a simple one, once it has seen them agree.
func (p Problem) Benchmark(b *testing.B, simple Solver, input string) {
	want := Run(p.Solve, strings.NewReader(input))
	got := Run(simple, strings.NewReader(input))
	if got != want || want.Exit != 0 {
		b.Fatalf("the solution gives %+v, the simple one %+v", want, got)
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
	b.Run("ours", measure(p.Solve))
	b.Run("simple", measure(simple))
}
