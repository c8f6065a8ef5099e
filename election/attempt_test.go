package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/election/plain"
	"whowins/shared/solvetest"
)

// This file holds the wrong code that mistakes_test.go lists. An attempt is the
// plain solution with one part changed.

// Wrong tests of certainty.

// A count is all that an attempt knows when it asks whether the leader is certain.
type count struct {
	poll, counted string // all the votes, and those counted so far
	leader        string
	own, rival    int // the leader's votes so far, and the best rival's
	finalRival    int // the best rival's at the end
	uncounted     int
}

// believing calls each poll by the given test of certainty.
func believing(certain func(count) bool) solvetest.Attempt {
	return announcing(func(poll string) string {
		return call(poll, func(leader, counted string, uncounted int) bool {
			return certain(count{
				poll:       poll,
				counted:    counted,
				leader:     leader,
				own:        strings.Count(counted, leader),
				rival:      mostVotes(without(counted, leader)),
				finalRival: mostVotes(without(poll, leader)),
				uncounted:  uncounted,
			})
		})
	})
}

func without(votes, candidate string) string { return strings.ReplaceAll(votes, candidate, "") }

func mostVotes(votes string) (most int) {
	for _, candidate := range plain.Candidates {
		most = max(most, strings.Count(votes, string(candidate)))
	}
	return most
}

// certain is the right test.
func (c count) certain() bool { return c.own > c.rival+c.uncounted }

// outruns reports whether the leader is out of reach of these rivals, and of a newcomer.
func (c count) outruns(rivals string) bool {
	best := 0
	for _, rival := range rivals {
		best = max(best, strings.Count(c.counted, string(rival)))
	}
	return c.own > best+c.uncounted
}

func needsARunnerUp(c count) bool   { return c.rival > 0 && c.certain() }
func countsOneTooFew(c count) bool  { return c.own > c.rival+c.uncounted+1 }
func alwaysFearsA(c count) bool     { return c.certain() && c.outruns("A") }
func keepsFirstLeader(c count) bool { return c.leader == c.poll[:1] && c.certain() }
func allowsADraw(c count) bool      { return c.own >= c.rival+c.uncounted }
func foreseesTheEnd(c count) bool   { return c.own > c.finalRival }
func waitsForLastVote(c count) bool { return c.uncounted == 0 }
func fearsNoNewcomer(c count) bool  { return c.finalRival == 0 || c.certain() }
func usesFinalCount(c count) bool   { return c.own > c.finalRival+c.uncounted }
func needsAMajority(c count) bool   { return 2*c.own > len(c.poll) }

func fearsEarlierLetters(c count) bool {
	earlier, _, _ := strings.Cut(plain.Candidates, c.leader)
	return c.outruns(earlier)
}

func fearsLaterLetters(c count) bool {
	_, later, _ := strings.Cut(plain.Candidates, c.leader)
	return c.outruns(later)
}

func neverFearsA(c count) bool {
	rivals := without(plain.Candidates, c.leader)
	return c.outruns(without(rivals, "A"))
}

func fearsFinalRunnerUp(c count) bool {
	forRivals := without(c.poll, c.leader)
	runnerUp := plain.Leader(forRivals)
	if runnerUp == "" {
		return c.certain()
	}
	return c.outruns(runnerUp)
}

func needsALoneSecond(c count) bool {
	secondIsShared := c.finalRival > 0 && plain.Leader(without(c.poll, c.leader)) == ""
	return c.certain() && !secondIsShared
}

func onlyFirstTwoCanWin(c count) bool {
	first := c.poll[:1]
	isSecond := strings.HasPrefix(without(c.poll, first), c.leader)
	return (c.leader == first || isSecond) && c.certain()
}

func checksOnLeadersVotes(c count) bool {
	checks := c.uncounted == 0 || strings.HasSuffix(c.counted, c.leader)
	return checks && c.certain()
}

// Wrong ways to read a poll.

// misreading changes each poll before the count.
func misreading(read func(poll string) string) solvetest.Attempt {
	return announcing(func(poll string) string { return announce(read(poll)) })
}

func firstVoteOnly(poll string) string { return poll[:1] }
func losingZ(poll string) string       { return strings.ReplaceAll(poll, "Z", "?") }
func first99Votes(poll string) string  { return poll[:min(len(poll), 99)] }

// Wrong ways to answer a poll.

// announcing answers each poll of the input with the given function.
func announcing(answer func(poll string) string) solvetest.Attempt {
	return func(input string) string {
		polls, _ := readPolls(input)
		return each(polls, answer)
	}
}

func isTie(poll string) bool { return plain.Leader(poll) == "" }

func silentOnATie(poll string) string {
	if isTie(poll) {
		return ""
	}
	return announce(poll)
}

func tieToFirstVote(poll string) string {
	if isTie(poll) {
		return fmt.Sprintln(poll[:1], len(poll))
	}
	return announce(poll)
}

func tieToFirstLetter(poll string) string {
	if !isTie(poll) {
		return announce(poll)
	}
	winner := 'A'
	for strings.Count(poll, string(winner)) < mostVotes(poll) {
		winner++
	}
	return fmt.Sprintln(string(winner), len(poll))
}

func tieOnlyIfAllAreLevel(poll string) string {
	for _, vote := range poll {
		if strings.Count(poll, string(vote)) < mostVotes(poll) {
			return tieToFirstLetter(poll)
		}
	}
	return announce(poll)
}

func answersAfterEveryVote(poll string) string {
	winner, counted := plain.Winner(poll)
	lines := ""
	for k := counted; k <= len(poll); k++ {
		lines += plain.Result(winner, k) + "\n"
	}
	return lines
}

func lastLoserIsRunnerUp(poll string) string {
	tally := map[rune]int{}
	leader, rival := '?', '?'
	for i, vote := range poll {
		tally[vote]++
		if vote != leader {
			rival = vote
		}
		if tally[rival] > tally[leader] {
			leader, rival = rival, leader
		}
		counted := i + 1
		if tally[leader] > tally[rival]+len(poll)-counted {
			return fmt.Sprintln(string(leader), counted)
		}
	}
	return "TIE\n"
}

// sortsTalliesAsText puts 9 above 10, as JavaScript's bare sort does.
func sortsTalliesAsText(poll string) string {
	for counted := 1; counted <= len(poll); counted++ {
		votesFor := func(candidate string) int { return strings.Count(poll[:counted], candidate) }
		ranking := strings.Split(plain.Candidates, "")
		slices.SortFunc(ranking, func(a, b string) int {
			return strings.Compare(strconv.Itoa(votesFor(b)), strconv.Itoa(votesFor(a)))
		})
		leader, rival := ranking[0], ranking[1]
		if votesFor(leader) > votesFor(rival)+len(poll)-counted {
			return fmt.Sprintln(leader, counted)
		}
	}
	return "TIE\n"
}

// Wrong loops over the datasets.

func answersTheZero(input string) string {
	polls, _ := readPolls(input)
	return each(polls, announce) + "TIE\n"
}

func printsEachSize(input string) string {
	polls, _ := readPolls(input)
	output := ""
	for _, poll := range polls {
		output += fmt.Sprintln(len(poll)) + announce(poll)
	}
	return output + "0\n"
}

// keeping answers only so many polls.
func keeping(most int) solvetest.Attempt {
	return func(input string) string {
		polls, _ := readPolls(input)
		return each(polls[:min(len(polls), most)], announce)
	}
}

// clearing keeps every tally from one poll to the next, but for those of these candidates.
func clearing(candidates string) solvetest.Attempt {
	return func(input string) string {
		polls, _ := readPolls(input)
		output, earlier := "", ""
		for _, poll := range polls {
			output += call(poll, func(leader, counted string, uncounted int) bool {
				return plain.IsCertain(leader, earlier+counted, uncounted)
			})
			earlier += poll
			for _, candidate := range candidates {
				earlier = without(earlier, string(candidate))
			}
		}
		return output
	}
}

func leavesVotesUnread(input string) string {
	polls, _ := readPolls(input)
	output := ""
	for _, poll := range polls {
		output += announce(poll)
		if _, counted := plain.Winner(poll); counted < len(poll) {
			break // it meets a vote where the next n should be
		}
	}
	return output
}
