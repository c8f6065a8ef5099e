//go:build unix

package copyin

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// This file tests who may have a solution's file rewritten, and whose it is afterwards.

// These are the numbers of two ordinary users, and of a group.
const nobody, colleague, team = 65534, 1001, 1002

// giveUpRoot has root, who can write anything, run the rest of a test as an ordinary
// user who owns the current directory.
func giveUpRoot(t *testing.T) {
	if os.Geteuid() != 0 {
		return
	}
	must(t, filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Chown(path, nobody, nobody)
	}))
	runAsNobody(t)
}

func runAsNobody(t *testing.T) {
	must(t, syscall.Seteuid(nobody))
	t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
}

func TestReadOnlyIsRefused(t *testing.T) {
	for name, path := range map[string]string{"file": "locked/main.go", "folder": "locked"} {
		t.Run(name, func(t *testing.T) {
			enterRepo(t, map[string]string{"locked/main.go": stale, "open/main.go": stale})
			giveUpRoot(t)
			must(t, os.Chmod(path, 0o555))
			defer os.Chmod(path, 0o777)
			err := Update(".")
			if !errors.Is(err, fs.ErrPermission) || !strings.HasPrefix(err.Error(), "locked/main.go: ") {
				t.Errorf("got error %v, want locked/main.go to be refused", err)
			}
			expectOnlyFile(t, "locked/main.go", stale)
			expectOnlyFile(t, "open/main.go", current)
		})
	}
}

func needRoot(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can make a file that is someone else's")
	}
}

// runAsTeamMember has root run the rest of a test as nobody, in the group team too.
func runAsTeamMember(t *testing.T) {
	groups, err := syscall.Getgroups()
	must(t, err)
	must(t, syscall.Setgroups([]int{team}))
	t.Cleanup(func() { must(t, syscall.Setgroups(groups)) })
	runAsNobody(t)
}

func expectOwner(t *testing.T, path string, user, group uint32) {
	t.Helper()
	var got syscall.Stat_t
	must(t, syscall.Stat(path, &got))
	if got.Uid != user || got.Gid != group {
		t.Errorf("%s belongs to %d:%d, want %d:%d", path, got.Uid, got.Gid, user, group)
	}
}

func TestRootKeepsOwnerAndGroup(t *testing.T) {
	needRoot(t)
	enterRepo(t, map[string]string{"p/main.go": stale})
	must(t, os.Chown("p/main.go", colleague, team))
	must(t, Update("."))
	expectOnlyFile(t, "p/main.go", current)
	expectOwner(t, "p/main.go", colleague, team)
}

// enterTeamRepo runs the rest of a test as an ordinary user, in a repository whose
// p/main.go is a colleague's, but shared with their team. The folder p has this mode.
func enterTeamRepo(t *testing.T, folderMode fs.FileMode) {
	needRoot(t)
	enterRepo(t, map[string]string{"p/main.go": stale})
	for path, mode := range map[string]fs.FileMode{
		".":                 0o755,
		"shared":            0o755,
		"shared/scanner.go": 0o644,
		"p":                 folderMode,
		"p/main.go":         0o664,
	} {
		must(t, os.Chmod(path, mode))
	}
	must(t, os.Chown("p/main.go", colleague, team))
	runAsTeamMember(t)
}

func TestMemberKeepsTheGroup(t *testing.T) {
	enterTeamRepo(t, 0o777)
	must(t, Update("."))
	expectOnlyFile(t, "p/main.go", current)
	expectOwner(t, "p/main.go", nobody, team)
}

// In a sticky folder, others may write to a file but not replace it.
func TestFailedRenameIsReported(t *testing.T) {
	enterTeamRepo(t, 0o777|fs.ModeSticky)
	err := Update(".")
	if !errors.Is(err, fs.ErrPermission) || !strings.HasPrefix(err.Error(), "p/main.go: rename ") {
		t.Errorf("got error %v, want the rename to be refused", err)
	}
	expectOnlyFile(t, "p/main.go", stale)
}
