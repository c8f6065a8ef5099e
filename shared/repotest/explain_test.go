package repotest

import (
	"strings"
	"testing"
)

const (
	trapsTable = "## Traps\n| Mind | [a](samples/a.in) |\n"
	hint       = "    remember: Mind\n" // what that table gives sample a

	fromLine1 = "diff from line 1 (-expected +actual):"
	fromLine2 = "diff from line 2 (-expected +actual):"
)

// explanation runs a command on sample a, and returns the lines between the
// verdict and the total.
func (s *sandbox) explanation(command string) string {
	s.cwd = s.repo
	_, rest, _ := strings.Cut(s.run("-c", command, "echo/a").Stdout, "\n")
	return strings.TrimSuffix(rest, oneFailed+"\n")
}

// advice returns the lines of that explanation that come before the input.
func (s *sandbox) advice(command string) string {
	before, _, _ := strings.Cut(s.explanation(command), "    input:")
	return before
}

// indented is how an explanation shows a labelled part.
func indented(label string, lines ...string) string {
	text := "    " + label + "\n"
	for _, line := range lines {
		text += "      " + line + "\n"
	}
	return text
}

// indentedText is like indented, but takes the lines as one string.
func indentedText(label, text string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	return indented(label, lines...)
}

func TestWholeExplanation(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("echo/README.md", "| Not this | [a](samples/a.in) |\n\n"+
		"## Traps\n\n"+
		"| Remember | Samples |\n"+
		"|---|---|\n"+
		"| Nor this | [aa](samples/aa.in) |\n"+
		"| Mind the `gap` | [b](samples/b.in), [a](samples/a.in) |\r\n")
	const (
		first        = "    first failure: echo/a"
		hintAndInput = "    remember: Mind the `gap`\n    input: echo/samples/a.in\n      1 2\n      TIE"
		output       = "    output so far:\n      so"
		debugPrint   = "    standard error:\n      oops"
	)
	s.expect(s.run("-c", "sed s/TIE/WIN/; printf oops >&2"), 1,
		"WA echo/a TIME", first, hintAndInput, "    "+fromLine2, "      -TIE", "      +WIN", debugPrint, oneFailed)
	s.expect(s.run("-c", "printf so; printf oops >&2; exit 3"), 1,
		"RE echo/a TIME", first, "    exit status 3", hintAndInput, output, debugPrint, oneFailed)
	s.expect(s.run("-c", "printf so; kill -KILL $$"), 1,
		"RE echo/a TIME", first, "    exit status 137 (SIGKILL)", hintAndInput, output, oneFailed)
	s.expect(s.run("-t", "2", "-c", "printf so; printf oops >&2; sleep 99"), 1,
		"TLE echo/a TIME", first, "    still running at the limit of 2 s", hintAndInput, output, debugPrint, oneFailed)
}

func TestDiff(t *testing.T) {
	xs := func(n int) string { return strings.Repeat("x", n) }
	for name, c := range map[string]struct{ expected, actual, want string }{
		"too short":      {"a\nb\nc\n", "a\n", indented(fromLine2, "-b", "+(no more lines)", "-c")},
		"too long":       {"a\n", "a\nb", indented(fromLine2, "-(no more lines)", "+b")},
		"equal in value": {"1\nb\n", "1.0\nb\n", indented(fromLine1, "-1", "+1.0", " b")},
		"a tab":          {"a b\n", "a\tb\n", indented(fromLine1, "-a b", "+a^Ib")},
		"letter case":    {"Yes\n", "YES\n", indented(fromLine1, "-Yes", "+YES")},
		"words run on":   {"a b\n", "ab\n", indented(fromLine1, "-a b", "+ab")},
		"every line wrong": {
			expected: strings.Repeat("YES\n", 400_000),
			actual:   strings.Repeat("NO\n", 400_000),
			want:     indented(fromLine1, "-YES", "+NO", "-YES", "+NO", "-YES", "+NO", "-YES", "+NO", leftOut),
		},
		"far along": {
			expected: xs(5000) + "a" + xs(99),
			actual:   xs(5000) + "b",
			want: indented("diff from line 1, column 5001 (-expected +actual):",
				"-..."+xs(29)+"a"+xs(40)+"...",
				"+..."+xs(29)+"b"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.write("echo/samples/a.in", strings.Repeat("long\n", 21))
			s.write("echo/samples/a.out", c.expected)
			s.write("actual", c.actual)
			got := s.explanation("cat actual")
			want := "    input: echo/samples/a.in\n" + c.want
			if !strings.HasSuffix(got, want) {
				t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
			}
		})
	}
}

// UTF-16 has a NUL in every other byte, and those must not count as line ends.
func TestShortInputIsShownWhateverItsBytes(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.in", "\xff\xfe"+strings.Repeat("1\x00", 30))
	want := indented("input: echo/samples/a.in", "M-^?M-~"+strings.Repeat("1^@", 30))
	if got := s.explanation("echo no"); !strings.HasPrefix(got, want) {
		t.Errorf("got:\n%s\nwant it to start:\n%s", got, want)
	}
}
