package dust

import (
	"slices"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

var mistakes = []sdk.Mistake{
	sdk.NewMistake("dust-survives",
		"Dust that enters the purifier comes out again. It is destroyed, and the first cell of each path becomes 0.",
		func(r *room) { r.blow = recirculate }),
	sdk.NewMistake("purifier-lost",
		"After the first second dust spreads into the purifier. Copy its two -1 into the fresh grid.",
		func(r *room) { r.shut = shutAtFirst }),
	sdk.NewMistake("wind-stops-short",
		"One of the wind's loops stops a cell short, so that cell keeps its dust. Check the range of each side.",
		shortSides()...),
	sdk.NewMistake("spreads-in-place",
		"Dust that has just arrived spreads again in the same second. Work from a copy of the amounts.",
		func(r *room) { r.source = func(g *grid.Grid[int]) *grid.Grid[int] { return g } }),
	sdk.NewMistake("counts-the-purifier",
		"The purifier's two -1 are counted in the total. Add only the dust.",
		func(r *room) { r.markers = -2 }),
	sdk.NewMistake("lower-wind-reversed",
		"The lower wind runs the wrong way. It goes east, down, west and up: clockwise.",
		func(r *room) { r.blow = lowerReversed }),
}

func recirculate(r *room, path []grid.Point) {
	last := r.dust.At(path[len(path)-1])
	r.advance(path)
	r.dust.Set(path[0], last)
}

func shutAtFirst(r *room, p grid.Point) bool { return r.phases == 1 && r.isPurifier(p) }

// shortSides returns, for both winds, a variant that fails to write the first
// cell, and one for each corner.
func shortSides() (variants []func(*room)) {
	for wind := range 2 {
		for corner := range 4 {
			variants = append(variants, func(r *room) {
				r.blow = func(r *room, path []grid.Point) {
					near, far, right := path[0].Row, wind*(r.dust.Rows-1), r.dust.Cols-1
					missed := [...]grid.Point{path[0], grid.Pt(near, right), grid.Pt(far, right), grid.Pt(far, 0)}[corner]
					kept := r.dust.At(missed)
					if r.advance(path); near == r.purifier+wind {
						r.dust.Set(missed, kept)
					}
				}
			})
		}
	}
	return variants
}

func lowerReversed(r *room, path []grid.Point) {
	if path[0].Row > r.purifier {
		path = slices.Clone(path)
		slices.Reverse(path)
	}
	r.advance(path)
}
