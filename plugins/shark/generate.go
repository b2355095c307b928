package shark

import (
	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func generate(g *sdk.Gen) {
	n := g.Size(2, 20)
	sea, start := grid.New[int](n, n), g.Point(n, n)
	crowd := sdk.Pick(g, 20, 50, 80, 100) // how many cells in 100 hold a fish

	// Among fish of every size the shark starves at once, so most styles feed it.
	fish := sdk.Pick(g,
		func(grid.Point) int { return 1 }, // ties everywhere, and growth past 9
		func(grid.Point) int { return sdk.Pick(g, 1, 1, 2, 2, 3) },
		func(grid.Point) int { return sdk.Pick(g, 1, 1, 1, 6) }, // rocks to swim round
		func(grid.Point) int { return sdk.Pick(g, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6) },
		func(grid.Point) int { return g.Int(1, 6) },
		func(p grid.Point) int { // a maze that opens as it grows
			if p.Row%2 == 1 && p.Col != p.Row/2%2*(n-1) {
				return g.Int(4, 6)
			}
			return sdk.Pick(g, 0, 1, 2, 3)
		},
	)
	for p := range sea.All() {
		if g.Chance(crowd) {
			sea.Set(p, fish(p))
		}
	}
	sea.Set(start, 9)
	g.Line(n)
	g.Line(sea)
}
