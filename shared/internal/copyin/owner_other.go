//go:build !unix

package copyin

import (
	"io/fs"
	"os"
)

// keepOwner does nothing, since Chown works only on Unix.
func keepOwner(*os.File, fs.FileInfo) {}
