package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/election/plain"
	"whowins/shared/solvetest"
)

// This file reads and writes polls for package plain, with no help from main.go.
// A poll is a string of votes, one letter each.

func format(polls ...string) string {
	var text strings.Builder
	for _, poll := range polls {
		text.WriteString(fmt.Sprintln(len(poll)) + solvetest.Spaced(poll))
	}
	return text.String() + "0\n"
}

// readPolls returns the polls up to the first fault, and whether there is none.
func readPolls(input string) (polls []string, ok bool) {
	words := slices.Concat(solvetest.Lines(input)...)
	if len(words) == 0 {
		return nil, false
	}
	for len(words) > 0 {
		n, err := strconv.Atoi(words[0])
		words = words[1:]
		if err != nil || n < 0 || n > len(words) {
			return polls, false
		}
		if n == 0 {
			break
		}
		votes := words[:n]
		if slices.ContainsFunc(votes, notAVote) {
			return polls, false
		}
		polls = append(polls, strings.Join(votes, ""))
		words = words[n:]
	}
	return polls, true
}

func notAVote(word string) bool {
	return len(word) != 1 || !strings.Contains(plain.Candidates, word)
}

// call returns the line for the first count at which the leader is certain.
func call(poll string, certain func(winner, counted string, uncounted int) bool) string {
	for k := 1; k <= len(poll); k++ {
		leader := plain.Leader(poll[:k])
		if leader != "" && certain(leader, poll[:k], len(poll)-k) {
			return fmt.Sprintln(leader, k)
		}
	}
	return "TIE\n"
}

func announce(poll string) string { return plain.Result(plain.Winner(poll)) + "\n" }

// each joins the lines for all the polls.
func each(polls []string, line func(poll string) string) string {
	var out strings.Builder
	for _, poll := range polls {
		out.WriteString(line(poll))
	}
	return out.String()
}

// plainAnswer returns the output, and whether the input must be answered.
func plainAnswer(input string) (string, bool) {
	polls, ok := readPolls(input)
	return each(polls, announce), ok
}

// valid reports whether input is just as the statement describes.
func valid(input string) bool {
	polls, _ := readPolls(input)
	tooLong := func(poll string) bool { return len(poll) > 100 }
	return format(polls...) == input && len(polls) <= 1500 && !slices.ContainsFunc(polls, tooLong)
}
