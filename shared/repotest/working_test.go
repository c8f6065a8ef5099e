package repotest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// stepPerLetter is a working.go that prints a line for each letter of its input.
// Like the real ones, it imports a package of the module.
const stepPerLetter = `//go:build ignore

package main

import (
	"fmt"

	"whowins/echo/plain"
)

func main() {
	var word string
	fmt.Scan(&word)
	for range word {
		fmt.Println(plain.Step)
	}
}
`

// newWorkingSandbox gives echo a working, and makes its sample and its random
// inputs a word of so many letters.
func newWorkingSandbox(t *testing.T, length int) *sandbox {
	s := newSandbox(t)
	word := strings.Repeat("x", length)
	s.write("echo/samples/a.in", word+"\n")
	s.write("echo/random_input.go", goProgram(fmt.Sprintf("fmt.Println(%q)", word), "fmt"))
	s.write("echo/plain/plain.go", "package plain\n\nconst Step = \"step\"\n")
	s.write("echo/working.go", stepPerLetter)
	return s
}

// waysToFail are command lines that end in an explanation.
var waysToFail = [][]string{
	{"-c", "echo no"},
	{"-c", "echo no", "echo/a"},
	{"-c", "echo no", "-r", "1"},
}

func TestShortWorkingIsShown(t *testing.T) {
	s := newWorkingSandbox(t, 20)
	want := "    working:\n" + strings.Repeat("      step\n", 20) + oneFailed + "\n"
	for _, args := range waysToFail {
		if got := s.run(args...); !strings.HasSuffix(got.Stdout, want) {
			t.Errorf("%q: got %+v, want it to end:\n%s", args, got, want)
		}
	}
}

func TestLongWorkingIsACommand(t *testing.T) {
	s := newWorkingSandbox(t, 21)
	s.env = []string{"GO111MODULE=off"}
	for _, folder := range []string{s.cwd, s.repo, filepath.Join(s.repo, "echo")} {
		s.cwd = folder
		for _, args := range waysToFail {
			report := s.run(args...).Stdout
			if got := s.follow(report, "working: "); got != strings.Repeat("step\n", 21) {
				t.Errorf("in %s, the command printed %q after:\n%s", folder, got, report)
			}
		}
	}
}

func TestWorkingIsNotRunOnALongInput(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	// If this were run, the sandbox would object to the new file.
	s.write("echo/working.go", goProgram(`os.Create("it-ran")`, "os"))
	const want = "    working: GO111MODULE=on go run echo/working.go < echo/samples/a.in\n"
	for _, input := range []string{strings.Repeat("x\n", 21), strings.Repeat("x", 1001)} {
		s.write("echo/samples/a.in", input)
		if got := s.explanation("echo no"); !strings.HasSuffix(got, want) {
			t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
		}
	}
}

func TestWorkingIsOptional(t *testing.T) {
	s := newWorkingSandbox(t, 1)
	s.cwd = s.repo
	s.write("old-go", "#!/bin/sh\necho too old >&2; exit 2")
	for _, toolchain := range []string{"no-such-go", "./old-go"} {
		s.env = []string{"GO=" + toolchain}
		s.expect(s.run("-c", "false", "echo/a"), 1,
			"RE echo/a TIME",
			"    exit status 1",
			"    input: echo/samples/a.in",
			"      x",
			oneFailed)
	}
}

func TestWorkingIsNotBuiltWhenAllPass(t *testing.T) {
	s := newWorkingSandbox(t, 1)
	s.cwd = s.repo
	// If this were run, the sandbox would object to the new file.
	s.write("spy-go", "#!/bin/sh\n: >\"$0.ran\"")
	s.env = []string{"GO=./spy-go"}
	s.expect(s.run("-c", "echo 1 2; echo TIE"), 0, "AC echo/a TIME", onePassed)
}
