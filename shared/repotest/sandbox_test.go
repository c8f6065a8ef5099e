package repotest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"whowins/shared/solvetest"
)

// goProgram returns the source of a program whose main runs some statements.
func goProgram(statements string, imports ...string) string {
	source := "package main\n\n"
	for _, path := range imports {
		source += fmt.Sprintf("import %q\n", path)
	}
	return source + "\nfunc main() {\n" + statements + "\n}\n"
}

var echoProgram = goProgram("io.Copy(os.Stdout, os.Stdin)", "io", "os")

// buildCommand compiles a program, and returns its path quoted for the shell.
func buildCommand(t *testing.T, source string) string {
	path := solvetest.Build(t, source)
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

// A sandbox is a small repository around a copy of the real script. It starts
// with one problem, echo, which has one sample, a.
type sandbox struct {
	t               *testing.T
	repo, cwd, temp string
	env             []string
	keepJudged      bool // whether reports keep their judged: lines
}

func newSandbox(t *testing.T) *sandbox {
	t.Parallel()
	s := &sandbox{
		t:    t,
		repo: filepath.Join(t.TempDir(), "my r\u00e9po [1]"), // a name that needs quoting
		cwd:  t.TempDir(),
		temp: t.TempDir(),
	}
	s.write("run_samples.sh", solvetest.ReadFile(t, root+"/run_samples.sh"))
	s.write("go.mod", solvetest.ReadFile(t, root+"/go.mod"))
	s.addProblem("echo", echoProgram)
	return s
}

func (s *sandbox) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sandbox) write(name, text string) {
	path := filepath.Join(s.repo, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o777))
	s.must(os.WriteFile(path, []byte(text), 0o777))
}

// link makes a symbolic link, named from the repository's root.
func (s *sandbox) link(name, target string) {
	path := filepath.Join(s.repo, name)
	s.must(os.MkdirAll(filepath.Dir(path), 0o777))
	s.must(os.Symlink(target, path))
}

// standIn has the script find a line of shell in place of one of the system's tools.
func (s *sandbox) standIn(tool, line string) {
	s.write("bin/"+tool, "#!/bin/sh\n"+line+"\n")
	s.env = append(s.env, "PATH="+filepath.Join(s.repo, "bin")+":"+os.Getenv("PATH"))
}

func (s *sandbox) addProblem(name, source string) {
	s.write(name+"/main.go", source)
	s.write(name+"/samples/a.in", "1 2\nTIE\n")
	s.write(name+"/samples/a.out", "1 2\nTIE\n")
}

// command returns the command that runs the script.
func (s *sandbox) command(args ...string) *exec.Cmd {
	script := filepath.Join(s.repo, "run_samples.sh")
	return s.bash(append([]string{script}, args...)...)
}

// bash returns a command that runs bash in the sandbox's folder and environment.
func (s *sandbox) bash(args ...string) *exec.Cmd {
	cmd := exec.Command("bash", args...)
	cmd.Dir = s.cwd
	cmd.Env = append(cmd.Environ(), "TMPDIR="+s.temp, "GO=", "NO_COLOR=")
	cmd.Env = append(cmd.Env, s.env...)
	return cmd
}

// files lists everything in the repository and the temporary folder.
func (s *sandbox) files() (names []string) {
	for _, dir := range []string{s.repo, s.temp} {
		s.must(filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			names = append(names, path)
			return err
		}))
	}
	return names
}

// expectFiles checks that no file has come or gone since files returned this list.
func (s *sandbox) expectFiles(before []string) {
	if diff := cmp.Diff(before, s.files()); diff != "" {
		s.t.Errorf("files (-before +after):\n%s", diff)
	}
}

var (
	timing      = regexp.MustCompile(`(?m)\d+[.,]\d{3}s$`)
	verdictLine = regexp.MustCompile(`(?m)^[A-Z]{2,3} .*`)
	judgedLine  = regexp.MustCompile(`(?m)^    judged: .*\n`)
)

// run runs the script, with a limit too long to matter unless args set one.
func (s *sandbox) run(args ...string) solvetest.Result {
	before := s.files()
	args = append([]string{"-t", "3600"}, args...)
	got := s.outputOf(s.command(args...))
	s.expectFiles(before)
	return got
}

// runAfter runs the script from a shell that has first run setup, such as a ulimit.
func (s *sandbox) runAfter(setup string, args ...string) solvetest.Result {
	script := filepath.Join(s.repo, "run_samples.sh")
	shell := []string{"-c", setup + ` && bash "$@"`, "bash", script, "-t", "3600"}
	return s.outputOf(s.bash(append(shell, args...)...))
}

// outputOf runs a command. In the output, the verdicts' columns are closed up and each
// time becomes TIME. The judged: lines, which every report has, are left out unless
// s.keepJudged is set.
func (s *sandbox) outputOf(cmd *exec.Cmd) solvetest.Result {
	got := solvetest.Exec(s.t, cmd, "")
	got.Stdout = timing.ReplaceAllString(got.Stdout, "TIME")
	got.Stdout = verdictLine.ReplaceAllStringFunc(got.Stdout, func(line string) string {
		return strings.Join(strings.Fields(line), " ")
	})
	if !s.keepJudged {
		got.Stdout = judgedLine.ReplaceAllString(got.Stdout, "")
	}
	return got
}

// follow runs the command that a report gives after a label, and returns its output.
func (s *sandbox) follow(report, label string) string {
	_, command, _ := strings.Cut(report, label)
	command, _, _ = strings.Cut(command, "\n")
	got := solvetest.Exec(s.t, s.bash("-c", command), "")
	return got.Stdout + got.Stderr
}

// expect checks the script's exit code and every line of its output.
func (s *sandbox) expect(got solvetest.Result, exit int, lines ...string) {
	s.t.Helper()
	want := solvetest.Result{Stdout: strings.Join(lines, "\n") + "\n", Exit: exit}
	if diff := cmp.Diff(want, got); diff != "" {
		s.t.Errorf("(-want +got):\n%s", diff)
	}
}

// expectRefusal checks that the script said why it could not start, and exited 2.
func (s *sandbox) expectRefusal(got solvetest.Result, message string) {
	s.t.Helper()
	if !strings.Contains(got.Stderr, message) || got.Stdout != "" || got.Exit != 2 {
		s.t.Errorf("got %+v, want exit 2 and %q", got, message)
	}
}
