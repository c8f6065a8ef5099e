package repotest

import (
	"strings"
	"testing"
)

// This file tests that what the script inherits from its shell does not change a report.

func TestExportedShellOptions(t *testing.T) {
	for _, option := range []string{"errexit", "noclobber", "noglob"} {
		t.Run(option, func(t *testing.T) {
			s := newSandbox(t)
			wrong := s.run("-c", "echo no")
			s.env = []string{"SHELLOPTS=" + option}
			s.expect(s.run(), 0, "AC echo/a TIME", onePassed)
			if got := s.run("-c", "echo no"); got != wrong {
				t.Errorf("got %+v, want %+v", got, wrong)
			}
		})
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
