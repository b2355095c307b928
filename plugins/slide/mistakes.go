package slide

import "github.com/puzzlebox/puzzlebox/sdk"

var mistakes = []sdk.Mistake{
	sdk.NewMistake("gap-wraps",
		"The gap wraps from the end of one row to the start of the next. Check the column, not just the flat index.",
		func(g *game) { g.atlas = wrappingAtlas }),
	sdk.NewMistake("solved-is-not-zero",
		"The goal is only tested after a move, so a solved board is not answered 0. Test the first board too.",
		func(g *game) { g.done = reachedByMoving },
		func(g *game) { g.done, g.atlas = reachedByMoving, atlasWithoutGoal(g) }),
	sdk.NewMistake("leading-zero-lost",
		"A board kept as an integer loses its gap when that is in the top left corner. Pad it to nine digits, or write the gap as 9.",
		func(g *game) { g.atlas = cornerlessAtlas }),
}

var (
	wrappingAtlas   = newAtlas(func(low, high int) bool { return high-low == 1 || high-low == 3 })
	cornerlessAtlas = newAtlas(func(low, high int) bool { return low != 0 && adjacent(low, high) })
	emptyAtlas      atlas
)

func reachedByMoving(g *game) bool { return g.moves > 0 && g.board == goal }

// atlasWithoutGoal is the search that marks its first board as seen, and so
// never comes back to a board that started solved.
func atlasWithoutGoal(g *game) func() *atlas {
	return func() *atlas {
		if g.moves == 0 && g.board == goal {
			return &emptyAtlas
		}
		return trueAtlas()
	}
}
