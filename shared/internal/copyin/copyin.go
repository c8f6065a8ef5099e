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

// Update rewrites every */main.go under root whose copy is out of date. A file
// that it cannot update is left as it is and reported; the rest are still done.
func Update(root string) error {
	text, err := os.ReadFile(filepath.Join(root, "shared/scanner.go"))
	if err != nil {
		return err
	}
	// Formatting a copy must change only its white space, or its checksum would not match.
	scanner, err := parseFormatted(string(text))
	if err != nil {
		return fmt.Errorf("shared/scanner.go: %w", err)
	}
	names, err := fs.Glob(os.DirFS(root), "*/main.go")
	if err != nil {
		return err
	}
	var failures []error
	for _, name := range names {
		if err := rewrite(filepath.Join(root, name), scanner); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", name, err))
		}
	}
	return errors.Join(failures...)
}

// rewrite updates one file. If it is up to date it is not written, so that editors
// and build tools see no change.
func rewrite(path string, scanner source) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text, err := splice(string(old), scanner)
	if err != nil {
		return err
	}
	if text == string(old) {
		return nil
	}
	return replaceFile(path, text)
}

// splice returns text with the scanner between its markers, formatted. Text
// without markers comes back as it is.
func splice(text string, scanner source) (string, error) {
	marked, err := cutAtMarkers(text)
	if err != nil {
		return "", err
	}
	if marked == nil {
		return text, nil
	}
	bare, err := parse(marked.bare())
	if err != nil {
		return "", err
	}
	if !bare.canDeclareAt(len(marked.head)) {
		return "", errors.New("the markers must come after the imports, outside any declaration or comment")
	}
	adapted, err := scanner.makingWayFor(bare)
	if err != nil {
		return "", err
	}
	code := adapted.partsFor(bare, marked.trimmed)
	if !marked.isReplaceableBy(code) {
		return "", marked.refusal(scanner, adapted)
	}
	head := bare.withImportsOf(scanner, len(marked.head))
	copied := withNotice(code) + "\n\n"
	joined, err := parseFormatted(head + copied + marked.tail)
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
