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
	if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Print(working(datasets)); err != nil {
		log.Fatal(err)
	}
}

// read returns the votes of each dataset, up to the closing 0.
func read(in *shared.Scanner) ([]string, error) {
	var datasets []string
	for {
		n, err := in.Int("the number of votes", 0, 100)
		if err != nil {
			return nil, err
		}
		if n == 0 {
			return datasets, nil
		}
		if len(datasets) == 1500 {
			return nil, errors.New("want at most 1500 datasets, got more")
		}
		votes, err := readVotes(in, n)
		if err != nil {
			return nil, err
		}
		datasets = append(datasets, votes)
		if in.AtEOF() {
			log.Print("warning: the input ends without the closing 0")
			return datasets, nil
		}
	}
}

// readVotes returns n votes as a string of capital letters.
func readVotes(in *shared.Scanner, n int) (string, error) {
	numbers := make([]byte, n)
	ballot := shared.NewAlphabet("a vote (A to Z)", plain.Candidates)
	if err := in.Letters(numbers, ballot); err != nil {
		return "", err
	}
	votes := ""
	for _, number := range numbers {
		votes += string(plain.Candidates[number-1])
	}
	return votes, nil
}

// working returns a table for each dataset. If there are several, each is headed by
// its number, which is also that of its line in the output.
func working(datasets []string) string {
	var tables []string
	for i, votes := range datasets {
		heading := ""
		if len(datasets) > 1 {
			heading = fmt.Sprintf("dataset %d\n", i+1)
		}
		tables = append(tables, heading+table(votes))
	}
	return strings.Join(tables, "\n")
}

// table returns a row for each vote up to the deciding one, and then the answer.
func table(votes string) string {
	winner, needed := plain.Winner(votes)
	text := ""
	columns := candidatesIn(votes[:needed])
	if len(columns) > mostColumns {
		text += fmt.Sprintf("Of the %d candidates, all but the top two at each vote are left out.\n", len(candidatesIn(votes)))
		columns = nil
	}
	text += "counted  vote"
	for _, candidate := range columns {
		text += fmt.Sprintf("%4s", candidate)
	}
	text += "  leader  best rival + uncounted"
	for k := 1; k <= needed; k++ {
		text += "\n" + row(votes[:k], len(votes)-k, columns)
	}
	if winner == "" {
		text += "  level at the end\n"
	} else {
		text += "  out of reach\n"
	}
	return text + plain.Result(winner, needed) + "\n"
}

// row shows how things stand after the last of the counted votes.
func row(counted string, uncounted int, columns []string) string {
	text := fmt.Sprintf("%7d  %4c", len(counted), counted[len(counted)-1])
	for _, candidate := range columns {
		text += fmt.Sprintf("%4d", strings.Count(counted, candidate))
	}
	leader, first := top(counted)
	forOthers := strings.ReplaceAll(counted, leader, "")
	rival, second := top(forOthers)
	return text + fmt.Sprintf("%5s %2d  %7s %2d + %d", leader, first, rival, second, uncounted)
}

// candidatesIn returns everyone who has one of the votes, in alphabetical order.
func candidatesIn(votes string) []string {
	letters := strings.Split(votes, "")
	slices.Sort(letters)
	return slices.Compact(letters)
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
