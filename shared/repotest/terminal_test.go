package repotest

import (
	"os"
	"runtime"
	"strings"
	"testing"
)

// onATerminal runs the script with a terminal for its output, and returns the
// terminal's echo of it, in which Escape is written ^[.
func (s *sandbox) onATerminal(args ...string) string {
	if runtime.GOOS != "linux" {
		s.t.Skip("relies on how Linux echoes what is written to a new terminal")
	}
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	s.must(err)
	defer terminal.Close()
	cmd := s.command(append(args, "-t", "99")...)
	cmd.Stdout = terminal
	s.must(cmd.Run())
	echo, buf := "", make([]byte, 1024)
	for !strings.Contains(echo, " failed") {
		n, err := terminal.Read(buf)
		s.must(err)
		echo += string(buf[:n])
	}
	return echo
}

func TestColour(t *testing.T) {
	s := newSandbox(t)
	for noColor, want := range map[string]string{"": "^[[32mAC ^[[0m echo/a", "1": "AC  echo/a"} {
		s.env = []string{"NO_COLOR=" + noColor}
		if got := s.onATerminal("-c", "cat"); !strings.HasPrefix(got, want) {
			t.Errorf("NO_COLOR=%s: got %q, want %q", noColor, got, want)
		}
	}
}

func TestCounter(t *testing.T) {
	s := newRandomSandbox(t)
	echo := s.onATerminal("-r", "2", "-c", "cat")
	got := strings.NewReplacer("\r", "", "\n", "").Replace(echo)
	want := "^[[Kecho: 1 of 2^[[Kecho: 2 of 2^[[K" + "    judged: cat on echo/random_input.go" + "2 passed, 0 failed"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
