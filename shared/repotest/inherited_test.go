package repotest

import (
	"strings"
	"testing"
)

// This file tests that what the script inherits from its shell does not change a report.

// needsUsualOptions copies its input, unless it runs under one of the script's own options.
const needsUsualOptions = `
	[[ $- != *m* ]] || echo monitor
	: "$never_set"
	false | true || echo pipefail
	[[ $(echo nothing*) ]] || echo nullglob
	cat`

func TestExportedShellOptions(t *testing.T) {
	for _, setting := range []string{
		"SHELLOPTS=errexit", "SHELLOPTS=noclobber", "SHELLOPTS=noglob", "BASHOPTS=cmdhist",
	} {
		t.Run(setting, func(t *testing.T) {
			s := newSandbox(t)
			wrong := s.run("-c", "echo no")
			s.env = []string{setting}
			s.expect(s.run(), 0, "AC echo/a TIME", onePassed)
			s.expect(s.run("-c", needsUsualOptions), 0, "AC echo/a TIME", onePassed)
			if got := s.run("-c", "echo no"); got != wrong {
				t.Errorf("got %+v, want %+v", got, wrong)
			}
		})
	}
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
