//go:build ignore

// Working shows how package plain calls each election, vote by vote. It reads standard input.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"whowins/election/plain"
	"whowins/shared"
)

const mostColumns = 10 // with more candidates, only the top two are shown

func main() {
	log.SetFlags(0)
	datasets, err := read(shared.NewScanner(os.Stdin))
	if err == nil {
		var tables []string
		for _, votes := range datasets {
			tables = append(tables, working(votes)+"\n")
		}
		_, err = fmt.Print(strings.Join(tables, "\n"))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func read(in *shared.Scanner) (datasets []string, err error) {
	for datasets == nil || !in.AtEOF() {
		n, err := in.Int("the number of votes", 0, 100)
		if err != nil || n == 0 {
			return datasets, err
		}
		if len(datasets) == 1500 {
			return nil, errors.New("want at most 1500 datasets, got more")
		}
		votes := make([]byte, n)
		if err := in.Letters(votes, shared.NewAlphabet("a vote (A to Z)", plain.Candidates)); err != nil {
			return nil, err
		}
		for i, number := range votes {
			votes[i] = plain.Candidates[number-1]
		}
		datasets = append(datasets, string(votes))
	}
	log.Print("warning: the input ends without the closing 0")
	return datasets, nil
}

func working(votes string) (text string) {
	winner, needed := plain.Winner(votes)
	columns := slices.Compact(slices.Sorted(strings.SplitSeq(votes[:needed], "")))
	if len(columns) > mostColumns {
		text = fmt.Sprintf("Of the %d candidates, all but the top two at each vote are left out.\n", len(columns))
		columns = nil
	}
	text += "counted  vote"
	for _, candidate := range columns {
		text += fmt.Sprintf("%4s", candidate)
	}
	text += "  leader  best rival + uncounted"
	for k := 1; k <= needed; k++ {
		text += fmt.Sprintf("\n%7d  %4c", k, votes[k-1])
		for _, candidate := range columns {
			text += fmt.Sprintf("%4d", strings.Count(votes[:k], candidate))
		}
		leader, first := top(votes[:k])
		rival, second := top(strings.ReplaceAll(votes[:k], leader, ""))
		text += fmt.Sprintf("%5s %2d  %7s %2d + %d", leader, first, rival, second, len(votes)-k)
	}
	ending := "out of reach"
	if winner == "" {
		ending = "level at the end"
	}
	return text + "  " + ending + "\n" + plain.Result(winner, needed)
}

// top returns the most votes that anyone has, and one candidate who has them.
func top(votes string) (candidate string, most int) {
	for vote := range strings.SplitSeq(votes, "") {
		if count := strings.Count(votes, vote); count > most {
			candidate, most = vote, count
		}
	}
	return candidate, most
}
