package solvetest

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRows(t *testing.T) {
	for samples, want := range map[string][][]string{
		"a b,\n c": {{"a", "b"}, {"c"}},
		"a b,":     {{"a", "b"}},
		"a b\n c":  {{"a"}, {"b"}, {"c"}},
	} {
		if diff := cmp.Diff(want, Problem{Samples: samples}.rows()); diff != "" {
			t.Errorf("%q (-want +got):\n%s", samples, diff)
		}
	}
}

var twoRows = [][]string{{"a", "b"}, {"c"}}

// row returns a row of a Traps table that links to some samples.
func row(names ...string) string {
	text := "| Hint |"
	for _, name := range names {
		text += " [link](samples/" + name + ".in)"
	}
	return text + " |\n"
}

func TestMissingRow(t *testing.T) {
	for _, c := range []struct {
		name, table string
		want        []string
	}{
		{"in order", row("a", "b") + row("c"), nil},
		{"a user's additions", row("c") + row("mine") + row("a", "mine", "b") + row("c"), nil},
		{"samples swapped", row("b", "a") + row("c"), []string{"a", "b"}},
		{"a row split", row("a") + row("b") + row("c"), []string{"a", "b"}},
		{"rows swapped", row("c") + row("a", "b"), []string{"c"}},
		{"a link in prose", row("a", "b") + "See (samples/c.in).", []string{"c"}},
	} {
		if got := missingRow("## Traps\n"+c.table, twoRows); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// wrongOn returns an attempt that echoes its input, unless that is one of these.
func wrongOn(inputs ...string) Attempt {
	return func(input string) string {
		if slices.Contains(inputs, input) {
			return "wrong"
		}
		return input
	}
}

func TestLadderFaults(t *testing.T) {
	samples := []sample{{"a", "1", "1"}, {"b", "2", "2"}, {"c", "3", "3"}}
	var mistakes Mistakes
	mistakes.Add("b", "in its place", wrongOn("1", "2", "3"))
	want := []string{"no mistake is kept for the row of c"}
	if diff := cmp.Diff(want, ladderFaults(twoRows, samples, mistakes)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	mistakes.Add("c", "early", wrongOn("2", "3"))
	mistakes.Add("a", "late", wrongOn("2"))
	mistakes.Add("c", "right", wrongOn())
	want = []string{
		"early: fails first on b, before the row of c",
		"late: is not caught by a",
		"right: is not caught by c",
	}
	if diff := cmp.Diff(want, ladderFaults(twoRows, samples, mistakes)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
