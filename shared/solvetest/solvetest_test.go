package solvetest

import (
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const printsK = `package main

import "os"

func main() { os.Stdout.WriteString(os.Args[1]) }
`

// A user's problem may have no Traps table and no working, and its samples may be in
// any order. The checks that it calls here must not come to ask for more.
func TestProblemWithNoLadder(t *testing.T) {
	usual := randomInputs
	t.Cleanup(func() { randomInputs = usual })
	randomInputs = 50 // each costs a process, and the rest would be just like these

	huge := strings.Repeat("9", hugeInput+1)
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"README.md":               {Data: []byte("See [two](samples/two.in).\n")},
		"random_input.go":         {Data: []byte(printsK)},
		"samples/statement-1.in":  {Data: []byte("1")},
		"samples/statement-1.out": {Data: []byte("1")},
		"samples/statement-2.in":  {Data: []byte(huge)},
		"samples/statement-2.out": {Data: []byte(huge)},
		"samples/two.in":          {Data: []byte("2")},
		"samples/two.out":         {Data: []byte("2")},
	})
	if err != nil {
		t.Fatal(err)
	}
	echo := Problem{
		Solve: func(r io.Reader, w io.Writer) error {
			_, err := io.Copy(w, r)
			return err
		},
		Model:   func(input string) (string, bool) { return input, true },
		Valid:   func(string) bool { return true },
		Samples: "statement-1 statement-2 two",
	}
	mistakes := []Mistake{
		{CaughtBy: "two", Name: "fails an earlier sample too", Attempt: wrongOn("1", "2")},
		{CaughtBy: "statement-2", Name: "has too little room", Attempt: wrongOn(huge)},
	}
	echo.CheckSamples(t)
	echo.CheckRandomInputs(t, mistakes)
	echo.CheckMistakes(t, mistakes)
}
