package dust

import (
	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func generate(g *sdk.Gen) {
	dust := grid.New[int](g.Size(6, 50), g.Size(6, 50))
	seconds := g.Size(1, 1000)
	switch sdk.Pick(g, 0, 0, 0, 0, 0, 1, 2) {
	case 1: // long enough for dust to go all the way round
		seconds = g.Int(seconds, max(seconds, 2*(dust.Rows+dust.Cols)))
	case 2: // the highest total
		seconds = 1
	}
	purifier := g.Int(2, dust.Rows-4)

	dusty := sdk.Pick(g, 5, 30, 100) // how many cells in 100
	amount := sdk.Pick(g,
		func() int { return g.Int(1, 4) },  // too little to spread: the wind alone
		func() int { return g.Int(4, 11) }, // on either side of a fifth
		func() int { return g.Int(1, 100) },
		func() int { return g.Int(1, 1000) },
		func() int { return 1000 },
	)
	for p := range dust.All() {
		if g.Chance(dusty) {
			dust.Set(p, amount())
		}
	}
	dust.Set(grid.Pt(purifier, 0), -1)
	dust.Set(grid.Pt(purifier+1, 0), -1)
	g.Line(dust.Rows, dust.Cols, seconds)
	g.Line(dust)
}
