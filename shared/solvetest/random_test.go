package solvetest

import (
	"strings"
	"testing"
)

const printsRandomText = `package main

import (
	"crypto/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	k, _ := strconv.Atoi(os.Args[1])
	os.Stdout.WriteString(strings.Repeat(" ", k) + rand.Text())
}
`

// This generator never prints the same twice, so equal inputs come from one run of it.
func TestInputsAreGeneratedOnce(t *testing.T) {
	g := generator{printsRandomText, Build(t, printsRandomText)}
	first := g.input(t, 1)
	if g.input(t, 1) != first {
		t.Error("input 1 was generated twice")
	}
	if g.run(t, 1) == first {
		t.Error("run did not generate input 1 afresh")
	}
	if !strings.HasPrefix(g.input(t, 2), "  ") {
		t.Error("input 2 was not generated from its own number")
	}
	if edited := (generator{g.source + "// edited", g.program}); edited.input(t, 1) == first {
		t.Error("input 1 came from another generator")
	}
	if huge := g.input(t, hugeInput); g.input(t, hugeInput) == huge {
		t.Error("a huge input was kept")
	}
}
