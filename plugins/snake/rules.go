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

func (t turn) of(h grid.Heading) grid.Heading {
	if t.right {
		return h.Right()
	}
	return h.Left()
}

func (t turn) String() string {
	if t.right {
		return "D"
	}
	return "L"
}

type game struct {
	board  *grid.Grid[cell]
	apples []grid.Point // as listed
	turns  []turn       // still to come

	head, tail     grid.Point
	heading        grid.Heading
	second, length int
	ate, over      bool // in the last second

	// The rules that a mistake may replace.
	bites func(*game, grid.Point) bool
	eats  func(*game, grid.Point) bool
	ready func(*game) // once the turns are read
}

func newGame() *game {
	return &game{heading: grid.East, length: 1, bites: (*game).onBody, eats: (*game).takeApple, ready: func(*game) {}}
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
	g.ready(g)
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

	if len(g.turns) > 0 && g.turns[0].second == g.second {
		sdk.Note(ctx, g.turns[0].String())
		g.heading, g.turns = g.turns[0].of(g.heading), g.turns[1:]
	}
	return true, nil
}

func (g *game) onBody(p grid.Point) bool { return g.board.At(p)&body != 0 }

func (g *game) takeApple(p grid.Point) bool {
	c := g.board.At(p)
	g.board.Set(p, c&^apple)
	return c&apple != 0
}

func (g *game) Result() string { return strconv.Itoa(g.second) }
