package main

import "fmt"

func Example() {
	votes := []byte("AAABACACCB")
	for i := range votes {
		votes[i] -= 'A' - 1
	}
	winner, needed := decide(votes)
	var t tally
	fmt.Println("counted  vote  A  B  C  rival + uncounted")
	for i, vote := range votes {
		t.add(votes[i : i+1])
		rivals := t
		rivals[winner] = 0
		_, rival := rivals.leader()
		fmt.Printf("%7d  %4c  %d  %d  %d  %5d + %d", i+1, candidates[vote-1], t[1], t[2], t[3], rival, len(votes)-i-1)
		if i+1 >= needed {
			fmt.Print("  certain")
		}
		fmt.Println()
	}
	fmt.Printf("%s", appendAnswer(nil, votes))
	// Output:
	// counted  vote  A  B  C  rival + uncounted
	//       1     A  1  0  0      0 + 9
	//       2     A  2  0  0      0 + 8
	//       3     A  3  0  0      0 + 7
	//       4     B  3  1  0      1 + 6
	//       5     A  4  1  0      1 + 5
	//       6     C  4  1  1      1 + 4
	//       7     A  5  1  1      1 + 3  certain
	//       8     C  5  1  2      2 + 2  certain
	//       9     C  5  1  3      3 + 1  certain
	//      10     B  5  2  3      3 + 0  certain
	// A 7
}
