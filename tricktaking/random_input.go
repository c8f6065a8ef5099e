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
	first, second := closeGame(rng, n)
	fmt.Println(n)
	fmt.Println(strings.Join(first, " "))
	fmt.Println(strings.Join(second, " "))
}

var deck = strings.Split("23456789JQKA", "")

// closeGame deals n rounds. It starts from an imagined lead of up to 2 for either
// player, and gives the higher card of each round to whoever is then behind.
func closeGame(rng *rand.Rand, n int) (first, second []string) {
	lead := rng.Intn(5) - 2 // player 1's
	for len(first) < n {
		low, high := pair(rng)
		one, two := low, high
		if low < high {
			luck := rng.Intn(2) // settles it when the scores are level
			if lead+luck <= 0 {
				one, two = high, low
				lead++
			} else {
				lead--
			}
		}
		first = append(first, deck[one])
		second = append(second, deck[two])
	}
	rng.Shuffle(n, func(i, j int) {
		first[i], first[j] = first[j], first[i]
		second[i], second[j] = second[j], second[i]
	})
	return first, second
}

// pair returns the ranks of one round's cards, which are often neighbours or equal.
func pair(rng *rand.Rand) (low, high int) {
	gaps := []int{0, 1, 1, rng.Intn(len(deck))}
	gap := gaps[rng.Intn(len(gaps))]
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
