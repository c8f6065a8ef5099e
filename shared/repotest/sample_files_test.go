package repotest

import (
	"os"
	"path/filepath"
	"testing"
)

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
	s.write("echo/samples/c.ans", "other\n") // with no input, neither answer is said to be used
	s.expect(s.run("-c", "cat"), 1,
		"ERR bare no samples in bare/samples",
		"AC echo/a TIME",
		"ERR echo/b echo/samples/b.in has no b.out",
		"ERR echo/c echo/samples/c.out has no c.in",
		"1 passed, 3 failed")
	s.expect(s.run("-c", "cat", "echo/c"), 1, "ERR echo/c echo/samples/c.out has no c.in", oneFailed)
}

func TestSampleFileThatIsNoFile(t *testing.T) {
	s := newSandbox(t)
	samples := filepath.Join(s.repo, "echo/samples")
	for _, link := range []string{"1.in", "2.in", "3.out", "4.ans", "z.out"} {
		s.link("echo/samples/"+link, "nowhere")
	}
	for _, folder := range []string{"5.in", "6.out"} {
		s.must(os.Mkdir(filepath.Join(samples, folder), 0o777))
	}
	s.link("echo/samples/7.in", os.DevNull)
	for _, file := range []string{"2.out", "3.in", "4.in", "5.ans", "6.in"} {
		s.write("echo/samples/"+file, "")
	}
	s.expect(s.run("-c", "cat"), 1,
		"ERR echo/1 echo/samples/1.in is a broken link",
		"ERR echo/2 echo/samples/2.in is a broken link",
		"ERR echo/3 echo/samples/3.out is a broken link",
		"ERR echo/4 echo/samples/4.ans is a broken link",
		"ERR echo/5 echo/samples/5.in is a folder, not a file",
		"ERR echo/6 echo/samples/6.out is a folder, not a file",
		"ERR echo/7 echo/samples/7.in is not a regular file",
		"AC echo/a TIME",
		unusedNote("z.out"),
		"1 passed, 7 failed")
	s.expectRefusal(s.run("-c", "cat", "echo/1"), "echo/samples/1.in is a broken link")
	s.expectRefusal(s.run("-c", "cat", "echo/samples/5.in"), "echo/samples/5.in is a folder, not a file")
}

func TestNamedFileThatIsNoSample(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/x.b.in", "") // a sample whose name ends in the hidden one's
	s.write("echo/samples/x.b.out", "")
	for name, message := range map[string]string{
		"extra/a": "in no subfolder",
		".old/a":  "in no subfolder",
		".b":      "a hidden file is not a sample",
	} {
		path := "echo/samples/" + name
		s.write(path+".in", "")
		s.write(path+".out", "")
		s.expectRefusal(s.run("-c", "cat", path+".in"), message)
	}

	// The cause depends on whether the file system ignores letter case.
	s.expectRefusal(s.run("-c", "cat", "echo/samples/A.in"), "unknown sample")
}

// unusedNote is the note about a list of echo's files.
func unusedNote(list string) string {
	return "    note: not used in echo/samples: " + list +
		"; a sample is NAME.in with NAME.out or NAME.ans, in no subfolder"
}

func TestUnusedFilesGetOneNote(t *testing.T) {
	for _, c := range []struct {
		name  string
		files []string
		want  string
	}{
		{"capitals", []string{"T2.IN", "T2.OUT"}, "T2.IN, T2.OUT"},
		{"saved as text", []string{"2.in.txt", "2.out.txt"}, "2.in.txt, 2.out.txt"},
		{"another scheme", []string{"input2.txt", "output2.txt"}, "input2.txt, output2.txt"},
		{"no suffix", []string{"01", "01.a"}, "01, 01.a"},
		{"a lone answer", []string{"c.ans"}, "c.ans"},
		{"subfolders", []string{"input/1.txt", "secret/group 1/1.in"}, "input/1.txt, secret/group 1/1.in"},
		{"Polygon's layout", []string{"tests/a", "tests/a.a"}, "tests/a, tests/a.a"},
		{"a folder for each side", []string{"input/a.txt", "output/a.txt"}, "input/a.txt, output/a.txt"},
		{"a sample's name again", []string{"a.in.txt", "more/a.in", "more/a.OUT"}, "a.in.txt, more/a.OUT, more/a.in"},
		{"names like patterns", []string{"%s.txt", "[a].txt"}, "%s.txt, [a].txt"},
		{"one too many to name", []string{"1.IN", "2.IN", "3.IN", "4.IN"}, "1.IN, 2.IN, 3.IN and 1 more"},
		{"many", []string{"1.IN", "2.IN", "3.IN", "10.IN", "10.ans"}, "1.IN, 2.IN, 3.IN and 2 more"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSandbox(t)
			for _, file := range c.files {
				s.write("echo/samples/"+file, "other\n")
			}
			s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", unusedNote(c.want), onePassed)
		})
	}
}

func TestSampleNamesAreMatchedWhole(t *testing.T) {
	s := newSandbox(t)
	for _, file := range []string{"10.in", "10.out", "0.txt", "1.txt", "10/a.txt"} {
		s.write("echo/samples/"+file, "")
	}
	s.expect(s.run("-c", "cat"), 0,
		"AC echo/10 TIME",
		"AC echo/a TIME",
		unusedNote("0.txt, 1.txt, 10/a.txt"),
		"2 passed, 0 failed")
}

func TestMisnamedFilesExplainMissingOnes(t *testing.T) {
	s := newSandbox(t)
	samples := filepath.Join(s.repo, "echo/samples")
	s.must(os.Rename(samples+"/a.out", samples+"/a.out.txt"))
	s.expect(s.run("-c", "cat"), 1,
		"ERR echo/a echo/samples/a.in has no a.out",
		unusedNote("a.out.txt"),
		oneFailed)
	s.must(os.Rename(samples+"/a.in", samples+"/a.in.txt"))
	s.expect(s.run("-c", "cat"), 1,
		"ERR echo no samples in echo/samples",
		unusedNote("a.in.txt, a.out.txt"),
		oneFailed)
}

func TestNamedSampleGetsOnlyItsOwnNote(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.ans", "other\n")
	s.write("echo/samples/c.ans", "other\n")
	const differs = "    note: echo/samples/a.out differs from a.ans; a.out was used"
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", differs, unusedNote("c.ans"), onePassed)
	s.expect(s.run("-c", "cat", "echo/a"), 0, "AC echo/a TIME", differs, onePassed)
}

func TestHarmlessFilesGetNoNote(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.ans", "1 2\r\nTIE") // the answer of a.out, saved another way
	for _, file := range []string{"a.desc", ".DS_Store", "._1.in", "__MACOSX/._1.in", ".old/1.in"} {
		s.write("echo/samples/"+file, "")
	}
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", onePassed)
}

// Where the file system ignores letter case, a.OUT is used as a.out. Elsewhere, a hard
// link gives the file both names.
func TestCapitalsThatWereUsedGetNoNote(t *testing.T) {
	s := newSandbox(t)
	samples := filepath.Join(s.repo, "echo/samples")
	s.must(os.Rename(samples+"/a.out", samples+"/a.OUT"))
	if _, err := os.Stat(samples + "/a.out"); err != nil {
		s.must(os.Link(samples+"/a.OUT", samples+"/a.out"))
	}
	s.expect(s.run("-c", "cat"), 0, "AC echo/a TIME", onePassed)
}
