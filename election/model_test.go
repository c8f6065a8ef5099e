package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowins/shared/solvetest"
)

// This file follows the statement's definition. It uses nothing from main.go.
// A poll is a string of votes, one letter each.

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func format(polls ...string) string {
	var text strings.Builder
	for _, poll := range polls {
		text.WriteString(fmt.Sprintln(len(poll)) + solvetest.Spaced(poll))
	}
	return text.String() + "0\n"
}

// readPolls returns the polls up to the first fault, and whether there is none.
func readPolls(input string) (polls []string, ok bool) {
	notAVote := func(word string) bool { return len(word) != 1 || !strings.Contains(alphabet, word) }
	for words := slices.Concat(solvetest.Lines(input)...); len(words) > 0; {
		n, err := strconv.Atoi(words[0])
		if err != nil || n < 0 || n >= len(words) || slices.ContainsFunc(words[1:1+n], notAVote) {
			return polls, false
		}
		if n == 0 {
			return polls, true
		}
		polls, words = append(polls, strings.Join(words[1:1+n], "")), words[1+n:]
	}
	return polls, polls != nil
}

// elected returns who alone has the most votes, or "".
func elected(poll string) (winner string) {
	most := 0
	for i := range len(alphabet) {
		switch n := strings.Count(poll, alphabet[i:i+1]); {
		case n > most:
			winner, most = alphabet[i:i+1], n
		case n == most:
			winner = ""
		}
	}
	return winner
}

// A certainty reports whether winner is elected however the uncounted votes go.
type certainty = func(winner, counted string, uncounted int) bool

// byEveryCasting tries each way to cast the uncounted votes. Candidates with no
// votes so far are all alike, so one of them stands for the rest.
func byEveryCasting(winner, counted string, uncounted int) bool {
	if uncounted == 0 {
		return elected(counted) == winner
	}
	triedUnseen := false
	for _, vote := range alphabet {
		if !strings.ContainsRune(counted, vote) {
			if triedUnseen {
				continue
			}
			triedUnseen = true
		}
		if !byEveryCasting(winner, counted+string(vote), uncounted-1) {
			return false
		}
	}
	return true
}

// byEachRival gives all the uncounted votes to each candidate in turn.
func byEachRival(winner, counted string, uncounted int) bool {
	for _, rival := range alphabet {
		if elected(counted+strings.Repeat(string(rival), uncounted)) != winner {
			return false
		}
	}
	return true
}

// call returns the line for the first count at which the leader is certain.
func call(poll string, certain certainty) string {
	for k := 1; k <= len(poll); k++ {
		if leader := elected(poll[:k]); leader != "" && certain(leader, poll[:k], len(poll)-k) {
			return fmt.Sprintln(leader, k)
		}
	}
	return "TIE\n"
}

func announce(poll string) string {
	if len(poll) <= 8 {
		return call(poll, byEveryCasting)
	}
	return call(poll, byEachRival)
}

func each(polls []string, line func(poll string) string) string {
	var out strings.Builder
	for _, poll := range polls {
		out.WriteString(line(poll))
	}
	return out.String()
}

func model(input string) (string, bool) {
	polls, ok := readPolls(input)
	return each(polls, announce), ok
}

// valid reports whether input is just as the statement describes.
func valid(input string) bool {
	polls, _ := readPolls(input)
	tooLong := func(poll string) bool { return len(poll) > 100 }
	return format(polls...) == input && len(polls) <= 1500 && !slices.ContainsFunc(polls, tooLong)
}
