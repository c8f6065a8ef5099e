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
	pageWidth = 100
)

func main() {
	log.SetFlags(0)
	n, moves, err := read(shared.NewScanner(os.Stdin))
	if err == nil {
		_, err = fmt.Println(working(n, moves))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// read plays as it goes, since nothing after the deciding move is to be read.
func read(in *shared.Scanner) (n int, moves []plain.Move, err error) {
	if n, err = in.Int("the board size", 1, 100); err != nil {
		return 0, nil, err
	}
	want := fmt.Sprintf("a move (L, R, T or B, then 1 to %d) or QUIT", n)
	for board := plain.NewBoard(n); board.Result() == plain.Tie; {
		if in.AtEOF() {
			log.Print("warning: the input ends without QUIT")
			break
		}
		word, err := in.Word(want)
		if err != nil || strings.EqualFold(word, "QUIT") {
			return n, moves, err
		}
		edge := strings.ToUpper(word[:1])
		line, err := strconv.ParseUint(word[1:], 10, 8)
		if err != nil || line < 1 || int(line) > n || !strings.Contains("LRTB", edge) {
			return 0, nil, in.Reject(want, []byte(word))
		}
		move := plain.Move{Edge: edge[0], Line: int(line)}
		board.Push(move, plain.Mover(len(moves)))
		moves = append(moves, move)
	}
	return n, moves, nil
}

func working(n int, moves []plain.Move) (text string) {
	skipped := max(len(moves)-mostMoves, 0)
	if skipped > 0 {
		text += fmt.Sprintf("The game is left out up to move %d. Neither colour has led so far.\n", skipped)
	}
	if n > mostSize {
		text += fmt.Sprintf("The boards are left out, as they are %d squares wide.\n", n)
	}
	board := plain.NewBoard(n)
	var panels [][]string
	for turn, move := range moves {
		if board.Push(move, plain.Mover(turn)); turn >= skipped {
			panels = append(panels, panel(board, turn, move))
		}
	}
	text += sideBySide(panels)
	if board.Result() == plain.Tie {
		return text + "The game ends, and no move has left either colour with more straights.\n" + plain.Tie
	}
	return text + straights(board, 'X') + straights(board, 'O') + board.Result()
}

// panel returns a move, the board after it, and the count of straights or "".
func panel(board plain.Board, turn int, move plain.Move) []string {
	lines := []string{fmt.Sprintf("%d. %c %s", turn+1, plain.Mover(turn), move)}
	for row := 0; row < len(board) && len(board) <= mostSize; row++ {
		lines = append(lines, strings.Join(strings.Split(string(board[row]), ""), " "))
	}
	if x, o := board.Straights('X'), board.Straights('O'); x+o > 0 {
		return append(lines, fmt.Sprintf("X %d, O %d", x, o))
	}
	return append(lines, "")
}

// sideBySide lays panels out in strips across the page, with labels on the left.
func sideBySide(panels [][]string) string {
	const margin = len("straights")
	width := 0
	for _, line := range slices.Concat(panels...) {
		width = max(width, len(line))
	}
	var strips []string
	for row := range slices.Chunk(panels, (pageWidth-margin)/(3+width)) {
		strip := ""
		for i := range row[0] {
			line := ""
			for _, panel := range row {
				line += fmt.Sprintf("   %-*s", width, panel[i])
			}
			if line = strings.TrimRight(line, " "); line != "" {
				label := map[int]string{0: "move", len(row[0]) - 1: "straights"}[i]
				strip += fmt.Sprintf("%-*s%s\n", margin, label, line)
			}
		}
		strips = append(strips, strip)
	}
	return strings.Join(strips, "\n")
}

// straights returns a line that names a colour's straights.
func straights(board plain.Board, colour byte) string {
	var names []string
	for i, kind := range []string{"row ", "column "} {
		for line := 1; line <= len(board); line++ {
			if board.IsStraight(plain.Move{Edge: "LT"[i], Line: line}, colour) {
				names = append(names, kind+strconv.Itoa(line))
			}
		}
	}
	if len(names) > mostNames {
		names = append(names[:mostNames], fmt.Sprintf("and %d more", len(names)-mostNames))
	} else if names == nil {
		names = []string{"none"}
	}
	return fmt.Sprintf("%c's straights: %s\n", colour, strings.Join(names, ", "))
}
