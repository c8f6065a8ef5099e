// Package shared holds the input scanner that every solution carries.
//
// A judge takes one file, so solutions do not import this package: go generate
// copies scanner.go into each main.go. That file therefore keeps to Go 1.12.
package shared

//go:generate go run gen.go
