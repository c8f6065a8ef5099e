//go:build ignore
// +build ignore

// Random_input prints game number K, for run_samples.sh -r. The same K always
// gives the same game. Hands grow to 1,000 cards by K = 550. Most games are so
// close that one round scored wrongly changes the result.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	k, err := strconv.Atoi(strings.Join(os.Args[1:], " "))
	if err != nil || k < 1 {
		fmt.Fprintln(os.Stderr, "usage: go run random_input.go K, where K is 1 or more")
		os.Exit(2)
	}
	rng := rand.New(rand.NewSource(int64(k)))
	most := 3 + k/10
	if k > 50 {
		most = 2 * (k - 45)
	}
	n := size(rng, most, 1000)
	var first, second []string
	for lead := rng.Intn(5) - 2; len(first) < n; { // a head start, which the rounds then work off
		one, two := pair(rng)
		if one != two && lead+rng.Intn(2) <= 0 {
			one, two, lead = two, one, lead+1
		} else if one != two {
			lead--
		}
		first, second = append(first, deck[one]), append(second, deck[two])
	}
	rng.Shuffle(n, func(i, j int) {
		first[i], first[j] = first[j], first[i]
		second[i], second[j] = second[j], second[i]
	})
	fmt.Println(n)
	fmt.Println(strings.Join(first, " "))
	fmt.Println(strings.Join(second, " "))
}

var deck = strings.Split("23456789JQKA", "")

// pair returns the ranks of one round's cards, which are often neighbours or equal.
func pair(rng *rand.Rand) (low, high int) {
	gap := []int{0, 1, 1, rng.Intn(len(deck))}[rng.Intn(4)]
	low = rng.Intn(len(deck) - gap)
	return low, low + gap
}

// size returns a number from 1 to most, or to limit if that is less. One time in
// four it is the largest allowed.
func size(rng *rand.Rand, most, limit int) int {
	if most > limit {
		most = limit
	}
	if rng.Intn(4) == 0 {
		return most
	}
	return 1 + rng.Intn(most)
}
