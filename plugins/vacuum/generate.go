package vacuum

import (
	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func generate(g *sdk.Gen) {
	room := grid.New[cell](g.Size(3, 50), g.Size(3, 50))
	inner := g.Point(room.Rows-2, room.Cols-2)
	start := grid.Pt(inner.Row+1, inner.Col+1)

	// Many walls stop the robot at once, so most styles have few.
	scatter := func(percent int) func(grid.Point) bool { return func(grid.Point) bool { return g.Chance(percent) } }
	walled := sdk.Pick(g,
		func(grid.Point) bool { return false }, // the most to clean
		scatter(5), scatter(15), scatter(30), scatter(50),
		func(p grid.Point) bool { return p.Col%2 == 0 && p.Row > 1 && g.Chance(90) }, // dead ends to back out of
		func(p grid.Point) bool { return p.Row%2 == 0 && p.Col > 1 && g.Chance(90) },
	)
	for p := range room.All() {
		if room.OnBorder(p) || p != start && walled(p) {
			room.Set(p, wall)
		}
	}
	g.Line(room.Rows, room.Cols)
	g.Line(start.Row, start.Col, g.Int(0, 3))
	g.Line(room)
}
