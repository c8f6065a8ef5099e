package repotest

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestSharedSamplesJudgeTheNamedProgram(t *testing.T) {
	s := newSandbox(t)
	s.write("again/main.go", goProgram(""))
	s.link("again/samples", "../echo/samples")
	s.cwd = filepath.Join(s.repo, "again")
	s.expect(s.run("samples/a.in"), 1,
		"WA again/a TIME",
		strings.TrimSuffix(nothingNote, "\n"),
		"    input: samples/a.in",
		"      1 2",
		"      TIE",
		"    diff from line 1 (-expected +actual):",
		"      -1 2",
		"      +(no more lines)",
		"      -TIE",
		oneFailed)
}

// newLinkedSandbox returns a sandbox with links within the repository, out of it and
// into it. Every problem has one sample, a.
func newLinkedSandbox(t *testing.T) *sandbox {
	s := newSandbox(t)
	s.addProblem("other", echoProgram)

	// The problem again shares echo's samples.
	s.write("again/main.go", echoProgram)
	s.link("again/samples", "../echo/samples")
	s.link("again/cases", "samples")
	s.link("again/original", "../echo")
	s.link("again/top", "..")
	s.link("again/borrowed", "../other/samples")

	// The samples of far are outside, and so is the whole of away.
	s.write("far/main.go", echoProgram)
	s.write("../data/a.in", "")
	s.write("../data/a.out", "")
	s.link("far/samples", "../../data")
	s.addProblem("../elsewhere", echoProgram)
	s.link("away", "../elsewhere")

	// The problem bare is outside too, and has no main.go.
	s.write("../unsolved/samples/a.in", "")
	s.write("../unsolved/samples/a.out", "")
	s.link("bare", "../unsolved")

	// These lead in from the root, and from outside.
	s.link("twin", "echo")
	s.link("tests", "echo/samples")
	s.link("cases", "echo/samples") // not to be taken for again/cases
	s.link("retests", "again/samples/")
	s.link("loop", "loop")
	s.link("../repo", s.repo)
	s.link("../to-echo", "repo/echo")
	s.link("../to-again", "repo/again")
	s.link("../to-samples", "repo/echo/samples")
	return s
}

func TestTargetThroughLinks(t *testing.T) {
	for _, c := range []struct{ name, from, argument, want string }{
		{"shared samples", "again", "samples", "again"},
		{"inside shared samples", "again/samples", "a.in", "again"},
		{"up from shared samples", "again/samples", "..", "again"},
		{"their owner", "again", "../echo/samples/a.in", "echo"},
		{"another name for them", "again", "cases/a.in", "again"},
		{"on to another problem", "again", "original/samples/a.in", "echo"},
		{"on to the root", "again", "top/twin", "twin"},

		{"samples outside", "far", "samples/a.in", "far"},
		{"back from samples outside", "far/samples", "../repo/other", "other"},
		{"a folder outside", "away", ".", "away"},
		{"that folder by its own path", "../elsewhere", "samples/a.in", "away"},
		{"back from that folder", "away", "../repo/other", "other"},
		{"a folder outside with only samples", "../unsolved", "samples/a.in", "bare"},

		{"a second name for a problem", "twin", ".", "twin"},
		{"a link in the root", ".", "tests/a.in", "echo"},
		{"up from a link in the root", "tests", "..", "echo"},
		{"a link in the root to shared samples", ".", "retests/a.in", "again"},

		{"a link to the repository", "../repo/again", "samples/a.in", "again"},
		{"a link to a problem", "..", "to-again/samples/a.in", "again"},
		{"up from a link to a problem", "../to-echo", "../other", "other"},
		{"up from a link, and back to shared samples", "../to-again", "../again/samples/a.in", "again"},
		{"a link to samples", "..", "to-samples/a.in", "echo"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newLinkedSandbox(t)
			s.cwd = filepath.Join(s.repo, c.from)
			absolute := s.cwd + "/" + c.argument // Join would remove each ..

			// Two names for one target get one verdict.
			got := s.run("-c", "cat", c.argument, absolute)
			s.expect(got, 0, "AC "+c.want+"/a TIME", onePassed)
		})
	}
}

func TestLinksThatNameNoTarget(t *testing.T) {
	s := newLinkedSandbox(t)
	s.cwd = filepath.Join(s.repo, "again")
	for argument, message := range map[string]string{
		"borrowed/a.in":   "unknown sample", // it is not one of again's
		"../../data/a.in": "unknown problem",
		"../loop/echo":    "unknown problem",
	} {
		s.expectRefusal(s.run("-c", "cat", argument), message)
	}
}
