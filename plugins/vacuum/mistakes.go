package vacuum

import (
	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

var mistakes = []sdk.Mistake{
	sdk.NewMistake("reverses-through-walls",
		"The robot backs through walls. Test the cell behind it, not only the bounds of the grid.",
		func(r *robot) { r.blocks = func(cell) bool { return false } }),
	sdk.NewMistake("reverses-by-fixed-offset",
		"The robot always backs up the same way. Behind it is opposite to its heading.",
		reverseBy(-1, 0), reverseBy(0, -1), reverseBy(-1, -1)),
	sdk.NewMistake("turns-clockwise",
		"The robot turns right. The heading codes count clockwise, so left is (d+3)%4.",
		func(r *robot) { r.turn = grid.Heading.Right }),
	sdk.NewMistake("turns-round-to-reverse",
		"The robot turns round when it backs up. It keeps its heading.",
		func(r *robot) {
			r.reverse = func(r *robot) (grid.Point, grid.Heading) { return r.at.Next(r.heading.Back()), r.heading.Back() }
		}),
	sdk.NewMistake("clean-is-wall",
		"Clean cells are marked as walls, so the robot can never back up. Give them a value of their own.",
		func(r *robot) { r.blocks = func(c cell) bool { return c != dirty } }),
	sdk.NewMistake("east-for-west",
		"Headings 1 and 3 are swapped. 1 is east and 3 is west.",
		func(r *robot) { r.headings = mirrored },
		func(r *robot) { r.headings, r.turn = mirrored, grid.Heading.Right }), // as (d+3)%4 then does
}

var mirrored = [4]grid.Heading{grid.North, grid.West, grid.South, grid.East}

func reverseBy(rows, cols int) func(*robot) {
	return func(r *robot) {
		r.reverse = func(r *robot) (grid.Point, grid.Heading) { return grid.Pt(r.at.Row+rows, r.at.Col+cols), r.heading }
	}
}
