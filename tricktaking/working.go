//go:build ignore

// Working shows how package plain scores a game, round by round. It reads standard input.
package main

import (
	"fmt"
	"log"
	"os"

	"whowins/shared"
	"whowins/tricktaking/plain"
)

const mostRounds = 50 // of a longer game, only the end is shown

func main() {
	log.SetFlags(0)
	hands, err := read(shared.NewScanner(os.Stdin))
	if err == nil {
		_, err = fmt.Println(working(hands[0], hands[1]))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func read(in *shared.Scanner) (hands [2]string, err error) {
	n, err := in.Int("the number of cards", 1, 1000)
	for player := 0; player < 2 && err == nil; player++ {
		ranks := make([]byte, n)
		err = in.LetterLine(ranks, shared.NewAlphabet("a card (2-9, J, Q, K or A)", plain.Cards))
		for i := 0; i < n && err == nil; i++ {
			hands[player] += string(plain.Cards[ranks[i]-1])
		}
	}
	return hands, err
}

func working(first, second string) (text string) {
	skipped := max(len(first)-mostRounds, 0)
	one, two := plain.Points(first[:skipped], second[:skipped])
	if skipped > 0 {
		text = fmt.Sprintf("The game is left out up to round %d, after which the score is %d-%d.\n", skipped, one, two)
	}
	text += "round  player 1  player 2  point to  score\n"
	for i := skipped; i < len(first); i++ {
		scorer := "nobody"
		if plain.Beats(first[i], second[i]) {
			scorer = "player 1"
		} else if plain.Beats(second[i], first[i]) {
			scorer = "player 2"
		}
		one, two = plain.Points(first[:i+1], second[:i+1])
		text += fmt.Sprintf("%5d  %8c  %8c  %-8s  %d-%d\n", i+1, first[i], second[i], scorer, one, two)
	}
	return text + plain.Result(one, two)
}
