package main

import (
	"fmt"
	"strings"
	"testing"

	"whowins/shared/solvetest"
)

func TestWorking(t *testing.T) { problem.CheckWorking(t, cases, "101\nQUIT\n") }

// stripedGame fills nine columns with X and O in turn, all by its last move. Until
// then, the last row is one push short, so that it has the wrong colour in each.
func stripedGame() string {
	input := "21\n" + strings.Repeat("L21\n", 8)
	for row := 1; row <= 20; row++ {
		input += strings.Repeat(fmt.Sprintf("L%d\n", row), 9)
		input += fmt.Sprintf("R%d\n", row) // O's move, out of the way
	}
	return input + "L21\n"
}

// TestWholeWorking shows every sentence that working.go can print.
func TestWholeWorking(t *testing.T) {
	const tie = "The game ends, and no move has left either colour with more straights.\nTIE GAME\n"
	solvetest.CheckWholeWorking(t, []solvetest.Case{
		{
			Name: "a row and a column",
			In:   "1 L1 QUIT",
			Want: solvetest.Page(`
move        1. X L1
            X
straights   X 2, O 0
X's straights: row 1, column 1
O's straights: none
X WINS
`),
		},
		{
			Name: "O wins",
			In:   "3 R2 L3 R2 B2 R1 R3 QUIT",
			Want: solvetest.Page(`
move        1. X R2    2. O L3    3. X R2    4. O B2    5. X R1    6. O R3
            . . .      . . .      . . .      . . .      . . X      . . X
            . . X      . . X      . X X      . X X      . X X      . X X
            . . .      O . .      O . .      O O .      O O .      O O O
straights                                                          X 0, O 1
X's straights: none
O's straights: row 3
O WINS
`),
		},
		{
			Name: "equal straights",
			In:   "2 R2 B1 T1 B2 QUIT",
			Want: solvetest.Page(`
move        1. X R2    2. O B1    3. X T1    4. O B2
            . .        . .        X .        X X
            . X        O X        O X        O O
straights                                    X 1, O 1
The game ends, and no move has left either colour with more straights.
TIE GAME
`),
		},
		{
			Name: "two strips",
			In:   "3 T1 L3 R1 T1 R3 B2 R3 B2 R1 L2 R3 QUIT",
			Want: solvetest.Page(`
move        1. X T1    2. O L3    3. X R1    4. O T1    5. X R3    6. O B2    7. X R3    8. O B2
            X . .      X . .      X . X      O . X      O . X      O . X      O . X      O . X
            . . .      . . .      . . .      X . .      X . .      X . .      X . .      X X .
            . . .      O . .      O . .      O . .      O . X      O O X      O X X      O O X

move        9. X R1    10. O L2   11. X R3
            O X X      O X X      O X X
            X X .      O X X      O X X
            O O X      O O X      O X X
straights              X 1, O 1   X 2, O 1
X's straights: column 2, column 3
O's straights: column 1
X WINS
`),
		},
		{
			Name: "too much to show",
			In:   stripedGame(),
			Want: solvetest.Page(`
The game is left out up to move 161. Neither colour has led so far.
The boards are left out, as they are 21 squares wide.
move        162. O L16   163. X L16   164. O L16   165. X L16   166. O L16   167. X L16   168. O R16

move        169. X L17   170. O L17   171. X L17   172. O L17   173. X L17   174. O L17   175. X L17

move        176. O L17   177. X L17   178. O R17   179. X L18   180. O L18   181. X L18   182. O L18

move        183. X L18   184. O L18   185. X L18   186. O L18   187. X L18   188. O R18   189. X L19

move        190. O L19   191. X L19   192. O L19   193. X L19   194. O L19   195. X L19   196. O L19

move        197. X L19   198. O R19   199. X L20   200. O L20   201. X L20   202. O L20   203. X L20

move        204. O L20   205. X L20   206. O L20   207. X L20   208. O R20   209. X L21
straights                                                                    X 5, O 4
X's straights: column 1, column 3, column 5, column 7, and 1 more
O's straights: column 2, column 4, column 6, column 8
X WINS
`),
		},
		{
			Name: "the widest board that is drawn",
			In:   "20 T1 QUIT",
			Want: solvetest.Page("move        1. X T1\n" +
				"            X" + strings.Repeat(" .", 19) + "\n" +
				strings.Repeat("           "+strings.Repeat(" .", 20)+"\n", 19) +
				tie),
		},
		{
			Name: "no QUIT",
			In:   "2",
			Want: solvetest.Result{Stdout: tie, Stderr: "warning: the input ends without QUIT\n"},
		},
		{
			Name: "a bad size",
			In:   "101 QUIT",
			Want: solvetest.Refusal(`line 1: want the board size (1 to 100), got "101"`),
		},
		{
			Name: "a bad move",
			In:   "3 L4 QUIT",
			Want: solvetest.Refusal(`line 1: want a move (L, R, T or B, then 1 to 3) or QUIT, got "L4"`),
		},
	})
}
