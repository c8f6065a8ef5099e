package main

import (
	"fmt"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

func TestWorking(t *testing.T) { problem.CheckWorking(t, cases, shuffled(1001).String()) }

// TestWholeWorking shows every sentence that working.go can print.
func TestWholeWorking(t *testing.T) {
	sevens := strings.Repeat("7", 50)
	longWorking := "The game is left out up to round 3, after which the score is 2-1.\n" +
		"round  player 1  player 2  point to  score\n"
	for round := 4; round <= 53; round++ {
		longWorking += fmt.Sprintf("%5d         7         7  nobody    2-1\n", round)
	}
	solvetest.CheckWholeWorking(t, []solvetest.Case{
		{
			Name: "every kind of round",
			In:   "4\nA 3 J Q\nK 7 J K\n",
			Want: solvetest.Page(`
round  player 1  player 2  point to  score
    1         A         K  player 1  1-0
    2         3         7  player 2  1-1
    3         J         J  nobody    1-1
    4         Q         K  player 2  1-2
PLAYER 2 WINS
`),
		},
		{
			Name: "a tie",
			In:   "2\n2 J\n3 9\n",
			Want: solvetest.Page(`
round  player 1  player 2  point to  score
    1         2         3  player 2  0-1
    2         J         9  player 1  1-1
TIE
`),
		},
		{
			Name: "too long to show",
			In:   game{"AK2" + sevens, "KQ3" + sevens}.String(),
			Want: solvetest.Answer(longWorking + "PLAYER 1 WINS"),
		},
		{
			Name: "a bad size",
			In:   "1001",
			Want: solvetest.Refusal(`line 1: want the number of cards (1 to 1000), got "1001"`),
		},
		{
			Name: "a bad card",
			In:   "1\nA\n10\n",
			Want: solvetest.Refusal(`line 3: want a card (2-9, J, Q, K or A), got "10"`),
		},
	})
}
