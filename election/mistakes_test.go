package main

import (
	"testing"

	"whowins/shared/solvetest"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, which they must fail.

func mistakes() (all solvetest.Mistakes) {
	all.Add("no-datasets", "takes the closing 0 for a dataset", answersTheZero)
	all.Add("no-datasets", "prints n for debugging", printsEachSize)
	all.Add("one-vote", "no runner-up means never certain", believing(needsARunnerUp))
	all.Add("one-vote", "takes the current vote as uncounted", believing(countsOneTooFew))
	all.Add("own-rival", "the runner-up starts as A", believing(alwaysFearsA))
	all.Add("spaced-votes", "takes one token for the line", misreading(firstVoteOnly))
	all.Add("last-vote", "never changes the leader", believing(keepsFirstLeader))
	all.Add("runner-up", "misses a rival with a later letter", believing(fearsEarlierLetters))
	all.Add("runner-up-before", "misses a rival with an earlier letter", believing(fearsLaterLetters))
	all.Add("draw-level", "a rival must overtake", believing(allowsADraw))
	all.Add("draw-level", "foresees the uncounted votes", believing(foreseesTheEnd))
	all.Add("ties", "never prints TIE", announcing(silentOnATie))
	all.Add("ties", "gives a tie to the first vote", announcing(tieToFirstVote))
	all.Add("ties", "breaks a tie by letter", announcing(tieToFirstLetter))
	all.Add("ties-at-the-top", "a tie needs everyone to be level", announcing(tieOnlyIfAllAreLevel))
	all.Add("two-datasets", "answers one dataset", keeping(1))
	all.Add("fresh-start", "keeps the last dataset's tally", clearing(""))
	all.Add("every-letter", "has no room for Z", misreading(losingZ))
	all.Add("every-letter", "clears 26 bytes, not 26 ints", clearing("ABCDEFG"))
	all.Add("every-letter", "clears while c < 'Z'", clearing("ABCDEFGHIJKLMNOPQRSTUVWXY"))
	all.Add("settled-early", "counts every vote", believing(waitsForLastVote))
	all.Add("settled-early", "does not stop once certain", announcing(answersAfterEveryVote))
	all.Add("unread-votes", "leaves votes unread once certain", leavesVotesUnread)
	all.Add("unseen-rival", "a lone candidate wins at once", believing(fearsNoNewcomer))
	all.Add("late-rival", "uses the runner-up's final count", believing(usesFinalCount))
	all.Add("shared-second", "a shared second place is a tie", believing(needsALoneSecond))
	all.Add("third-candidate", "the last loser to get a vote is the runner-up", announcing(lastLoserIsRunnerUp))
	all.Add("no-majority", "needs a majority", believing(needsAMajority))
	all.Add("late-entry", "only the first two candidates can win", believing(onlyFirstTwoCanWin))
	all.Add("settled-by-a-loser", "checks only on the leader's votes", believing(checksOnLeadersVotes))
	all.Add("no-foresight", "fears only the final runner-up", believing(fearsFinalRunnerUp))
	all.Add("two-digit-counts", "sorts the tallies as text", announcing(sortsTalliesAsText))
	all.Add("hundred-votes", "has room for 99 votes", misreading(first99Votes))
	all.Add("mixed", "looks for a rival from B onwards", believing(neverFearsA))
	all.Add("largest", "has room for 1,024 datasets", keeping(1024))
	return all
}

func TestLadder(t *testing.T)       { problem.CheckLadder(t, mistakes()) }
func TestRandomInputs(t *testing.T) { problem.CheckRandomInputs(t, mistakes()) }

func TestLargestSampleIsAtTheLimits(t *testing.T) {
	polls, _ := readPolls(solvetest.ReadFile(t, "samples/largest.in"))
	if len(polls) != 1500 {
		t.Errorf("got %d datasets, want 1500", len(polls))
	}
	for i, poll := range polls {
		if len(poll) != 100 {
			t.Fatalf("got %d votes in dataset %d, want 100", len(poll), i+1)
		}
	}
}
