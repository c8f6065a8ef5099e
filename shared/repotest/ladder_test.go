package repotest

import (
	"strings"
	"testing"
)

// newLadder has samples whose input and answer are their names. Its Traps table
// puts them in the order z, "x y", a, and leaves out 1, 2 and 10.
func newLadder(t *testing.T) *sandbox {
	s := newSandbox(t)
	s.cwd = s.repo
	for _, name := range []string{"1", "2", "10", "a", "x y", "z"} {
		s.write("echo/samples/"+name+".in", name+"\n")
		s.write("echo/samples/"+name+".out", name+"\n")
	}
	s.write("echo/README.md", `## Traps
See [10](samples/10.in).
| One | [z](samples/z.in), [gone](samples/gone.in) |
| Two, and/or three | [x y](samples/x y.in), [z](samples/z.in), [a](samples/a.in)
## Next
| No | [2](samples/2.in) |
`)
	return s
}

func TestOnlyTheFirstFailureIsExplained(t *testing.T) {
	const command = `read -r name
		case $name in
		z) echo z ;;
		a | 2) echo "no $name" >&2; exit 3 ;;
		10) yes ;;
		*) echo no ;;
		esac`
	s := newLadder(t)
	s.expect(s.run("-c", command), 1,
		"AC echo/z TIME",
		"WA echo/x y TIME",
		"RE echo/a TIME",
		"WA echo/1 TIME",
		"RE echo/2 TIME",
		"OLE echo/10 TIME",
		"    first failure: echo/x y",
		"    remember: Two, and/or three",
		"    input: echo/samples/x y.in",
		"      x y",
		"    diff from line 1 (-expected +actual):",
		"      -x y",
		"      +no",
		"    first RE: echo/a",
		"    exit status 3",
		"    standard error:",
		"      no a",
		"1 passed, 5 failed")
}

func TestLaterVerdictShowsItsCause(t *testing.T) {
	s := newLadder(t)
	check := func(onSampleA, want string, flags ...string) {
		t.Helper()
		command := "grep -qx a || exit 1; " + onSampleA
		got := s.run(append(flags, "-c", command)...).Stdout
		if !strings.HasSuffix(got, want+"0 passed, 6 failed\n") {
			t.Errorf("got:\n%s\nwant the explanation to end:\n%s", got, want)
		}
	}
	check("echo no", "    first WA: echo/a\n"+indented(fromLine1, "-a", "+no"))
	check("echo A", "    first WA: echo/a\n"+spacingNote+indented(fromLine1, "-a", "+A"))
	check("yes", "    first OLE: echo/a\n    output past the limit of 8 MiB\n")
	check("sleep 99", "    first TLE: echo/a\n    still running at the limit of 2 s\n", "-t", "2")
}

func TestNamedSamplesAreAllExplained(t *testing.T) {
	s := newLadder(t)
	s.expect(s.run("-c", "false", "echo/1", "echo/z"), 1,
		"RE echo/1 TIME",
		"    exit status 1",
		"    input: echo/samples/1.in",
		"      1",
		"RE echo/z TIME",
		"    exit status 1",
		"    remember: One",
		"    input: echo/samples/z.in",
		"      z",
		"0 passed, 2 failed")
}

func TestFormsOfTheTrapsTable(t *testing.T) {
	const (
		link = "[a](samples/a.in)"
		row  = "| Mind | " + link + " |\n"
	)
	s := newSandbox(t)
	for _, c := range []struct{ readme, want string }{
		{"## Common traps\n" + row, hint},
		{"## Traps\n### Easy\n#### Reading\n### Hard\n" + row, hint},
		{"## Traps\n### More traps\n### Others\n" + row, hint},
		{"## Traps\n| Mind | " + link + " | because |\n", hint},
		{"## Traps\n| Mind | because | " + link + " |\n", hint},
		{"## Traps\r\n|Mind|" + link + "\r\n", hint},
		{"## Traps\n| a \\| b | " + link + " |\n", "    remember: a \\| b\n"},
		{"## Traps\n### Easy\n## Evidence\n" + row, ""},
		{"## Traps\n# Appendix\n### Easy\n" + row, ""},
		{"## Examples\n" + row, ""},
	} {
		s.write("echo/README.md", c.readme)
		got := s.advice("echo no")
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.readme, got, c.want)
		}
	}
}
