package repotest

import "testing"

func TestAnswerFileAsEditorsSaveIt(t *testing.T) {
	s := newSandbox(t)
	for _, answer := range []string{"\uFEFF1 2\r\nTIE\r\n", "1 2\rTIE\r", "1 2 \nTIE", "1 2\r\nTIE\r\n\x1a"} {
		s.write("echo/samples/a.out", answer)
		s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", onePassed)
	}
}

func TestAnswerNamedAsKattisDoes(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/b.in", "b\n")
	s.write("echo/samples/b.ans", "b\n")
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", "AC echo/b TIME", "2 passed, 0 failed")
	s.expect(s.run("-c", "cat", "echo/samples/b.ans"), 0, "AC echo/b TIME", onePassed)
}

func TestMissingSamples(t *testing.T) {
	s := newSandbox(t)
	s.write("bare/main.go", echoProgram)
	s.write("echo/samples/b.in", "")
	s.write("echo/samples/c.out", "")
	s.expect(s.run("-c", "cat"), 1,
		"ERR bare no samples in bare/samples",
		"AC echo/a TIME",
		"ERR echo/b echo/samples/b.in has no b.out",
		"ERR echo/c echo/samples/c.out has no c.in",
		"1 passed, 3 failed")
}

func TestUnusedFilesAreNamed(t *testing.T) {
	s := newSandbox(t)
	for _, name := range []string{"a.ans", "c.ans", "more/1.in", "secret/group 1/1.in"} {
		s.write("echo/samples/"+name, "other\n")
	}
	const differs = "    note: echo/samples/a.out differs from a.ans; a.out was used"
	s.expect(s.run("-c", "cat"), 0,
		"AC echo/a TIME",
		differs,
		"    note: echo/samples/c.ans has no c.in, so it was not used",
		"    note: echo/samples/more/ holds inputs that were not run; move them into echo/samples",
		"    note: echo/samples/secret/ holds inputs that were not run; move them into echo/samples",
		onePassed)
	s.expect(s.run("-c", "cat", "echo/a"), 0, "AC echo/a TIME", differs, onePassed)
}

func TestHarmlessFilesGetNoNote(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.ans", "1 2\r\nTIE") // the answer of a.out, saved another way
	s.write("echo/samples/pictures/a.png", "")
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", onePassed)
}
