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
	first, second, err := read(shared.NewScanner(os.Stdin))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Print(working(first, second)); err != nil {
		log.Fatal(err)
	}
}

// read returns the hands of players 1 and 2.
func read(in *shared.Scanner) (first, second string, err error) {
	n, err := in.Int("the number of cards", 1, 1000)
	if err != nil {
		return "", "", err
	}
	first, err = readHand(in, n)
	if err != nil {
		return "", "", err
	}
	second, err = readHand(in, n)
	return first, second, err
}

// readHand returns a line of n cards as a string, with any letters in capitals.
func readHand(in *shared.Scanner, n int) (string, error) {
	ranks := make([]byte, n)
	cards := shared.NewAlphabet("a card (2-9, J, Q, K or A)", plain.Cards)
	if err := in.LetterLine(ranks, cards); err != nil {
		return "", err
	}
	hand := ""
	for _, rank := range ranks {
		hand += string(plain.Cards[rank-1])
	}
	return hand, nil
}

// working returns a row for each round, and then the result.
func working(first, second string) string {
	text := ""
	skipped := max(len(first)-mostRounds, 0)
	if skipped > 0 {
		one, two := plain.Points(first[:skipped], second[:skipped])
		text += fmt.Sprintf("The game is left out up to round %d, after which the score is %d-%d.\n", skipped, one, two)
	}
	text += "round  player 1  player 2  point to  score\n"
	for round := skipped + 1; round <= len(first); round++ {
		card, other := first[round-1], second[round-1]
		one, two := plain.Points(first[:round], second[:round])
		text += fmt.Sprintf("%5d  %8c  %8c  %-8s  %d-%d\n", round, card, other, scorer(card, other), one, two)
	}
	return text + plain.Result(plain.Points(first, second)) + "\n"
}

// scorer says who gets the point when player 1 plays card and player 2 plays other.
func scorer(card, other byte) string {
	switch {
	case plain.Beats(card, other):
		return "player 1"
	case plain.Beats(other, card):
		return "player 2"
	}
	return "nobody"
}
