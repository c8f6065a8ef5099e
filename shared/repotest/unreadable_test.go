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

// runWithoutAccess judges cat while some files in the repository have no permissions.
func (s *sandbox) runWithoutAccess(names ...string) solvetest.Result {
	cmd := s.command("-t", "3600", "-c", "cat")
	cmd.Env = append(cmd.Env, "LC_ALL=C") // for the cause in English
	if os.Geteuid() == 0 {                // root can read anything
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.giveToNobody()}
	}
	for _, name := range names {
		path := filepath.Join(s.repo, name)
		s.must(os.Chmod(path, 0))
		defer os.Chmod(path, 0o777)
	}
	return s.outputOf(cmd)
}

// giveToNobody makes an ordinary user the owner of the sandbox, and returns that user.
func (s *sandbox) giveToNobody() *syscall.Credential {
	const nobody = 65534
	top := filepath.Dir(s.temp) // a test's temporary folders share a parent
	s.must(filepath.WalkDir(top, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Chown(path, nobody, nobody)
	}))
	return &syscall.Credential{Uid: nobody, Gid: nobody}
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
