package main

import (
	"cmp"
	"fmt"
	"slices"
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

func others(winner, votes string) string { return strings.ReplaceAll(votes, winner, "") }

// A count is all that an attempt knows when it asks whether the leader is certain.
type count struct {
	poll, counted, leader             string
	own, rival, finalRival, uncounted int
}

func (c count) certain() bool { return c.own > c.rival+c.uncounted }

// outruns reports whether the leader is out of reach of these candidates.
func (c count) outruns(rivals string) bool {
	return c.own > c.uncounted && !strings.ContainsFunc(rivals, func(rival rune) bool {
		return c.own <= strings.Count(c.counted, string(rival))+c.uncounted
	})
}

// believing is the model with a wrong test of certainty.
func believing(certain func(count) bool) solvetest.Attempt {
	return announcing(func(poll string) string {
		return call(poll, func(leader, counted string, uncounted int) bool {
			own, rival := standing(leader, counted)
			_, finalRival := standing(leader, poll)
			return certain(count{poll, counted, leader, own, rival, finalRival, uncounted})
		})
	})
}

// misreading is the model with each poll changed before the count.
func misreading(read func(poll string) string) solvetest.Attempt {
	return announcing(func(poll string) string { return announce(read(poll)) })
}

func mistakes() (all solvetest.Mistakes) {
	all.Add("no-datasets", "prints n for debugging", func(input string) string {
		return announcing(func(poll string) string { return fmt.Sprintln(len(poll)) + announce(poll) })(input) + "0\n"
	})
	all.Add("one-vote", "no runner-up means never certain", believing(func(c count) bool { return c.rival > 0 && c.certain() }))
	all.Add("one-vote", "takes the current vote as uncounted", believing(func(c count) bool { return c.own > c.rival+c.uncounted+1 }))
	all.Add("own-rival", "the runner-up starts as A", believing(func(c count) bool { return c.certain() && c.outruns("A") }))
	all.Add("spaced-votes", "takes one token for the line", misreading(func(poll string) string { return poll[:1] }))
	all.Add("last-vote", "never changes the leader", believing(func(c count) bool { return c.leader == c.poll[:1] && c.certain() }))
	all.Add("runner-up", "misses a rival with a later letter", believing(func(c count) bool {
		return c.outruns(plain.Candidates[:c.leader[0]-'A'])
	}))
	all.Add("draw-level", "a rival must overtake", believing(func(c count) bool { return c.own >= c.rival+c.uncounted }))
	all.Add("draw-level", "foresees the uncounted votes", believing(func(c count) bool { return c.own > c.finalRival }))
	all.Add("ties", "gives a tie to the first vote", announcing(func(poll string) string {
		return strings.Replace(announce(poll), "TIE", fmt.Sprint(poll[:1], " ", len(poll)), 1)
	}))
	all.Add("two-datasets", "answers one dataset", keeping(1))
	all.Add("fresh-start", "keeps the last dataset's tally", func(input string) string {
		earlier := ""
		return announcing(func(poll string) string {
			defer func() { earlier += poll }()
			return call(poll, func(winner, counted string, uncounted int) bool {
				return plain.IsCertain(winner, earlier+counted, uncounted)
			})
		})(input)
	})
	all.Add("every-letter", "has no room for Z", misreading(strings.NewReplacer("Z", "?").Replace))
	all.Add("settled-early", "counts every vote", believing(func(c count) bool { return c.uncounted == 0 }))
	all.Add("unread-votes", "leaves votes unread once certain", func(input string) string {
		polls, _ := readPolls(input) // it is lost once it meets a vote where n should be
		lost := slices.IndexFunc(polls, func(poll string) bool { _, counted := plain.Winner(poll); return counted < len(poll) })
		return keeping(cmp.Or(lost+1, len(polls)))(input)
	})
	all.Add("unseen-rival", "a lone candidate wins at once", believing(func(c count) bool { return c.finalRival == 0 || c.certain() }))
	all.Add("late-rival", "uses the runner-up's final count", believing(func(c count) bool { return c.own > c.finalRival+c.uncounted }))
	all.Add("shared-second", "a shared second place is a tie", believing(func(c count) bool {
		return c.certain() && (c.finalRival == 0 || plain.Leader(others(c.leader, c.poll)) != "")
	}))
	all.Add("third-candidate", "the last loser to get a vote is the runner-up", announcing(func(poll string) string {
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
	}))
	all.Add("no-majority", "needs a majority", believing(func(c count) bool { return 2*c.own > len(c.poll) }))
	all.Add("settled-by-a-loser", "checks only on the leader's votes", believing(func(c count) bool {
		return (c.uncounted == 0 || strings.HasSuffix(c.counted, c.leader)) && c.certain()
	}))
	all.Add("no-foresight", "fears only the final runner-up", believing(func(c count) bool {
		return c.outruns(cmp.Or(plain.Leader(others(c.leader, c.poll)), others(c.leader, c.poll)))
	}))
	all.Add("hundred-votes", "has room for 99 votes", misreading(func(poll string) string { return poll[:min(len(poll), 99)] }))
	all.Add("largest", "has room for 1,024 datasets", keeping(1024))
	return all
}

func TestSamplesCatchMistakes(t *testing.T) { problem.CheckMistakes(t, mistakes()) }
func TestRandomInputs(t *testing.T)         { problem.CheckRandomInputs(t, mistakes()) }
