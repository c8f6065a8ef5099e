package repotest

import (
	"strings"
	"testing"
)

func TestCauseIsShownBetweenTheEnds(t *testing.T) {
	head, tail := numbered(1, 6), numbered(37, 50)
	for name, c := range map[string]struct{ stderr, want string }{
		"in the middle": {
			stderr: numbered(1, 19) + "panic\n" + numbered(21, 50),
			want:   head + gap + "panic\n" + numbered(21, 25) + gap + tail,
		},
		"in the head": {
			stderr: "Exception\n" + numbered(2, 50),
			want:   "Exception\n" + numbered(2, 6) + gap + tail,
		},
		"next to the head": {
			stderr: head + "ERROR: x\n" + numbered(8, 50),
			want:   head + "ERROR: x\n" + numbered(8, 12) + gap + tail,
		},
		"running into the tail": {
			stderr: numbered(1, 33) + "panic\n" + numbered(35, 50),
			want:   head + gap + "panic\n" + numbered(35, 50),
		},
		"only the first and the last": {
			stderr: numbered(1, 9) + "panic 1\n" + numbered(11, 19) + "panic 2\n" + numbered(21, 29) + "panic 3\n" + numbered(31, 50),
			want:   head + gap + "panic 1\n" + numbered(11, 15) + gap + "panic 3\n" + gap + tail,
		},
		"after a look-alike": {
			stderr: "error: 1\n" + numbered(2, 19) + "panic\n" + numbered(21, 50),
			want:   "error: 1\n" + numbered(2, 6) + gap + "panic\n" + gap + tail,
		},
		"before a look-alike": {
			stderr: numbered(1, 9) + "panic\n" + numbered(11, 29) + "error: 1\n" + numbered(31, 50),
			want:   head + gap + "panic\n" + numbered(11, 15) + gap + "error: 1\n" + gap + tail,
		},
		"between slices called error": {
			stderr: numbered(1, 9) + "error [1 2]\n" + numbered(11, 19) + "panic\n" + numbered(21, 29) + "error [3 4]\n" + numbered(31, 50),
			want:   head + gap + "panic\n" + numbered(21, 25) + gap + tail,
		},
		"after a NUL": {
			stderr: numbered(1, 19) + "\x00panic\n" + numbered(21, 50),
			want:   head + gap + "?panic\n" + numbered(21, 25) + gap + tail,
		},
		"nothing to leave out": {
			stderr: numbered(1, 20),
			want:   numbered(1, 20),
		},
	} {
		t.Run(name, func(t *testing.T) {
			newSandbox(t).expectCrashExcerpt(c.stderr, c.want)
		})
	}
}

// The lines are constructed, so that the test needs no Node.
func TestWhichErrorsReadLikeACause(t *testing.T) {
	for line, isCause := range map[string]bool{
		// Node puts a name in the brackets when an error escapes a Worker.
		"RangeError [Error]: Maximum call stack size exceeded": true,
		"TypeError [Error]":         true,
		"Error [ParseError]: bad n": true,

		// It puts a code there when the error has one.
		"AssertionError [ERR_ASSERTION]: x": true,
		"Error [ERR_MODULE_NOT_FOUND]: x":   true,
		"ParseError [E_TOKEN]: x":           true,
		"ParseError [E42]: x":               true,

		// Debug prints of slices, indexes and values.
		"error [1 2]":               false,
		"error [12]":                false,
		"error [A B]":               false,
		"error [AB CD]":             false,
		"error [A]":                 false,
		"error [3]: 7":              false,
		"error:1":                   false,
		"error = 0.5, error[1] = 2": false,
		"error[row] = 2":            false,
	} {
		t.Run(line, func(t *testing.T) {
			stderr := numbered(1, 19) + line + "\n" + numbered(21, 50)
			middle := gap
			if isCause {
				middle = gap + line + "\n" + numbered(21, 25) + gap
			}
			newSandbox(t).expectCrashExcerpt(stderr, numbered(1, 6)+middle+numbered(37, 50))
		})
	}
}

// TestCauseIsOnScreen has a real Go panic. The other traces are constructed, with
// the cause on the line where each language puts it.
func TestCauseIsOnScreen(t *testing.T) {
	const cause = "the cause"
	frames := func(count int) string { return strings.Repeat("    at Election.countVotes(Election.java:12)\n", count) }
	debugPrints := strings.Repeat("debug\n", 50)
	manyPrints := strings.Repeat(debugPrints, 100)
	node := "mine.js:1\nf()\n^\n\nTypeError: " + cause + "\n" + frames(10) + "\nNode.js v20\n"
	traces := map[string]string{
		"Python":                   "Traceback\n" + frames(1000) + "RecursionError: " + cause + "\n",
		"Python, no program":       "  File \"mine.py\", line 1\n    print(\n    ^\nSyntaxError: " + cause + "\n",
		"Node":                     node,
		"Node, and more after it":  node + debugPrints,
		"Node, after debug prints": debugPrints + node,
		"Java":                     "Exception: " + cause + "\n" + frames(1024),
		"Java, no program":         "Error: " + cause + "\nCaused by: ClassNotFoundException\n",
		"Java, after debug prints": manyPrints + "Exception: " + cause + "\n" + frames(1024),
		"Java, after a look-alike": "error: 0.5\n" + debugPrints + "Exception: " + cause + "\n" + frames(1024),
		"C++":                      debugPrints + "terminate called\n  what(): " + cause + "\n",
		"C++, with a sanitizer":    debugPrints + "==1==ERROR: AddressSanitizer\nWRITE\n#0 " + cause + "\n" + frames(40),
	}
	check := func(s *sandbox, crash string) {
		s.write("echo/random_input.go", printsK)
		for where, args := range map[string][]string{
			"as the first failure": {"-c", crash},
			"on a named sample":    {"-c", crash, "echo/a"},
			"on a random input":    {"-c", crash, "-r", "1"},
			"as a later verdict":   {"-c", "grep TIE || " + crash},
		} {
			got := s.run(args...).Stdout
			if !strings.Contains(got, cause) || strings.Count(got, "\n") > 47 {
				s.t.Errorf("%s, want the cause within 47 lines, got:\n%s", where, got)
			}
		}
	}
	for language, trace := range traces {
		t.Run(language, func(t *testing.T) {
			s := newCrashSandbox(t)
			s.write("trace", trace)
			check(s, "{ cat trace >&2; exit 1; }")
		})
	}
	t.Run("Go", func(t *testing.T) {
		s := newCrashSandbox(t)
		check(s, buildCommand(t, goProgram(`panic("`+cause+`")`)))
	})
	t.Run("Go, deep down and after debug prints", func(t *testing.T) {
		s := newCrashSandbox(t)
		check(s, buildCommand(t, goProgram(`
			var descend func(depth int)
			descend = func(depth int) {
				println("debug")
				if depth == 30 {
					panic("`+cause+`")
				}
				descend(depth + 1)
			}
			descend(0)`)))
	})
}

// A Java thread that throws leaves exit 0, and -fsanitize=undefined lets C++ go on. So the
// verdict is WA, whose excerpt is short.
func TestShortExcerptShowsTheCause(t *testing.T) {
	for language, cause := range map[string]string{
		"Java": `Exception in thread "1" java.lang.ArrayIndexOutOfBoundsException`,
		"C++":  "mine.cpp:7:9: runtime error: signed integer overflow",
	} {
		t.Run(language, func(t *testing.T) {
			s := newSandbox(t)
			s.cwd = s.repo
			s.write("echo/random_input.go", printsK)
			s.write("trace", numbered(1, 9)+cause+"\n"+numbered(11, 20))
			want := indented("standard error:",
				"1", "2", "3", leftOut,
				cause, "11", "12", "13", "14", "15", leftOut,
				"18", "19", "20")
			const command = "echo no; cat trace >&2"
			for where, args := range map[string][]string{
				"as the first failure": {"-c", command},
				"on a random input":    {"-c", command, "-r", "1"},
			} {
				if got := s.run(args...).Stdout; !strings.Contains(got, want) {
					t.Errorf("%s, got:\n%s\nwant it to hold:\n%s", where, got, want)
				}
			}
		})
	}
}

// Prints with no newline share their line with the cause, which Java can make long.
func TestCauseAtTheEndOfALongLine(t *testing.T) {
	const cause = `Exception in thread "main" java.lang.NullPointerException: ` +
		`Cannot invoke "java.lang.Integer.intValue()" ` +
		`because the return value of "java.util.HashMap.get(Object)" is null`
	s := newSandbox(t)
	s.write("trace", strings.Repeat("debug ", 100)+cause+"\n\tat Main.main(Main.java:9)\n")
	if got := s.explanation("cat trace >&2; exit 1"); !strings.Contains(got, cause) {
		t.Errorf("want the whole cause, got:\n%s", got)
	}
}
