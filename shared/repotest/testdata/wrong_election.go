//go:build ignore

// Wrong_election answers the election with the one bug that its argument names.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	bug := os.Args[1]
	in := bufio.NewReader(os.Stdin)
	for {
		var n int
		if _, err := fmt.Fscan(in, &n); err != nil {
			return
		}
		if n == 0 && bug != "answers-the-0" {
			return
		}
		votes := make([]string, n)
		for i := range votes {
			fmt.Fscan(in, &votes[i])
		}
		answer(votes, bug)
	}
}

func answer(votes []string, bug string) {
	tally := map[string]int{}
	decided := false
	for i, vote := range votes {
		tally[vote]++
		leader, lead := standing(tally)
		counted := i + 1
		if lead <= len(votes)-counted {
			continue
		}
		decided = true
		fmt.Printf("%s %d", leader, counted)
		if bug != "no-line-end" {
			fmt.Println()
		}
		if bug != "no-break" {
			break
		}
	}
	if !decided && bug != "no-tie" {
		fmt.Println("TIE")
	}
}

// standing returns a candidate with the most votes, and the lead over the next best.
func standing(tally map[string]int) (leader string, lead int) {
	first, second := 0, 0
	for candidate, count := range tally {
		if count > first {
			leader, first, second = candidate, count, first
		} else if count > second {
			second = count
		}
	}
	return leader, first - second
}
