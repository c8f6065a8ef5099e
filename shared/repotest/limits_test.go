package repotest

import (
	"fmt"
	"strings"
	"testing"
)

const mib = 1 << 20

// printingBytes returns a command that prints so many bytes, in lines of 1,000.
func printingBytes(size int) string {
	return fmt.Sprintf(`yes "$(printf %%999s x)" | head -c %d`, size)
}

func TestLargeAnswerIsAccepted(t *testing.T) {
	s := newSandbox(t)
	answer := strings.Repeat("123456789012345678\n", 1_000_000)
	s.write("echo/samples/a.in", answer)
	s.write("echo/samples/a.out", answer)
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", onePassed)
}

func TestOutputLimit(t *testing.T) {
	for _, c := range []struct {
		answerSize, limit int
		named             string
	}{
		{1, 8 * mib, "8 MiB"},
		{5_000_000, 10_000_000, "10000000 bytes"},
	} {
		t.Run(c.named, func(t *testing.T) {
			s := newSandbox(t)
			s.write("echo/samples/a.out", strings.Repeat("y", c.answerSize))
			got := s.run("-c", printingBytes(c.limit)).Stdout
			if !strings.HasPrefix(got, "WA ") {
				t.Errorf("at the limit, got:\n%s", got)
			}
			got = s.run("-c", printingBytes(c.limit+1)).Stdout
			if !strings.HasPrefix(got, "OLE ") || !strings.Contains(got, "    output past the limit of "+c.named+"\n") {
				t.Errorf("past the limit, got:\n%s", got)
			}
		})
	}
}

func TestHelpersMayWrite64MiB(t *testing.T) {
	s := newSandbox(t)
	// The output is in lines of 64 KiB, since mawk takes many seconds over one huge line.
	const print64MiB = `for i := 0; i < 1024; i++ { fmt.Printf("%65535d\n", i) }`
	s.write("echo/random_input.go", goProgram(print64MiB, "fmt"))
	s.expect(s.run("-r", "1", "-c", "cat"), 0, onePassed)

	s.write("echo/random_input.go", printsK)
	got := s.run("-r", "1", "-a", "yes").Stdout
	const want = "ERR echo/random-1 the reference 'yes' failed (OLE)\n    output past the limit of 64 MiB\n"
	if !strings.HasPrefix(got, want) {
		t.Errorf("got:\n%s\nwant it to start:\n%s", got, want)
	}
}

// The judged command prints its own stack limit, in KiB, and want is the sample's answer.
func TestStackLimit(t *testing.T) {
	for _, c := range []struct{ name, soft, hard, command, want string }{
		{"raised", "8192", "unlimited", "ulimit -s", "262144"},
		{"raised below a hard limit", "8192", "300000", "ulimit -s", "262144"},
		{"raised to a hard limit", "8192", "32768", "ulimit -s", "32768"},
		{"higher already", "300000", "unlimited", "ulimit -s", "300000"},
		{"unlimited already", "unlimited", "unlimited", "ulimit -s", "unlimited"},
		{"the hard limit stays", "8192", "300000", "ulimit -H -s", "300000"},
		{"lowered by the command", "8192", "32768", "ulimit -s 8192; ulimit -s", "8192"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSandbox(t)
			setLimits := fmt.Sprintf("ulimit -S -s %s && ulimit -H -s %s", c.soft, c.hard)
			if err := s.bash("-c", setLimits).Run(); err != nil {
				t.Skip("this system's hard limit is lower")
			}
			s.write("echo/samples/a.out", c.want)
			s.expect(s.runAfter(setLimits, "-c", c.command), 0, "AC echo/a TIME", onePassed)
		})
	}
}
