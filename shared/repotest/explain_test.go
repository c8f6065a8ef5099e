package repotest

import (
	"strings"
	"testing"
)

// explanation runs a command on sample a, and returns the lines between the
// verdict and the total.
func (s *sandbox) explanation(command string) string {
	s.cwd = s.repo
	lines := strings.SplitAfter(s.run("-c", command, "echo/a").Stdout, "\n")
	return strings.Join(lines[1:len(lines)-2], "")
}

// indented is how an explanation shows a labelled part.
func indented(label string, lines ...string) string {
	return strings.Join(append([]string{"    " + label}, lines...), "\n      ") + "\n"
}

func TestWholeExplanation(t *testing.T) {
	s := newSandbox(t)
	s.cwd = s.repo
	s.write("echo/README.md", "| Not this | [a](samples/a.in) |\n\n## Traps\n\n| Remember | Samples |\n|---|---|\n"+
		"| Nor this | [aa](samples/aa.in) |\n| Mind the `gap` | [b](samples/b.in), [a](samples/a.in) |\r\n")
	const first = "    first failure: echo/a"
	const hintAndInput = "    remember: Mind the `gap`\n    input: echo/samples/a.in\n      1 2\n      TIE"
	s.expect(s.run("-c", "sed s/TIE/WIN/; printf oops >&2"), 1,
		"WA echo/a TIME", first, hintAndInput,
		"    diff from line 2 (-expected +actual):", "      -TIE", "      +WIN",
		"    standard error:", "      oops", oneFailed)
	s.expect(s.run("-c", "printf so; printf oops >&2; exit 3"), 1,
		"RE echo/a TIME", first, "    exit status 3", hintAndInput,
		"    output so far:", "      so", "    standard error:", "      oops", oneFailed)
	s.expect(s.run("-c", "kill -KILL $$"), 1, "RE echo/a TIME", first, "    exit status 137 (SIGKILL)", hintAndInput, oneFailed)
	s.expect(s.run("-t", "2", "-c", "printf so; printf oops >&2; sleep 99"), 1,
		"TLE echo/a TIME", first, hintAndInput,
		"    output so far:", "      so", "    standard error:", "      oops", oneFailed)
}

func TestDiff(t *testing.T) {
	const (
		fromLine1 = "diff from line 1 (-expected +actual):"
		fromLine2 = "diff from line 2 (-expected +actual):"
	)
	xs := func(n int) string { return strings.Repeat("x", n) }
	for name, c := range map[string]struct{ expected, actual, want string }{
		"every line wrong": {strings.Repeat("YES\n", 400_000), strings.Repeat("NO\n", 400_000),
			indented(fromLine1, "-YES", "+NO", "-YES", "+NO", "-YES", "+NO", "-YES", "+NO", "...")},
		"too short":      {"a\nb\nc\n", "a\n", indented(fromLine2, "-b", "+(no more lines)", "-c")},
		"too long":       {"a\n", "a\nb", indented(fromLine2, "-(no more lines)", "+b")},
		"equal in value": {"1\nb\n", "1.0\nb\n", indented(fromLine1, "-1", "+1.0", " b")},
		"a tab":          {"a b\n", "a\tb\n", indented(fromLine1, "-a b", "+a^Ib")},
		"letter case":    {"Yes\n", "YES\n", indented(fromLine1, "-Yes", "+YES")},
		"words run on":   {"a b\n", "ab\n", indented(fromLine1, "-a b", "+ab")},
		"far along": {xs(5000) + "a" + xs(99), xs(5000) + "b",
			indented("diff from line 1, column 5001 (-expected +actual):", "-..."+xs(29)+"a"+xs(40)+"...", "+..."+xs(29)+"b")},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.write("echo/samples/a.in", strings.Repeat("long\n", 21))
			s.write("echo/samples/a.out", c.expected)
			s.write("actual", c.actual)
			if got, want := s.explanation("cat actual"), "    input: echo/samples/a.in\n"+c.want; !strings.HasSuffix(got, want) {
				t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
			}
		})
	}
}

func TestHintGivesWayToWhatTheOutputShows(t *testing.T) {
	const hint, extra = "remember: Mind", "remember: Print the answers and nothing else"
	const lenient = "note: only spacing or letter case differs, which some judges accept"
	s := newSandbox(t)
	s.write("echo/README.md", "## Traps\n| Mind | [a](samples/a.in) |\n")
	for _, c := range []struct{ expected, actual, want string }{
		{"a\n", "", "note: nothing was printed"},
		{"a b\n", "a\tb\n", lenient},
		{"Yes\n", "YES\n", lenient},
		{"a b\n", "ab\n", hint},
		{"\xff\xfe1\x00\r\x00\n\x00", "1\n", "note: the expected output is UTF-16"},
		{"a\nb\n", "debug\na\ndebug\nb\n", extra},
		{"a\nb\n", "b\na\n", hint},
		{"1\n", "2\n1.0\n", hint},
		{"", "a\n", hint},
	} {
		s.write("echo/samples/a.out", c.expected)
		s.write("actual", c.actual)
		if got, _, _ := strings.Cut(s.explanation("cat actual"), "    input:"); !strings.HasPrefix(got, "    "+c.want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%+q: got:\n%s", c, got)
		}
	}
}

func TestProgramThatNeverRan(t *testing.T) {
	s := newSandbox(t)
	s.addProblem("other", echoProgram)
	s.write("echo/README.md", "## Traps\n| Mind | [a](samples/a.in) |\n")
	for _, command := range []string{"./nosuch", "nosuch", "/", "bash nosuch", "'"} {
		got := s.run("-c", command).Stdout
		if !strings.HasPrefix(got, "RE echo/a TIME\n    the program could not be started:\n      ") ||
			!strings.HasSuffix(got, "\nRE other/a TIME\n0 passed, 2 failed\n") || strings.Contains(got, "Mind") {
			t.Errorf("%s: got:\n%s", command, got)
		}
	}
	if got := s.explanation("echo oops >&2; exit 127"); !strings.Contains(got, "Mind") {
		t.Errorf("a program that did run got:\n%s", got)
	}
}

func TestBothEndsOfStandardError(t *testing.T) {
	s := newSandbox(t)
	s.write("debug", "\u00e9\n\x1b[2J\n"+strings.Repeat("again\n", 100_000)+strings.Repeat("x", 999)+"IndexError")
	want := indented("standard error:", "\u00e9", "?[2J", "again", "...") + strings.Repeat("      again\n", 10) +
		"      " + strings.Repeat("x", 100) + " ... " + strings.Repeat("x", 45) + "IndexError\n"
	if got := s.explanation("cat debug >&2; exit 1"); !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
	}
}
