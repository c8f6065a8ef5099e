package solvetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// randomInputs is how many of a generator's inputs are tried. Only a test of this
// package changes it.
var randomInputs = 1000

// hugeInput is the size in bytes past which an input counts as huge.
const hugeInput = 100_000

// A generator is random_input.go, and the program built from it.
type generator struct{ source, program string }

func buildGenerator(t *testing.T) generator {
	source := ReadFile(t, "random_input.go")
	return generator{source, Build(t, source)}
}

// An inputID names one input of one generator.
type inputID struct {
	source string
	k      int
}

// generated maps an inputID to its text. Each input costs a process, and two checks
// need them all. Huge ones are left out, since a thousand of them might fill the memory.
var generated sync.Map

// input returns input number k, and runs the generator only if it must.
func (g generator) input(t *testing.T, k int) string {
	id := inputID{g.source, k}
	if text, ok := generated.Load(id); ok {
		return text.(string)
	}
	text := g.run(t, k)
	if len(text) <= hugeInput {
		generated.Store(id, text)
	}
	return text
}

// run makes input number k afresh.
func (g generator) run(t *testing.T, k int) string {
	got := Exec(t, exec.Command(g.program, strconv.Itoa(k)), "")
	if got.Exit != 0 {
		t.Fatalf("the generator failed on input %d: %+v", k, got)
	}
	return got.Stdout
}

// CheckRandomInputs checks the first 1,000 inputs from random_input.go. They must
// start small, be valid, get the same answer from both solutions, and between them
// expose every mistake that needs no huge input.
func (p Problem) CheckRandomInputs(t *testing.T, mistakes Mistakes) {
	g := buildGenerator(t)
	hidden := slices.DeleteFunc(slices.Clone(mistakes), needsHugeInput)
	for k := 1; k <= randomInputs; k++ {
		input := g.input(t, k)
		lines := strings.Count(input, "\n")
		if !p.Valid(input) {
			t.Fatalf("input %d is not valid:\n%s", k, input)
		}
		if k < 50 && (lines > 20 || len(input) > 200) {
			t.Errorf("input %d is too long to trace by hand:\n%s", k, input)
		}
		if k%25 == 0 && g.run(t, k) != input {
			t.Errorf("input %d came out differently the second time", k)
		}
		want, _ := p.Model(input)
		p.CheckAnswer(t, input, want)

		var stillHidden Mistakes
		for _, m := range hidden {
			if m.Attempt(input) == want {
				stillHidden = append(stillHidden, m)
			} else {
				t.Logf("input %d, of %d lines, exposes: %s", k, lines, m.Name)
			}
		}
		hidden = stillHidden
	}
	for _, m := range hidden {
		t.Errorf("no input exposes: %s", m.Name)
	}
}

// needsHugeInput reports whether the sample that catches m is huge.
func needsHugeInput(m Mistake) bool {
	info, err := os.Stat(filepath.Join("samples", m.CaughtBy+".in"))
	return err == nil && info.Size() > hugeInput
}
