package main

import (
	"fmt"
	"slices"
	"testing"

	"whowins/shared/solvetest"
	"whowins/tricktaking/plain"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, which they must fail.

func mistakes() (all solvetest.Mistakes) {
	all.Add("higher-card", "low cards win", ordering("AKQJ98765432"))
	all.Add("player-two", "player 2 never scores", scoring(secondNeverScores))
	all.Add("hand-by-hand", "reads a round at a time", scoring(dealtInTurn))
	all.Add("most-points", "the last round decides", misreading(lastOnly))
	all.Add("spaced-cards", "plays N characters", misreading(firstHalf))
	all.Add("last-round", "skips the last round", misreading(allButLast))
	all.Add("last-round", "skips the first round", misreading(allButFirst))
	all.Add("rounds-not-ranks", "adds up ranks", scoring(byTotalRank))
	all.Add("playing-order", "sorts the hands", misreading(sorted))
	all.Add("equal-points", "player 2 wins a tie", scoring(tieToSecond))
	all.Add("equal-cards", "equal cards score for player 1", scoring(drawsToFirst))
	all.Add("equal-cards", "equal cards score for player 2", scoring(drawsToSecond))
	all.Add("after-equal-cards", "equal cards end the game", scoring(untilEqualCards))
	all.Add("no-majority", "needs most of the rounds", scoring(tieWithoutAMajority))
	all.Add("jack-beats-nine", "a jack equals a nine", replacing("J", "9"))
	all.Add("ace-beats-king", "compares characters", ordering("23456789AJKQ"))
	all.Add("ace-beats-king", "aces are low", ordering("A23456789JQK"))
	all.Add("king-beats-queen", "compares characters, but for the ace", ordering("23456789JKQA"))
	all.Add("king-beats-queen", "court cards are equal", replacing("Q", "J", "K", "J"))
	all.Add("two-is-low", "twos are high", ordering("3456789JQKA2"))
	all.Add("every-step", "swaps jack and queen", ordering("23456789QJKA"))
	all.Add("every-card", "takes player 1's 2 for a 3", confusing(0, "2", "3"))
	all.Add("largest", "cuts lines at 1,024 bytes", keeping(512))
	all.Add("largest", "has room for 999 cards", keeping(999))
	all.Add("thousandth-card", "reads lines into char[1005]", splitting(502))
	all.Add("high-tie", "compares Java's Integers with ==", comparingObjects(127))
	all.Add("high-tie", "compares Python's ints with is", comparingObjects(256))
	return all
}

func TestLadder(t *testing.T)       { problem.CheckLadder(t, mistakes()) }
func TestRandomInputs(t *testing.T) { problem.CheckRandomInputs(t, mistakes()) }

// TestSamplesAreSymmetric makes each mistake again with the players' seats swapped,
// and takes each card of either player for its neighbours.
func TestSamplesAreSymmetric(t *testing.T) {
	attempts := map[string]solvetest.Attempt{}
	largeHands := []string{"largest", "thousandth-card", "high-tie"}
	for _, m := range mistakes() {
		if !slices.Contains(largeHands, m.CaughtBy) {
			attempts[m.Name+", seats swapped"] = withSeatsSwapped(m.Attempt)
		}
	}
	const takes = "takes player %d's %s for a %s"
	for hand := range 2 {
		for i := range len(plain.Cards) - 1 {
			low, high := string(plain.Cards[i]), string(plain.Cards[i+1])
			attempts[fmt.Sprintf(takes, hand+1, low, high)] = confusing(hand, low, high)
			attempts[fmt.Sprintf(takes, hand+1, high, low)] = confusing(hand, high, low)
		}
	}
	problem.CheckSomeSampleFails(t, attempts)
}
