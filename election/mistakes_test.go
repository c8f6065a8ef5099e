package main

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"whowins/election/plain"
	"whowins/shared/solvetest"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, made by changing one part of the model, which they must fail.

// announcing answers each poll of the input with the given function.
func announcing(line func(poll string) string) solvetest.Attempt {
	return func(input string) string {
		polls, _ := readPolls(input)
		return each(polls, line)
	}
}

// keeping answers only so many polls.
func keeping(most int) solvetest.Attempt {
	return func(input string) string {
		polls, _ := readPolls(input)
		return each(polls[:min(len(polls), most)], announce)
	}
}

// standing returns the winner's votes and the best rival's.
func standing(winner, counted string) (own, rival int) {
	for _, other := range others(winner, plain.Candidates) {
		rival = max(rival, strings.Count(counted, string(other)))
	}
	return strings.Count(counted, winner), rival
}

// believing is the model with a wrong test of certainty.
func believing(certain func(own, rival, counted, uncounted int) bool) solvetest.Attempt {
	return announcing(func(poll string) string {
		return call(poll, func(winner, counted string, uncounted int) bool {
			own, rival := standing(winner, counted)
			return certain(own, rival, len(counted), uncounted)
		})
	})
}

// fearing is the model with a wrong choice of rivals. It names them by the winner
// and the whole poll.
func fearing(rivals func(winner, poll string) string) solvetest.Attempt {
	return announcing(func(poll string) string {
		return call(poll, func(winner, counted string, uncounted int) bool {
			own := strings.Count(counted, winner)
			return own > uncounted && !strings.ContainsFunc(rivals(winner, poll), func(rival rune) bool {
				return own <= strings.Count(counted, string(rival))+uncounted
			})
		})
	})
}

func others(winner, votes string) string { return strings.ReplaceAll(votes, winner, "") }

var mistakes = []solvetest.Mistake{
	{CaughtBy: "no-datasets", Name: "prints n for debugging", Attempt: func(input string) string {
		return announcing(func(poll string) string { return fmt.Sprintln(len(poll)) + announce(poll) })(input) + "0\n"
	}},
	{CaughtBy: "own-rival", Name: "the runner-up starts as A", Attempt: fearing(func(winner, poll string) string {
		return "A" + others(winner, poll)
	})},
	{CaughtBy: "spaced-votes", Name: "takes one token for the line", Attempt: announcing(func(poll string) string { return announce(poll[:1]) })},
	{CaughtBy: "last-vote", Name: "never changes the leader", Attempt: announcing(func(poll string) string {
		return call(poll, func(winner, counted string, uncounted int) bool {
			return winner == poll[:1] && plain.IsCertain(winner, counted, uncounted)
		})
	})},
	{CaughtBy: "runner-up", Name: "misses a rival with a later letter", Attempt: fearing(func(winner, _ string) string {
		return plain.Candidates[:strings.Index(plain.Candidates, winner)]
	})},
	{CaughtBy: "no-foresight", Name: "fears only the final runner-up", Attempt: fearing(func(winner, poll string) string {
		return cmp.Or(plain.Leader(others(winner, poll)), others(winner, poll))
	})},
	{CaughtBy: "two-datasets", Name: "answers one dataset", Attempt: keeping(1)},
	{CaughtBy: "shared-second", Name: "a shared second place is a tie", Attempt: announcing(func(poll string) string {
		if losers := others(plain.Leader(poll), poll); losers != "" && plain.Leader(losers) == "" {
			return "TIE\n"
		}
		return announce(poll)
	})},
	{CaughtBy: "draw-level", Name: "a rival must overtake", Attempt: believing(func(own, rival, _, uncounted int) bool {
		return own >= rival+uncounted
	})},
	{CaughtBy: "unseen-rival", Name: "a lone candidate wins at once", Attempt: announcing(func(poll string) string {
		if _, rival := standing(poll[:1], poll); rival == 0 {
			return fmt.Sprintln(poll[:1], 1)
		}
		return announce(poll)
	})},
	{CaughtBy: "one-vote", Name: "no runner-up means never certain", Attempt: believing(func(own, rival, _, uncounted int) bool {
		return rival > 0 && own > rival+uncounted
	})},
	{CaughtBy: "no-majority", Name: "needs a majority", Attempt: believing(func(own, _, counted, uncounted int) bool {
		return 2*own > counted+uncounted
	})},
	{CaughtBy: "settled-early", Name: "counts every vote", Attempt: believing(func(_, _, _, uncounted int) bool {
		return uncounted == 0
	})},
	{CaughtBy: "one-vote", Name: "takes the current vote as uncounted", Attempt: believing(func(own, rival, _, uncounted int) bool {
		return own > rival+uncounted+1
	})},
	{CaughtBy: "settled-by-a-loser", Name: "checks only on the leader's votes", Attempt: announcing(func(poll string) string {
		return call(poll, func(winner, counted string, uncounted int) bool {
			return (uncounted == 0 || strings.HasSuffix(counted, winner)) && plain.IsCertain(winner, counted, uncounted)
		})
	})},
	{CaughtBy: "late-rival", Name: "uses the runner-up's final count", Attempt: announcing(func(poll string) string {
		return call(poll, func(winner, counted string, uncounted int) bool {
			_, rival := standing(winner, poll)
			return strings.Count(counted, winner) > rival+uncounted
		})
	})},
	{CaughtBy: "third-candidate", Name: "the last loser to get a vote is the runner-up", Attempt: announcing(func(poll string) string {
		tally, leader, rival := map[rune]int{}, '?', '?'
		for i, vote := range poll {
			if tally[vote]++; vote != leader {
				rival = vote
			}
			if tally[rival] > tally[leader] {
				leader, rival = rival, leader
			}
			if tally[leader] > tally[rival]+len(poll)-i-1 {
				return fmt.Sprintln(string(leader), i+1)
			}
		}
		return "TIE\n"
	})},
	{CaughtBy: "draw-level", Name: "foresees the uncounted votes", Attempt: announcing(func(poll string) string {
		return call(poll, func(winner, counted string, _ int) bool {
			own, _ := standing(winner, counted)
			_, rival := standing(winner, poll)
			return own > rival
		})
	})},
	{CaughtBy: "ties", Name: "breaks a tie by letter", Attempt: announcing(func(poll string) string {
		for _, c := range plain.Candidates {
			if own, rival := standing(string(c), poll); own == rival {
				return fmt.Sprintln(string(c), len(poll))
			}
		}
		return announce(poll)
	})},
	{CaughtBy: "every-letter", Name: "has no room for Z", Attempt: announcing(func(poll string) string {
		return announce(strings.ReplaceAll(poll, "Z", "?"))
	})},
	{CaughtBy: "fresh-start", Name: "keeps the last dataset's tally", Attempt: func(input string) string {
		earlier := ""
		return announcing(func(poll string) string {
			defer func() { earlier += poll }()
			return call(poll, func(winner, counted string, uncounted int) bool {
				return plain.IsCertain(winner, earlier+counted, uncounted)
			})
		})(input)
	}},
	{CaughtBy: "unread-votes", Name: "leaves votes unread once certain", Attempt: func(input string) string {
		lost := false // once a vote is met where n should be
		return announcing(func(poll string) string {
			if lost {
				return ""
			}
			line := announce(poll)
			lost = line != "TIE\n" && line[2:] != fmt.Sprintln(len(poll))
			return line
		})(input)
	}},
	{CaughtBy: "largest", Name: "has room for 1,024 datasets", NeedsHugeInput: true, Attempt: keeping(1024)},
	{CaughtBy: "hundred-votes", Name: "has room for 99 votes", Attempt: announcing(func(poll string) string {
		return announce(poll[:min(len(poll), 99)])
	})},
}

func TestSamplesCatchMistakes(t *testing.T) { problem.CheckMistakes(t, mistakes) }

func TestRandomInputs(t *testing.T) { problem.CheckRandomInputs(t, mistakes) }
