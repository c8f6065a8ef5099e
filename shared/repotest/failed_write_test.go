package repotest

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

// This file tests that a failed write decides no verdict. In place of a full disk there
// is ulimit -f, which limits each file to so many KiB, or a stand-in for a tool.

// hidesFailure is a wrapper that exits 0 after a failed write, as BSD's head and
// BusyBox's awk can.
const hidesFailure = `"$REAL_TOOL" "$@" || true`

// wrap is like standIn, but the line can call the tool itself as $REAL_TOOL.
func (s *sandbox) wrap(tool, line string) {
	path, err := exec.LookPath(tool)
	s.must(err)
	s.env = append(s.env, "REAL_TOOL="+path)
	s.standIn(tool, line)
}

// blockFiles keeps a run from creating some of its files, as a lack of inodes would.
// Beside the run's pipes it puts links with those names, which lead nowhere.
func (s *sandbox) blockFiles(names ...string) {
	line := `"$REAL_TOOL" "$@"`
	for _, name := range names {
		line += ` && ln -s no/such/folder "${1%/*}"/` + name
	}
	s.wrap("mkfifo", line)
}

// blockFileAtTheTop is like blockFiles, for a file in the script's own temporary folder.
func (s *sandbox) blockFileAtTheTop(name string) {
	s.wrap("mktemp", `tmp=$("$REAL_TOOL" "$@") && ln -s no/such/folder "$tmp"/`+name+` && echo "$tmp"`)
}

// cannotSave is the message with which the script stops.
func (s *sandbox) cannotSave() string {
	return "run_samples.sh: cannot save a program's output in " + s.temp + ", so the run is incomplete\n"
}

// expectCannotSave checks that the script printed only this report, and then stopped.
// A tool or the shell may have complained first.
func (s *sandbox) expectCannotSave(got solvetest.Result, report string) {
	s.t.Helper()
	message := s.cannotSave()
	if got.Stdout != report || !strings.HasSuffix(got.Stderr, message) || got.Exit != 1 {
		s.t.Errorf("got %+v, want the report %q, then %q and exit 1", got, report, message)
	}
}

// expectOnlyMessage checks that the script stopped with a message, and that nothing else
// was printed.
func (s *sandbox) expectOnlyMessage(got solvetest.Result, message string) {
	s.t.Helper()
	if got.Stdout != "" || got.Stderr != message || got.Exit != 1 {
		s.t.Errorf("got %+v, want only %q and exit 1", got, message)
	}
}

// The limit falls inside the second row, so the list would end after sample a.
func TestLadderThatCannotBeWrittenFailsTheRun(t *testing.T) {
	s := newSandbox(t)
	s.wrap("awk", hidesFailure)
	s.write("echo/samples/wrong.in", "one thing\n")
	s.write("echo/samples/wrong.out", "another\n")
	s.write("echo/README.md", "## Traps\n"+
		"| Short | [a](samples/a.in) |\n"+
		fmt.Sprintf("| %s | [gone](samples/gone.in) |\n", strings.Repeat("Long", 300)))

	got := s.runAfter("ulimit -f 1", "-c", "cat")
	const message = "run_samples.sh: cannot write the list of echo's samples in "
	if got.Stdout != "" || !strings.Contains(got.Stderr, message) || got.Exit != 1 {
		t.Errorf("got %+v, want only %q and exit 1", got, message)
	}
}

// The limit cuts the output off among its blank lines, where it is still right.
func TestOutputThatCannotBeSavedFailsTheRun(t *testing.T) {
	for name, head := range map[string]string{
		"this system's head":              `"$REAL_TOOL" "$@"`,
		"a head that hides failed writes": hidesFailure,
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.wrap("head", head)

			got := s.runAfter("ulimit -f 1", "-c", "cat; yes '' | head -n 2000; echo wrong")
			s.expectOnlyMessage(got, s.cannotSave())
		})
	}
}

// The output is more than the pipes hold, so the program dies of SIGPIPE.
func TestProgramCutOffByAFailedWriteIsNotRE(t *testing.T) {
	s := newSandbox(t)
	s.expectCannotSave(s.runAfter("ulimit -f 4", "-c", "seq 200000"), "")
}

// The output fits the limit exactly. Cut off there, the answer's tidy copy would equal it.
func TestTidyCopyThatCannotBeWrittenFailsTheRun(t *testing.T) {
	oneKiB := strings.Repeat("1\n", 512)
	s := newSandbox(t)
	s.wrap("awk", hidesFailure)
	s.write("echo/samples/a.in", oneKiB)
	s.write("echo/samples/a.out", oneKiB+"2\n")
	s.expectCannotSave(s.runAfter("ulimit -f 1", "-c", "cat"), "")
}

func TestFileThatCannotBeCreatedFailsTheRun(t *testing.T) {
	for _, name := range []string{"stdout", "stderr", "time", "expected", "actual"} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.blockFiles(name)
			s.expectCannotSave(s.run("-c", "cat; echo"), "") // right, once it is tidied
		})
	}
}

func TestFolderOrPipeThatCannotBeCreatedFailsTheRun(t *testing.T) {
	for _, tool := range []string{"mkdir", "mkfifo"} {
		t.Run(tool, func(t *testing.T) {
			s := newSandbox(t)
			s.standIn(tool, "exit 1")
			s.expectCannotSave(s.run("-c", "cat"), "")
		})
	}
}

// With no file to say that time ran out, the kill would look like a crash.
func TestTimeoutThatCannotBeRecordedIsNotRE(t *testing.T) {
	s := newSandbox(t)
	s.blockFiles("late", "ended")
	s.expectCannotSave(s.run("-t", "0.2", "-c", "sleep 99"), "")
}

func TestResultThatCannotBeSavedIsNotExplained(t *testing.T) {
	s := newSandbox(t)
	s.blockFiles("result")
	s.expectCannotSave(s.run("-c", "echo wrong"), "WA echo/a TIME\n")
}

func TestBuildFolderThatCannotBeCreatedFailsTheRun(t *testing.T) {
	s := newRandomSandbox(t)
	s.standIn("mkdir", "exit 1")
	s.expectCannotSave(s.run(), "")
	s.expectCannotSave(s.run("-r", "3", "-c", "cat"), "")
}

// On a full disk, the tool's complaint is lost too. That looks the same as GO=false.
func TestBuildWithNoRoomIsNotBlamedOnTheSource(t *testing.T) {
	for _, tool := range []string{"cp", "go"} {
		t.Run(tool, func(t *testing.T) {
			s := newRandomSandbox(t)
			s.standIn(tool, "exit 1")
			message := "run_samples.sh: cannot save the compiler's messages in " + s.temp +
				", or it failed without any, so the run is incomplete\n"
			s.expectOnlyMessage(s.run("echo"), message)
			s.expectOnlyMessage(s.run("-r", "3", "-c", "cat"), message)
		})
	}
}

func TestBuildThatSaysItHadNoRoomIsReported(t *testing.T) {
	s := newSandbox(t)
	s.standIn("go", "echo no space left on device >&2; exit 1")
	s.expect(s.run(), 1,
		"CE echo/a -",
		"    compiler:",
		"      no space left on device",
		oneFailed)
}

// Random mode compares each input and answer with the first, to see if they ever change.
func TestCopyForComparisonThatCannotBeWrittenFailsTheRun(t *testing.T) {
	for _, name := range []string{"first.in", "first.out", "one", "other"} {
		t.Run(name, func(t *testing.T) {
			s := newRandomSandbox(t)
			s.blockFileAtTheTop(name)
			s.expectCannotSave(s.run("-r", "3", "-c", "cat"), "")
		})
	}
}

func TestSecondAnswerThatCannotBeComparedFailsTheRun(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.ans", strings.Repeat("other\n", 200))
	s.expectCannotSave(s.runAfter("ulimit -f 1", "-c", "cat"), "AC echo/a TIME\n")
}

// Writing to a file, this tr loses everything and exits 0, as BSD's can on a full disk.
// Two empty files would be equal, which is the sign that only spacing differs.
func TestHiddenFailureGivesNoFalseNote(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/README.md", trapsTable)
	s.wrap("tr", `if [ -p /dev/fd/1 ]; then "$REAL_TOOL" "$@"; else cat >/dev/null; fi`)
	if got := s.advice("echo wrong"); got != hint {
		t.Errorf("got\n%swant\n%s", got, hint)
	}
}

// The program writes more than a pipe holds, so it would die of SIGPIPE.
func TestStandardErrorThatCannotBeSavedIsDrained(t *testing.T) {
	s := newSandbox(t)
	s.standIn("dd", "exit 1")
	s.expect(s.run("-c", "seq 200000 >&2 && cat"), 0, "AC echo/a TIME", onePassed)
}

// The child has a process group of its own, and holds the pipes open until the script
// kills what is saving the output.
func TestKilledCollectorIsNotAFailedWrite(t *testing.T) {
	s := newSandbox(t)
	got := s.run("-t", "0.5", "-c", "set -m; sleep 4 & wait")
	if !strings.HasPrefix(got.Stdout, "TLE echo/a ") || got.Stderr != "" || got.Exit != 1 {
		t.Errorf("got %+v, want TLE and exit 1", got)
	}
}
