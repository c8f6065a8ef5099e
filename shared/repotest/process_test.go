//go:build unix

package repotest

import (
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience bounds a wait that only a broken script makes long.
const patience = 30 * time.Second

// watch runs the script with a pipe on descriptor 3, which all its descendants
// inherit, so that the pipe ends only when the last of them has. If there is an
// action, it is taken at the first byte that the command writes there.
func (s *sandbox) watch(action func(script *os.Process), args ...string) (output string, state *os.ProcessState) {
	before := s.files()
	r, w, err := os.Pipe()
	s.must(err)
	defer r.Close()
	s.must(r.SetReadDeadline(time.Now().Add(patience)))
	var out strings.Builder
	cmd := s.command(args...)
	cmd.ExtraFiles = []*os.File{w}
	cmd.Stdout, cmd.Stderr = &out, &out
	s.must(cmd.Start())
	w.Close()
	if action != nil {
		_, err := r.Read(make([]byte, 1))
		s.must(err)
		action(cmd.Process)
	}
	if _, err := io.ReadAll(r); err != nil {
		s.t.Fatalf("a process is still running: %v", err)
	}
	cmd.Wait()
	s.expectFiles(before)
	return out.String(), cmd.ProcessState
}

func TestNoProcessIsLeft(t *testing.T) {
	for name, c := range map[string]struct {
		args    []string
		verdict string
	}{
		"spinning":           {[]string{"-t", "0.2", "-c", "while :; do :; done"}, "TLE"},
		"sleeping":           {[]string{"-t", ".2", "-c", "cat; trap '' TERM; sleep 99 & sleep 99"}, "TLE"},
		"silent":             {[]string{"-t", ".2", "-c", "exec >&- 2>&-; sleep 99"}, "TLE"},
		"the default limit":  {[]string{"-c", "sleep 9; cat"}, "TLE"},
		"quick":              {[]string{"-t", "99", "-c", "cat"}, "AC"},
		"quick with a child": {[]string{"-t", "99", "-c", "sleep 99 & cat"}, "AC"},
	} {
		t.Run(name, func(t *testing.T) {
			got, state := newSandbox(t).watch(nil, c.args...)
			wantSuccess := c.verdict == "AC"
			if !strings.HasPrefix(got, c.verdict+" ") || state.Success() != wantSuccess {
				t.Errorf("got %v and %q, want %s", state, got, c.verdict)
			}
			if strings.Contains(got, "Killed") {
				t.Errorf("the shell's own report of a kill shows in %q", got)
			}
		})
	}
}

// A shell that inherited the script's job control would give a pipeline a process group
// of its own, which the script does not kill.
func TestNoProcessIsLeftUnderExportedShellOptions(t *testing.T) {
	s := newSandbox(t)
	s.env = []string{"SHELLOPTS=braceexpand"}
	got, _ := s.watch(nil, "-t", "0.2", "-c", "sleep 99 | cat")
	if !strings.HasPrefix(got, "TLE ") {
		t.Errorf("got %q, want TLE", got)
	}
}

// A daemon that the program starts would hold a spare copy open, until time ran out.
func TestProgramHasOneCopyOfStandardError(t *testing.T) {
	const command = `
		for fd in {3..30}; do
			if [[ /dev/fd/$fd -ef /dev/fd/2 ]]; then echo "$fd is another"; fi
		done
		cat`
	s := newSandbox(t)
	s.expect(s.run("-c", command), 0, "AC echo/a TIME", onePassed)
}

func TestInterrupt(t *testing.T) {
	// A background job ignores interrupts, and so would the script, unless they
	// are being caught here when it starts.
	if signal.Ignored(os.Interrupt) {
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	}
	s := newSandbox(t)
	interrupt := func(script *os.Process) { s.must(script.Signal(os.Interrupt)) }
	got, state := s.watch(interrupt, "-t", "99", "-c", "trap '' INT TERM; sleep 99 & echo >&3; sleep 99")
	if got != "" || state.Sys().(syscall.WaitStatus).Signal() != syscall.SIGINT {
		t.Errorf("got %v and %q, want death by the signal and no output", state, got)
	}
}

func TestSuspendedPastTheLimit(t *testing.T) {
	s := newSandbox(t)
	suspend := func(script *os.Process) {
		s.must(script.Signal(syscall.SIGSTOP))
		time.Sleep(3 * time.Second)
		s.must(script.Signal(syscall.SIGCONT))
	}
	got, state := s.watch(suspend, "-c", "sleep 0.2; echo >&3; sleep 0.2; cat")
	if !state.Success() {
		t.Errorf("got %v and %q, want AC", state, got)
	}
}
