// Package copyin keeps the solutions' copies of the scanner equal to the original.
package copyin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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
	marked, err := cutAtMarkers(text)
	if marked == nil {
		return text, err
	}
	bare, err := parse(marked.bare())
	if err != nil {
		return "", err
	}
	if !bare.canDeclareAt(len(marked.head)) {
		return "", errors.New("the markers must come after the imports, outside any declaration or comment")
	}
	head := bare.withImportsOf(scanner, len(marked.head))
	joined, err := parseFormatted(head + notice + scanner.partsFor(bare, marked.trimmed) + "\n\n" + marked.tail)
	if err != nil {
		return "", err
	}
	result, err := parseFormatted(joined.withoutUnusedImportsOf(scanner))
	if err != nil {
		return "", err
	}
	// Errors that the solution had already are its author's business.
	_, before := bare.check()
	_, after := result.check()
	for _, message := range after {
		if !slices.Contains(before, message) {
			return "", fmt.Errorf("it would not build with the scanner copied in: %s", message)
		}
	}
	return result.text, nil
}
