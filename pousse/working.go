//go:build ignore

// Working shows how package plain plays a game, board by board. It reads standard input.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"whowins/pousse/plain"
	"whowins/shared"
)

const (
	mostMoves = 48 // of a longer game, only the end is shown
	mostSize  = 20 // a bigger board is not drawn
	mostNames = 4  // of each colour's straights

	pageWidth  = 100
	labelWidth = len("straights")
	gutter     = "   " // before each panel
)

func main() {
	log.SetFlags(0)
	n, moves, err := read(shared.NewScanner(os.Stdin))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := fmt.Print(working(n, moves)); err != nil {
		log.Fatal(err)
	}
}

// read plays as it goes, since nothing after the deciding move is to be read.
func read(in *shared.Scanner) (n int, moves []plain.Move, err error) {
	n, err = in.Int("the board size", 1, 100)
	if err != nil {
		return 0, nil, err
	}
	want := fmt.Sprintf("a move (L, R, T or B, then 1 to %d) or QUIT", n)
	board := plain.NewBoard(n)
	for board.Result() == plain.Tie {
		if in.AtEOF() {
			log.Print("warning: the input ends without QUIT")
			break
		}
		word, err := in.Word(want)
		if err != nil {
			return 0, nil, err
		}
		if strings.EqualFold(word, "QUIT") {
			break
		}
		move, ok := parseMove(word, n)
		if !ok {
			return 0, nil, in.Reject(want, []byte(word))
		}
		board.Push(move, plain.Mover(len(moves)))
		moves = append(moves, move)
	}
	return n, moves, nil
}

// parseMove reads a word such as "L12" as a move on a board of size n.
func parseMove(word string, n int) (move plain.Move, ok bool) {
	edge := strings.ToUpper(word[:1])
	if !strings.Contains("LRTB", edge) {
		return move, false
	}
	line, err := strconv.ParseUint(word[1:], 10, 8)
	if err != nil || line < 1 || int(line) > n {
		return move, false
	}
	return plain.Move{Edge: edge[0], Line: int(line)}, true
}

// working returns a panel for each move, and then the result with its reason.
func working(n int, moves []plain.Move) string {
	text := ""
	skipped := max(len(moves)-mostMoves, 0)
	if skipped > 0 {
		text += fmt.Sprintf("The game is left out up to move %d. Neither colour has led so far.\n", skipped)
	}
	if n > mostSize {
		text += fmt.Sprintf("The boards are left out, as they are %d squares wide.\n", n)
	}
	board := plain.NewBoard(n)
	var panels []panel
	for turn, move := range moves {
		board.Push(move, plain.Mover(turn))
		if turn >= skipped {
			panels = append(panels, newPanel(board, turn, move))
		}
	}
	text += sideBySide(panels)
	result := board.Result()
	if result == plain.Tie {
		text += "The game ends, and no move has left either colour with more straights.\n"
	} else {
		text += straights(board, 'X') + straights(board, 'O')
	}
	return text + result + "\n"
}

// A panel is the lines that show one move: its name, the rows of the board after
// it, and last the count of straights, which is "" if there are none.
type panel []string

func newPanel(board plain.Board, turn int, move plain.Move) panel {
	lines := panel{fmt.Sprintf("%d. %c %s", turn+1, plain.Mover(turn), move)}
	if len(board) <= mostSize {
		for _, row := range board {
			squares := strings.Split(string(row), "")
			lines = append(lines, strings.Join(squares, " "))
		}
	}
	count := ""
	x, o := board.Straights('X'), board.Straights('O')
	if x > 0 || o > 0 {
		count = fmt.Sprintf("X %d, O %d", x, o)
	}
	return append(lines, count)
}

// sideBySide lays panels out in strips, with as many in each as fit across the page.
func sideBySide(panels []panel) string {
	width := 0
	for _, line := range slices.Concat(panels...) {
		width = max(width, len(line))
	}
	perStrip := (pageWidth - labelWidth) / (len(gutter) + width)
	var strips []string
	for some := range slices.Chunk(panels, perStrip) {
		strips = append(strips, strip(some, width))
	}
	return strings.Join(strips, "\n")
}

// strip joins panels line by line, with labels on the left.
func strip(panels []panel, width int) string {
	text := ""
	last := len(panels[0]) - 1
	for i := 0; i <= last; i++ {
		line := ""
		for _, p := range panels {
			line += fmt.Sprintf("%s%-*s", gutter, width, p[i])
		}
		line = strings.TrimRight(line, " ")
		if line == "" {
			continue // no panel has a straight
		}
		label := ""
		switch i {
		case 0:
			label = "move"
		case last:
			label = "straights"
		}
		text += fmt.Sprintf("%-*s%s\n", labelWidth, label, line)
	}
	return text
}

// straights returns a line that names a colour's straights.
func straights(board plain.Board, colour byte) string {
	var rows, columns []string
	for line := 1; line <= len(board); line++ {
		if board.IsStraight(plain.Move{Edge: 'L', Line: line}, colour) {
			rows = append(rows, fmt.Sprintf("row %d", line))
		}
		if board.IsStraight(plain.Move{Edge: 'T', Line: line}, colour) {
			columns = append(columns, fmt.Sprintf("column %d", line))
		}
	}
	names := slices.Concat(rows, columns)
	if len(names) == 0 {
		names = []string{"none"}
	}
	if more := len(names) - mostNames; more > 0 {
		names = append(names[:mostNames], fmt.Sprintf("and %d more", more))
	}
	return fmt.Sprintf("%c's straights: %s\n", colour, strings.Join(names, ", "))
}
