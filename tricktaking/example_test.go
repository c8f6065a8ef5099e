package main

import "fmt"

func Example() {
	const one, two = "A3JQ7", "572K4"
	cards := ranks()
	var first, second []byte
	fmt.Println("round  cards  ranks  lead")
	for round := range len(one) {
		first, second = append(first, cards.number[one[round]]), append(second, cards.number[two[round]])
		fmt.Printf("%5d  %2c %2c  %2d %2d  %+4d\n",
			round+1, one[round], two[round], first[round], second[round], lead(first, second))
	}
	fmt.Println(result(lead(first, second)))
	// Output:
	// round  cards  ranks  lead
	//     1   A  5  12  4    +1
	//     2   3  7   2  6    +0
	//     3   J  2   9  1    +1
	//     4   Q  K  10 11    +0
	//     5   7  4   6  3    +1
	// PLAYER 1 WINS
}
