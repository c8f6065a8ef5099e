package main

import (
	"fmt"
	"strings"
	"testing"

	"whowins/pousse/plain"
	"whowins/shared/solvetest"
)

// This file tests the samples and random_input.go, not main.go. It keeps each trap
// as a wrong attempt, which they must fail.

// slips are the mistakes that are wrong in whichever branch they are made. Made in
// all branches at once, they fail first on the row of caughtBy.
var slips = []struct {
	caughtBy, name string
	rules
}{
	{"x-moves-first", "pushes the other colour", rules{push: pushOtherColour}},
	{"empty-entry", "slides the whole line", rules{push: slideWholeLine}},
	{"pushes-on", "overwrites the entry square", rules{push: overwriteEntry}},
	{"pushes-not-drops", "drops the marker into the gap", rules{push: dropIntoGap}},
	{"pushes-not-drops", "slides along the edge", rules{push: slideAlongTheEdge}},
	{"all-slide", "slides only one marker", rules{push: slideOneMarker}},
	{"gap-stops-slide", "slides past the gap", rules{push: slidePastTheGap}},
	{"full-line", "a full line does not move", rules{push: leaveFullLine}},
	{"no-wrap-around", "a full line rotates", rules{push: rotateFullLine}},

	{"unfilled-line", "an empty line is the mover's straight", rules{count: countEmptyLinesToo}},
	{"x-moves-first", "counts no straights", rules{count: countNothing}},
	{"row-of-x", "checks only crossing lines", rules{count: countCrossingLines}},
	{"across-the-push", "checks only the pushed line", rules{count: countPushedLine}},
	{"diagonal", "counts diagonals", rules{count: countDiagonalsToo}},
	{"equal-straights", "counts the mover's straights twice", rules{count: countMoverTwice}},
	{"broken-straight", "a straight counts for ever", rules{count: countBrokenStraightsToo}},
	{"two-beat-one", "asks only who has a straight", rules{count: countAtMostOne}},

	{"x-moves-first", "the mover cannot win", rules{judge: moverNeverWins}},
	{"mover-loses", "only the mover can win", rules{judge: onlyMoverWins}},
	{"mover-loses", "the mover wins any decided game", rules{judge: moverWinsAnyDecidedGame}},
	{"equal-straights", "the mover wins on equal straights", rules{judge: moverWinsEqualStraights}},
	{"play-goes-on", "equal straights are a tie", rules{judge: equalStraightsTie}},
	{"repeated-position", "repeating a position loses", rules{judge: repeatingLoses}},
}

// wrongFromOneEdge returns each wrong slide as it is made by someone who copies a branch
// four times, and edits one copy badly. Each fails first on a row about pushing.
func wrongFromOneEdge() (all solvetest.Mistakes) {
	// add takes the samples that catch the push from L, R, T and B.
	add := func(name string, push func(plain.Board, plain.Move, byte), caughtBy ...string) {
		for i, edge := range []byte(edges) {
			attempt := rules{push: push}.in(branch{edge: edge})
			all.Add(caughtBy[i], fmt.Sprintf("%s, only from %c", name, edge), attempt)
		}
	}
	add("slides the whole line", slideWholeLine,
		"gap-stops-slide", "empty-entry", "empty-entry-at-top", "empty-entry-at-bottom")
	add("overwrites the entry square", overwriteEntry,
		"pushes-not-drops", "pushes-on", "pushes-not-drops", "pushes-run-inwards")
	add("drops the marker into the gap", dropIntoGap,
		"pushes-not-drops", "pushes-run-inwards", "pushes-not-drops", "pushes-run-inwards")
	add("slides along the edge", slideAlongTheEdge,
		"pushes-not-drops", "pushes-run-inwards", "pushes-not-drops", "pushes-run-inwards")
	add("slides only one marker", slideOneMarker,
		"all-slide", "pushes-run-inwards", "all-slide", "pushes-run-inwards")
	add("slides past the gap", slidePastTheGap,
		"edges-push-alike", "edges-push-alike", "gap-stops-slide", "pushes-run-inwards")
	add("a full line does not move", leaveFullLine,
		"full-line", "pushes-run-inwards", "full-line", "pushes-run-inwards")
	add("a full line rotates", rotateFullLine,
		"no-wrap-around", "pushes-run-inwards", "falls-off", "edges-push-alike")
	return all
}

// staleTallies returns each way to go on counting a fallen marker. Made in both lines, the
// slip needs a sample of its own: on fallen-marker its two false straights cancel out.
func staleTallies() (all solvetest.Mistakes) {
	for _, c := range []struct {
		caughtBy, where string
		tally           staleTally
	}{
		{"fallen-marker", "the pushed line", staleTally{inPushedLine: true}},
		{"fallen-marker", "the crossing line", staleTally{inCrossingLine: true}},
		{"fallen-in-both-lines", "both lines", staleTally{inPushedLine: true, inCrossingLine: true}},
	} {
		name := "a fallen marker still counts in " + c.where
		all.Add(c.caughtBy, name+", tested with ==", c.tally.attempt)
		c.tally.orMore = true
		all.Add(c.caughtBy, name+", tested with >=", c.tally.attempt)
	}
	return all
}

// mistakes returns each wrong slide from one edge, each stale tally, each slip made
// everywhere, and the mistakes that take one form.
func mistakes() solvetest.Mistakes {
	all := append(wrongFromOneEdge(), staleTallies()...)
	for _, slip := range slips {
		all.Add(slip.caughtBy, slip.name, slip.everywhere())
	}
	noPush, noCount := rules{push: pushNothing}, rules{count: countNothing}
	all.Add("no-moves", "expects a move before QUIT", expectsAMove)
	all.Add("almost-a-line", "three in a line are a straight", rules{count: countThreeInALine}.everywhere())
	all.Add("take-turns", "X makes every move", rules{push: pushAlwaysX}.everywhere())
	all.Add("line-numbers", "numbers lines from 0", rules{push: pushNextLine}.everywhere())
	all.Add("x-moves-first", "plays on after X wins", playingOnAfter("X WINS"))
	all.Add("one-square", "judges before each move", judgesBeforeEachMove)
	all.Add("from-right", "R is no move", noPush.in(branch{edge: 'R'}))
	all.Add("from-top", "T is no move", noPush.in(branch{edge: 'T'}))
	all.Add("from-bottom", "B is no move", noPush.in(branch{edge: 'B'}))
	all.Add("row-of-x", "counts only columns", noCount.in(branch{lines: rows}))
	all.Add("column-of-x", "counts only rows", noCount.in(branch{lines: columns}))
	all.Add("left-or-right", "swaps L and R", reversing("LR").everywhere())
	all.Add("top-or-bottom", "swaps T and B", reversing("TB").everywhere())
	all.Add("row-of-o", "O's rows are not counted", noCount.in(branch{owner: 'O', lines: rows}))
	all.Add("column-of-o", "O's columns are not counted", noCount.in(branch{owner: 'O', lines: columns}))
	all.Add("all-slide-for-o", "O slides only one marker", rules{push: slideOneMarker}.in(branch{mover: 'O'}))
	all.Add("moves-after-win", "plays on after a win", playingOnAfter("X WINS", "O WINS"))
	all.Add("moves-after-win", "judges only at QUIT", judgesOnlyAtQuit)
	all.Add("moves-after-o-wins", "plays on after O wins", playingOnAfter("O WINS"))
	all.Add("moves-after-o-wins", "prints again after O wins", printsAgainAfterOWins)
	all.Add("x-loses-from-right", "O can win only on its own move", rules{judge: onlyMoverWins}.in(branch{mover: 'X'}))
	all.Add("o-wins-from-left", "O wins only if X has no straight", rules{judge: oNeedsXToHaveNone}.everywhere())
	all.Add("two-digits", "reads one digit", readingDigits(1).everywhere())
	all.Add("three-digits", "reads two digits", readingDigits(2).everywhere())
	all.Add("one-short", "a line is a 64-bit mask, and shifts wrap", rules{count: countInMasks(wrappingBit)}.everywhere())
	all.Add("one-short", "a line is a 64-bit mask, and bits are lost", rules{count: countInMasks(vanishingBit)}.everywhere())
	all.Add("largest", "has room for 70,000 moves", keeping(70_000))
	return all
}

// offTheLadder returns a mistake that has no row of its own, because the first win of all exposes it.
func offTheLadder() (all solvetest.Mistakes) {
	all.Add("one-square", "needs a lead of exactly one", rules{judge: leadOfOneWins}.everywhere())
	return all
}

func TestLadder(t *testing.T)               { problem.CheckLadder(t, mistakes()) }
func TestSamplesCatchMistakes(t *testing.T) { problem.CheckMistakes(t, offTheLadder()) }

func TestRandomInputs(t *testing.T) {
	problem.CheckRandomInputs(t, append(mistakes(), offTheLadder()...))
}

// TestSamplesAreSymmetric makes each slip in each branch where it can be made.
func TestSamplesAreSymmetric(t *testing.T) {
	attempts := map[string]solvetest.Attempt{}
	for _, edge := range []byte(edges) {
		for _, most := range []int{1, 2} { // nobody parses a move by its colour
			name := fmt.Sprintf("reads %d digits from %c", most, edge)
			attempts[name] = readingDigits(most).in(branch{edge: edge})
		}
	}
	for _, colour := range []byte("XO") {
		name := fmt.Sprintf("needs a lead of exactly one when %c moves", colour)
		attempts[name] = rules{judge: leadOfOneWins}.in(branch{mover: colour})

		for _, edge := range []byte(edges) {
			pushes := branch{mover: colour, edge: edge}
			when := fmt.Sprintf(" when %c pushes from %c", colour, edge)
			attempts["enters by the opposite edge"+when] = reversing(edges).in(pushes)
			for _, slip := range slips {
				attempts[slip.name+when] = slip.in(pushes)
			}
		}
		for _, slip := range slips {
			if slip.count != nil {
				name := fmt.Sprintf("%s in %c's ", slip.name, colour)
				attempts[name+"rows"] = slip.in(branch{owner: colour, lines: rows})
				attempts[name+"columns"] = slip.in(branch{owner: colour, lines: columns})
			}
		}
	}
	problem.CheckSomeSampleFails(t, attempts)
}

// lastMove returns a sample's last move and its player. That move must decide the game.
func lastMove(t *testing.T, sample string) (m plain.Move, mover byte, verdict string) {
	g, _ := readGame(solvetest.ReadFile(t, "samples/"+sample+".in"))
	last := len(g.moves) - 1
	verdict = g.play()
	if verdict == plain.Tie || plain.Play(g.n, g.moves[:last]) != plain.Tie {
		t.Fatalf("the last move of %s does not decide it", sample)
	}
	return g.moves[last], plain.Mover(last), verdict
}

func TestLastMoveDecidesTheLargestSample(t *testing.T) { lastMove(t, "largest") }

// A name such as x-loses-from-top must describe the sample's last move.
func TestSamplesEndAsTheirNamesSay(t *testing.T) {
	sides := map[byte]string{'L': "left", 'R': "right", 'T': "top", 'B': "bottom"}
	for _, name := range strings.Fields(strings.ReplaceAll(problem.Samples, ",", " ")) {
		if !strings.Contains(name, "-from-") {
			continue
		}
		m, mover, verdict := lastMove(t, name)
		outcome := "loses"
		if verdict == wins(mover) {
			outcome = "wins"
		}
		want := strings.ToLower(fmt.Sprintf("%c-%s-from-%s", mover, outcome, sides[m.Edge]))
		if name != want {
			t.Errorf("%s should be called %s", name, want)
		}
	}
}
