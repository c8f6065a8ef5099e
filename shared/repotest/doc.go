// Package repotest tests what belongs to no one package: run_samples.sh, and
// what judges demand of every main.go.
package repotest
