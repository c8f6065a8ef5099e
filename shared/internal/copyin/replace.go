package copyin

import (
	"os"
	"path/filepath"
)

// replaceFile gives an existing file a new text or, on any error, leaves it as it was.
// The text is written to a hidden file beside it, which is then renamed into place.
// Symbolic links are followed, but a hard link keeps the old text. The mode is kept, and
// so are the owner and group where possible.
func replaceFile(path, text string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	// Renaming would replace even a read-only file, so first see that this one may be written.
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	info, err := old.Stat()
	old.Close()
	if err != nil {
		return err
	}

	temp, err := os.CreateTemp(filepath.Dir(path), ".main.go.*")
	if err != nil {
		return err
	}
	// After a success, these find nothing left to do.
	defer os.Remove(temp.Name())
	defer temp.Close()

	if _, err := temp.WriteString(text); err != nil {
		return err
	}
	keepOwner(temp, info) // before Chmod, since it may clear bits of the mode
	if err := temp.Chmod(info.Mode()); err != nil {
		return err
	}
	if err := temp.Sync(); err != nil {
		return err
	}
	if err := temp.Close(); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
