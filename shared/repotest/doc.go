// Package repotest tests what belongs to no one package: run_samples.sh, and
// what judges demand of the three solutions.
package repotest
