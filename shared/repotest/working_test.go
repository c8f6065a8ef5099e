package repotest

import (
	"strings"
	"testing"
)

// newWorkingSandbox gives echo an input of so many letters, and a working.go that
// imports a package of the module and prints a line for each.
func newWorkingSandbox(t *testing.T, length int) *sandbox {
	s := newSandbox(t)
	line := strings.Repeat("x", length)
	s.write("echo/samples/a.in", line+"\n")
	s.write("echo/random_input.go", printing(`fmt.Println("`+line+`")`))
	s.write("echo/plain/plain.go", `package plain; const Step = "step"`)
	s.write("echo/working.go", "//go:build ignore\n\n"+`package main; import ("fmt"; "whowins/echo/plain")
		func main() { var s string; fmt.Scan(&s); for range s { fmt.Println(plain.Step) } }`)
	return s
}

func TestShortWorkingIsShown(t *testing.T) {
	s := newWorkingSandbox(t, 20)
	want := "    working:\n" + strings.Repeat("      step\n", 20) + oneFailed + "\n"
	for _, args := range [][]string{{"-c", "echo no"}, {"-c", "echo no", "-r", "1"}} {
		if got := s.run(args...); !strings.HasSuffix(got.Stdout, want) {
			t.Errorf("%q: got %+v, want it to end:\n%s", args, got, want)
		}
	}
}

func TestLongWorkingIsACommand(t *testing.T) {
	s := newWorkingSandbox(t, 21)
	for _, s.cwd = range []string{s.cwd, s.repo, s.repo + "/echo"} {
		for _, args := range [][]string{{"-c", "false"}, {"-c", "false", "-r", "1"}} {
			report := s.run(args...).Stdout
			if got := s.follow(report, "working: "); got != strings.Repeat("step\n", 21) {
				t.Errorf("in %s, the command printed %q after:\n%s", s.cwd, got, report)
			}
		}
	}
}

func TestWorkingIsOptional(t *testing.T) {
	s := newWorkingSandbox(t, 1)
	s.cwd = s.repo
	s.write("old-go", "#!/bin/sh\necho too old >&2; exit 2")
	for _, toolchain := range []string{"no-such-go", "./old-go"} {
		s.env = []string{"GO=" + toolchain}
		s.expect(s.run("-c", "false", "echo/a"), 1, "RE echo/a TIME", "    exit status 1", "    input: echo/samples/a.in", "      x", oneFailed)
	}
	s.write("old-go", "#!/bin/sh\n: >\"$0.ran\"") // if it were run, the sandbox would object to the new file
	s.expect(s.run("-c", "echo 1 2; echo TIE"), 0, "AC echo/a TIME", onePassed)
}
