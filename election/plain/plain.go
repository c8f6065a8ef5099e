// Package plain calls an election just as the statement describes it: after each
// vote, it gives the uncounted ones to every candidate in turn, and recounts.
// Votes are a string of letters. Time O(n*n) for n votes.
package plain

import (
	"fmt"
	"strings"
)

// Candidates is everyone who may get a vote.
const Candidates = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Result returns the line of output for what Winner has found.
func Result(winner string, counted int) string {
	if winner == "" {
		return "TIE"
	}
	return fmt.Sprint(winner, " ", counted)
}

// Winner returns who wins, or "" for a tie, and how many votes it takes to know.
func Winner(votes string) (winner string, counted int) {
	for counted = 1; counted <= len(votes); counted++ {
		leader := Leader(votes[:counted])
		if leader != "" && IsCertain(leader, votes[:counted], len(votes)-counted) {
			return leader, counted
		}
	}
	return "", len(votes)
}

// IsCertain reports whether leader stays ahead, whoever gets the uncounted votes.
// To split them would help no rival more than to get them all.
func IsCertain(leader, counted string, uncounted int) bool {
	for _, candidate := range Candidates {
		if Leader(counted+strings.Repeat(string(candidate), uncounted)) != leader {
			return false
		}
	}
	return true
}

// Leader returns who has the most votes, or "" if the top count is shared.
func Leader(votes string) (leader string) {
	most := 0
	for i := range len(Candidates) {
		candidate := Candidates[i : i+1]
		count := strings.Count(votes, candidate)
		switch {
		case count > most:
			leader, most = candidate, count
		case count == most:
			leader = ""
		}
	}
	return leader
}
