package repotest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// This file tests that a name gets a note of the user's files that it passed over.

// ownFilesNote is the note that these files were passed over in a folder of the user's.
func (s *sandbox) ownFilesNote(files, folder string) string {
	ours, err := filepath.EvalSymlinks(filepath.Join(s.repo, filepath.Base(folder)))
	s.must(err)
	own := filepath.Join(s.repo, folder)
	return fmt.Sprintf("    note: used the %s in %s, not yours in %s", files, ours, own)
}

func TestNameGetsTheNote(t *testing.T) {
	const both = "main.go and samples"
	for _, c := range []struct {
		name, from, folder     string
		plain, command, random string // the files that each mode notes, if any
	}{
		{"beside the folder", "../mywork", "../mywork/echo", both, "samples", "main.go"},
		{"in it", "../mywork/echo", "../mywork/echo", both, "samples", "main.go"},
		{"in its samples", "../mywork/echo/samples", "../mywork/echo", both, "samples", "main.go"},
		{"deep in it", "../mywork/echo/notes/more", "../mywork/echo", both, "samples", "main.go"},
		{"in one and beside another", "../mywork/echo/old", "../mywork/echo/old/echo", both, "samples", "main.go"},
		{"in two", "../mywork/echo/old/echo/samples", "../mywork/echo/old/echo", both, "samples", "main.go"},
		{"its samples are ours", "../borrower", "../borrower/echo", "main.go", "", "main.go"},
		{"in those samples", "../borrower/echo/samples", "../borrower/echo", "main.go", "", "main.go"},
		{"it has only samples", "../tester", "../tester/echo", "samples", "samples", ""},

		{name: "in the root", from: "."},
		{name: "in our samples", from: "echo/samples"},
		{name: "beside a link to ours", from: "../linked"},
		{name: "in a link to ours", from: "../linked/echo"},
		{name: "it has no main.go or samples", from: "../python"},
		{name: "beside a built program", from: "../flat"},
		{name: "in a name that begins alike", from: "../mywork/echo2"},
		{name: "in a name that ends alike", from: "../mywork/re-echo"},
	} {
		check := func(m mode, files string) {
			t.Run(c.name+", "+m.name, func(t *testing.T) {
				s := newOwnAttempt(t, c.from)
				var notes []string
				if files != "" {
					notes = append(notes, s.ownFilesNote(files, c.folder))
				}
				s.expectPass(s.runIn(m, "echo"), m, notes...)
			})
		}
		check(plainMode, c.plain)
		check(commandMode, c.command)
		check(randomMode, c.random)
	}
}

func TestNoteComesOnceForEachProblem(t *testing.T) {
	s := newOwnAttempt(t, "../mywork")
	s.addProblem("echo2", echoProgram)
	s.write("echo/samples/b.in", "")
	s.write("echo/samples/b.out", "")
	first := s.ownFilesNote("main.go and samples", "../mywork/echo")
	second := s.ownFilesNote("main.go and samples", "../mywork/echo2")
	const total = "3 passed, 0 failed"
	s.expect(s.run(), 0,
		"AC echo/a TIME", "AC echo/b TIME", "AC echo2/a TIME", first, second, total)
	s.expect(s.run("echo/samples/a.", "echo2/a", "echo/b"), 0,
		"AC echo/a TIME", "AC echo2/a TIME", "AC echo/b TIME", first, second, total)
}

func TestNoteFollowsTheExplanation(t *testing.T) {
	s := newOwnAttempt(t, "../mywork")
	got := s.run("-c", "sed s/TIE/WIN/", "echo").Stdout
	want := "      +WIN\n" + s.ownFilesNote("samples", "../mywork/echo") + "\n" + oneFailed + "\n"
	if !strings.HasSuffix(got, want) {
		t.Errorf("got:\n%s\nwant it to end:\n%s", got, want)
	}
}
