//go:build unix

package copyin

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a file the group and owner of an old one, as far as that is allowed.
// Any member may set the group, but only root may give a file away, so these are two
// steps, and a refusal is no error.
func keepOwner(file *os.File, old fs.FileInfo) {
	const unchanged = -1
	stat := old.Sys().(*syscall.Stat_t)
	file.Chown(unchanged, int(stat.Gid))
	file.Chown(int(stat.Uid), unchanged)
}
