//go:build unix

package repotest

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"whowins/shared/solvetest"
)

const nobody = 65534 // the ID of an ordinary user, and of that user's group

// runWithoutAccess judges cat while some files in the repository have no permissions.
func (s *sandbox) runWithoutAccess(names ...string) solvetest.Result {
	var user *syscall.Credential
	if os.Geteuid() == 0 { // root can read anything
		s = s.copyForNobody()
		user = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	cmd := s.command("-t", "3600", "-c", "cat")
	cmd.Env = append(cmd.Env, "LC_ALL=C") // for the cause in English
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: user}
	for _, name := range names {
		path := filepath.Join(s.repo, name)
		s.must(os.Chmod(path, 0))
		defer os.Chmod(path, 0o777)
	}
	return s.outputOf(cmd)
}

// copyForNobody returns a copy of the sandbox that the user nobody owns. It is in /tmp,
// since root's TMPDIR may be closed to other users.
func (s *sandbox) copyForNobody() *sandbox {
	top, err := os.MkdirTemp("/tmp", "repotest")
	if err != nil {
		s.t.Skipf("root needs /tmp to run the script as another user: %v", err)
	}
	s.t.Cleanup(func() { os.RemoveAll(top) })
	repo := filepath.Join(top, filepath.Base(s.repo))
	s.must(os.CopyFS(repo, os.DirFS(s.repo)))
	s.must(filepath.WalkDir(top, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Chown(path, nobody, nobody)
	}))
	return &sandbox{t: s.t, repo: repo, cwd: top, temp: top}
}

func TestUnreadableSampleFile(t *testing.T) {
	s := newSandbox(t)
	for _, name := range []string{"1.in", "1.out", "2.in", "2.out", "3.in", "3.ans"} {
		s.write("echo/samples/"+name, "x\n")
	}
	s.expect(s.runWithoutAccess("echo/samples/1.in", "echo/samples/2.out", "echo/samples/3.ans"), 1,
		"ERR echo/1 echo/samples/1.in cannot be read: Permission denied",
		"ERR echo/2 echo/samples/2.out cannot be read: Permission denied",
		"ERR echo/3 echo/samples/3.ans cannot be read: Permission denied",
		"AC echo/a TIME",
		"1 passed, 3 failed")
}

func TestUnreadableAnswerIsNotSaidToDiffer(t *testing.T) {
	s := newSandbox(t)
	s.write("echo/samples/a.ans", "1 2\nTIE\n")
	s.expect(s.runWithoutAccess("echo/samples/a.ans"), 0, "AC echo/a TIME", onePassed)
	s.expect(s.runWithoutAccess("echo/samples/a.out"), 1,
		"ERR echo/a echo/samples/a.out cannot be read: Permission denied",
		oneFailed)
}

func TestUnreadableSamplesFolder(t *testing.T) {
	s := newSandbox(t)
	s.addProblem("other", echoProgram)
	s.expect(s.runWithoutAccess("echo/samples"), 1,
		"ERR echo echo/samples cannot be read: Permission denied",
		"AC other/a TIME",
		"1 passed, 1 failed")
}
