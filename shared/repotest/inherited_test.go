package repotest

import (
	"strings"
	"testing"
)

// This file tests that what the script inherits from its shell does not change a report,
// and reaches a program as it was.

// needsUsualOptions copies its input, unless it runs under one of the script's own options
// or has its functions.
const needsUsualOptions = `
	[[ $- != *m* ]] || echo monitor
	: "$never_set"
	false | true || echo pipefail
	[[ $(echo nothing*) ]] || echo nullglob
	declare -F judge_samples
	cat`

func TestExportedShellOptions(t *testing.T) {
	for _, setting := range []string{
		"SHELLOPTS=allexport", "SHELLOPTS=errexit", "SHELLOPTS=keyword", "SHELLOPTS=noclobber", "SHELLOPTS=noglob",
		"BASHOPTS=cmdhist", "BASHOPTS=dotglob", "BASHOPTS=failglob", "BASHOPTS=nocaseglob", "BASHOPTS=nocasematch",
		"BASHOPTS=xpg_echo",
	} {
		t.Run(setting, func(t *testing.T) {
			s := newSandbox(t)
			s.env = []string{setting}
			s.expect(s.run(), 0, "AC echo/a TIME", onePassed)
			s.expect(s.run("-c", needsUsualOptions), 0, "AC echo/a TIME", onePassed)

			// Some option would misread each of these.
			s.write("echo/README.md", "## Traps\n| A \\n is two characters | [a](samples/a.in) |\n")
			s.write("echo/samples/.hidden.in", "")
			s.write("echo/samples/A.txt", "")
			s.write("echo/samples/b.IN", "")
			got := s.run("-c", "echo no")
			s.env = nil
			if want := s.run("-c", "echo no"); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestTraceStaysOutOfTheReport(t *testing.T) {
	s := newSandbox(t)
	want := s.run("-c", "echo no").Stdout
	s.env = []string{"SHELLOPTS=xtrace"}
	if got := s.run("-c", "echo no").Stdout; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// Each variable has the name of one that the script sets.
func TestProgramGetsTheUsersVariables(t *testing.T) {
	for _, c := range []struct{ kind, name, value string }{
		{"a scalar", "problem", "v2"},
		{"an array", "program", "./mine"},
		{"a local", "input", "my.in"},
		{"several lines", "limit", "one\n\"two\" $three `four` \\\nit's five"},
		{"the format of the time", "TIMEFORMAT", "took %R"},
		{"where they are saved", "user_exports", "mine"},
	} {
		t.Run(c.kind, func(t *testing.T) {
			s := newSandbox(t)
			s.env = []string{c.name + "=" + c.value}
			s.write("echo/samples/a.out", c.value)
			s.expect(s.run("-c", "printenv "+c.name), 0, "AC echo/a TIME", onePassed)
		})
	}
}

func TestReferenceGetsTheUsersVariables(t *testing.T) {
	s := newRandomSandbox(t)
	s.env = []string{"count=mine"}
	s.expect(s.run("-r", "1", "-a", "echo $count", "-c", "echo mine"), 0, onePassed)
}

// The script has a function called run, and calls cd and grep.
func TestExportedFunctionsAreOnlyTheProgramsToCall(t *testing.T) {
	const setup = `
		run() { cat; }
		cd() { builtin cd "$@" && echo "now in $PWD"; }
		grep() { echo mine; }
		export -f run cd grep`
	s := newSandbox(t)
	s.expect(s.runAfter(setup, "-c", "run"), 0, "AC echo/a TIME", onePassed)
	s.expect(s.runAfter(setup, "echo"), 0, "AC echo/a TIME", onePassed)
}

// BSD's grep obeys GREP_OPTIONS, and GNU's no longer does. So that this test can fail
// with either, the command shows whether the variable is still exported.
func TestExportedGrepOptions(t *testing.T) {
	s := newSandbox(t)
	const command = `echo "no$GREP_OPTIONS"`
	want := s.run("-c", command)
	s.env = []string{"GREP_OPTIONS=-H --color=always"}
	if got := s.run("-c", command); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// The output is wrong from its first byte, and is far more than a pipe holds.
func TestIgnoredSIGPIPE(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.in", strings.Repeat("wrong\n", 90_000))
	s.write("echo/samples/a.out", strings.Repeat("right\n", 90_000))
	want := s.run("-c", "cat")
	if got := s.runAfter("trap '' PIPE", "-c", "cat"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
