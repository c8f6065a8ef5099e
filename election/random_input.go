//go:build ignore
// +build ignore

// Random_input prints input number K, for run_samples.sh -r. The same K always
// gives the same input. Polls grow to 100 votes by K = 400, and then grow in number.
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
	polls := size(rng, 2+k/200, 1500)
	if k > 1000 {
		polls = size(rng, k-1000, 1500)
	}
	for ; polls > 0; polls-- {
		votes := poll(rng, size(rng, 4+k/4, 100))
		fmt.Println(len(votes))
		fmt.Println(strings.Join(votes, " "))
	}
	fmt.Println(0)
}

// poll casts n votes. Most polls are among a few candidates, which keeps them
// close, and those may be any letters. In some, one candidate is the favourite.
func poll(rng *rand.Rand, n int) (votes []string) {
	shuffled := rng.Perm(26)
	standing := shuffled[:oneOf(rng, 2, 2, 3, 3, 4, 6, 26)]
	extraChances := oneOf(rng, 0, 0, 1, 8)
	for i := 0; i < extraChances; i++ {
		standing = append(standing, standing[0])
	}
	for len(votes) < n {
		letter := 'A' + rune(oneOf(rng, standing...))
		votes = append(votes, string(letter))
	}
	return votes
}

func oneOf(rng *rand.Rand, choices ...int) int {
	return choices[rng.Intn(len(choices))]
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
