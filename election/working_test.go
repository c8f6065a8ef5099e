package main

import (
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

func TestWorking(t *testing.T) {
	problem.CheckWorking(t, cases, format(strings.Repeat("A", 101)), format(fullPolls(1501)...))
}

// TestWholeWorking shows every sentence that working.go can print.
func TestWholeWorking(t *testing.T) {
	solvetest.CheckWholeWorking(t, []solvetest.Case{
		{
			Name: "the lead changes hands",
			In:   "7 Z C C Z C C D 0",
			Want: solvetest.Page(`
counted  vote   C   Z  leader  best rival + uncounted
      1     Z   0   1    Z  1           0 + 6
      2     C   1   1    Z  1        C  1 + 5
      3     C   2   1    C  2        Z  1 + 4
      4     Z   2   2    Z  2        C  2 + 3
      5     C   3   2    C  3        Z  2 + 2
      6     C   4   2    C  4        Z  2 + 1  out of reach
C 6
`),
		},
		{
			Name: "several datasets",
			In:   "2 C D 3 E E E 0",
			Want: solvetest.Page(`
dataset 1
counted  vote   C   D  leader  best rival + uncounted
      1     C   1   0    C  1           0 + 1
      2     D   1   1    C  1        D  1 + 0  level at the end
TIE

dataset 2
counted  vote   E  leader  best rival + uncounted
      1     E   1    E  1           0 + 2
      2     E   2    E  2           0 + 1  out of reach
E 2
`),
		},
		{
			Name: "the most columns",
			In:   "11 A B C D E F G H I J J 0",
			Want: solvetest.Page(`
counted  vote   A   B   C   D   E   F   G   H   I   J  leader  best rival + uncounted
      1     A   1   0   0   0   0   0   0   0   0   0    A  1           0 + 10
      2     B   1   1   0   0   0   0   0   0   0   0    A  1        B  1 + 9
      3     C   1   1   1   0   0   0   0   0   0   0    A  1        B  1 + 8
      4     D   1   1   1   1   0   0   0   0   0   0    A  1        B  1 + 7
      5     E   1   1   1   1   1   0   0   0   0   0    A  1        B  1 + 6
      6     F   1   1   1   1   1   1   0   0   0   0    A  1        B  1 + 5
      7     G   1   1   1   1   1   1   1   0   0   0    A  1        B  1 + 4
      8     H   1   1   1   1   1   1   1   1   0   0    A  1        B  1 + 3
      9     I   1   1   1   1   1   1   1   1   1   0    A  1        B  1 + 2
     10     J   1   1   1   1   1   1   1   1   1   1    A  1        B  1 + 1
     11     J   1   1   1   1   1   1   1   1   1   2    J  2        A  1 + 0  out of reach
J 11
`),
		},
		{
			Name: "too many columns, and a candidate who is never counted",
			In:   "14 A B C D E F G H I J K A A L 0",
			Want: solvetest.Page(`
Of the 12 candidates, all but the top two at each vote are left out.
counted  vote  leader  best rival + uncounted
      1     A    A  1           0 + 13
      2     B    A  1        B  1 + 12
      3     C    A  1        B  1 + 11
      4     D    A  1        B  1 + 10
      5     E    A  1        B  1 + 9
      6     F    A  1        B  1 + 8
      7     G    A  1        B  1 + 7
      8     H    A  1        B  1 + 6
      9     I    A  1        B  1 + 5
     10     J    A  1        B  1 + 4
     11     K    A  1        B  1 + 3
     12     A    A  2        B  1 + 2
     13     A    A  3        B  1 + 1  out of reach
A 13
`),
		},
		{
			Name: "no closing 0",
			In:   "1 A",
			Want: solvetest.Result{
				Stdout: "counted  vote   A  leader  best rival + uncounted\n" +
					"      1     A   1    A  1           0 + 0  out of reach\n" +
					"A 1\n",
				Stderr: "warning: the input ends without the closing 0\n",
			},
		},
		{
			Name: "a bad size",
			In:   "101",
			Want: solvetest.Refusal(`line 1: want the number of votes (0 to 100), got "101"`),
		},
		{
			Name: "a bad vote",
			In:   "1 AB 0",
			Want: solvetest.Refusal(`line 1: want a vote (A to Z), got "AB"`),
		},
		{
			Name: "too many datasets",
			In:   strings.Repeat("1 A ", 1501),
			Want: solvetest.Refusal(`want at most 1500 datasets, got more`),
		},
	})
}
