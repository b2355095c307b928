package snake

import (
	"context"
	"strconv"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

// A cell of the body holds the heading by which the head left it. So the tail
// finds its way by reading the board, and no list of the body is needed.
type cell uint8

const (
	body  cell = 7 // the bits of the heading
	apple cell = 8
)

func (c cell) heading() grid.Heading { return grid.Heading(c & body) }

type turn struct {
	second int
	right  bool
}

type game struct {
	board  grid.Grid[cell]
	apples []grid.Point // as listed
	turns  []turn       // still to come

	head, tail     grid.Point
	heading        grid.Heading
	second, length int
	ate, over      bool // in the last second

	// The rules that a mistake may replace.
	bites func(*game, grid.Point) bool
	eats  func(*game, grid.Point) bool
	early int // seconds by which turns come too soon
}

func newGame() *game {
	return &game{heading: grid.East, length: 1, bites: (*game).onBody, eats: (*game).takeApple}
}

func (g *game) Parse(in *sdk.Reader) error {
	n := in.Size("board size N", 2, 100, 10_000)
	in.EndLine()
	g.board = grid.New[cell](n, n)

	apples := in.Size("apple count K", 0, 100, 5_000_000)
	in.EndLine()
	for range in.Items(apples) {
		p := grid.Pt(in.Int("apple row", 1, n)-1, in.Int("apple column", 1, n)-1)
		in.EndLine()
		if p == g.head {
			in.Reject("another, since the snake starts on (1,1)")
		} else if g.board.At(p) == apple {
			in.Reject("another, since (%d,%d) has an apple already", p.Row+1, p.Col+1)
		}
		g.board.Set(p, apple)
		g.apples = append(g.apples, p)
	}

	turns := in.Size("turn count L", 1, 100, 5_000_000)
	in.EndLine()
	for i := range in.Items(turns) {
		second := in.Size("turn time X", 1, 10_000, 1_000_000_000)
		if i > 0 && second <= g.turns[i-1].second {
			in.Reject("a time after %d, since turns are listed in order", g.turns[i-1].second)
		}
		g.turns = append(g.turns, turn{second, in.OneOf("turn direction C", "L", "D") == 1})
		in.EndLine()
	}
	return in.Err()
}

// Step plays one second.
func (g *game) Step(ctx context.Context) (bool, error) {
	if g.over {
		return false, nil
	}
	g.second++
	g.board.Set(g.head, g.board.At(g.head)&apple|cell(g.heading))
	next := g.head.Next(g.heading)
	if g.over = !g.board.Has(next) || g.bites(g, next); g.over {
		sdk.Note(ctx, g.collision())
		return true, nil
	}

	g.head = next
	if g.ate = g.eats(g, next); g.ate {
		sdk.Note(ctx, "ate an apple")
		g.length++
	} else {
		left := g.board.At(g.tail)
		g.board.Set(g.tail, left&apple)
		g.tail = g.tail.Next(left.heading())
	}

	if len(g.turns) > 0 && g.turns[0].second-g.early <= g.second {
		if g.turns[0].right {
			sdk.Note(ctx, "turned right")
			g.heading = g.heading.Right()
		} else {
			sdk.Note(ctx, "turned left")
			g.heading = g.heading.Left()
		}
		g.turns = g.turns[1:]
	}
	return true, nil
}

func (g *game) onBody(p grid.Point) bool { return g.board.At(p)&body != 0 }

func (g *game) takeApple(p grid.Point) bool {
	found := g.board.At(p)&apple != 0
	g.board.Set(p, 0)
	return found
}

func (g *game) Result() string { return strconv.Itoa(g.second) }
