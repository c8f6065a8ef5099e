package repotest

import "testing"

// inUTF8 chooses a locale through LANG, since bash warns of an LC_ALL that is not installed.
var inUTF8 = []string{"LANG=C.UTF-8", "LC_CTYPE=", "LC_ALL="}

// The hint is in Latin-1, and its last byte would begin a character of UTF-8. A sample's
// name may end so too, but not on macOS.
func TestHintThatIsNotUTF8HidesNoSample(t *testing.T) {
	s := newSandbox(t)
	s.env = inUTF8
	s.write("echo/README.md", "## Traps\n| caf\xe9 | [a](samples/a.in) |\n")
	s.write("echo/samples/b.in", "")
	s.expect(s.run("-c", "cat"), 1,
		"AC echo/a TIME",
		"ERR echo/b echo/samples/b.in has no b.out",
		"1 passed, 1 failed")
}

func TestProgramGetsTheUsersLocale(t *testing.T) {
	s := newSandbox(t)
	s.env = inUTF8
	s.write("echo/samples/a.out", "LANG=C.UTF-8 LC_CTYPE= LC_ALL=\n")
	got := s.run("-c", `echo "LANG=$LANG LC_CTYPE=$LC_CTYPE LC_ALL=$LC_ALL"`)
	s.expect(got, 0, "AC echo/a TIME", onePassed)
}
