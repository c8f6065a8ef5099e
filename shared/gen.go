//go:build ignore

// Gen copies the scanner into the solutions. Run it with go generate ./...
package main

import (
	"fmt"
	"os"

	"whowins/shared/internal/copyin"
)

func main() {
	if err := copyin.Update(".."); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
