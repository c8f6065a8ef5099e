// Package copyin keeps the solutions' copies of the scanner equal to the original.
package copyin

import (
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The markers, each on a line of its own, between which the scanner goes.
const (
	begin = "// scanner:begin"
	end   = "// scanner:end"
)

const notice = "// Copied from shared/scanner.go by go generate: edit it there, not here."

// Update rewrites every */main.go under root whose copy is out of date. A file
// that it cannot update is left as it is and reported; the rest are still done.
func Update(root string) error {
	stale, err := Stale(root)
	for name, text := range stale {
		err = errors.Join(err, os.WriteFile(filepath.Join(root, name), []byte(text), 0o666))
	}
	return err
}

// Stale returns the text that Update would write, by file name within root.
func Stale(root string) (map[string]string, error) {
	repo := os.DirFS(root)
	scanner, err := load(repo, "shared/scanner.go")
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(repo, "*/main.go")
	if err != nil {
		return nil, err
	}
	stale := map[string]string{}
	var errs []error
	for _, name := range names {
		old, err := fs.ReadFile(repo, name)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		text, err := splice(string(old), scanner)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", name, err))
		} else if text != string(old) {
			stale[name] = text
		}
	}
	return stale, errors.Join(errs...)
}

// splice returns text with the scanner between its markers, formatted. Text
// without markers comes back as it is.
func splice(text string, scanner source) (string, error) {
	lines := strings.SplitAfter(text, "\n")
	var begins, ends []int
	for i, line := range lines {
		switch strings.TrimSpace(line) {
		case begin:
			begins = append(begins, i)
		case end:
			ends = append(ends, i)
		}
	}
	switch {
	case begins == nil && ends == nil:
		return text, nil
	case len(begins) != 1 || len(ends) != 1:
		return "", fmt.Errorf("want one %q and one %q, got %d and %d", begin, end, len(begins), len(ends))
	case begins[0] > ends[0]:
		return "", fmt.Errorf("line %d: %q comes before %q", ends[0]+1, end, begin)
	}
	head, tail := strings.Join(lines[:begins[0]+1], ""), strings.Join(lines[ends[0]:], "")

	// Blank lines stand in for the old copy, so that a syntax error in the
	// solution is reported at its true line.
	bare, err := parse(head + strings.Repeat("\n", ends[0]-begins[0]-1) + tail)
	if err != nil {
		return "", err
	}
	if !bare.canDeclareAt(len(head)) {
		return "", errors.New("the markers must come after the imports, outside any declaration")
	}
	head = bare.withImportsOf(scanner, len(head))
	formatted, err := format.Source([]byte(head + notice + "\n" + scanner.body() + "\n" + tail))
	return string(formatted), err
}
