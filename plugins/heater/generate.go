package heater

import (
	"context"
	"slices"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func generate(g *sdk.Gen) {
	h := newHouse()
	h.heat = grid.New[int](g.Size(2, 20), g.Size(2, 20))
	rows, cols := h.heat.Rows, h.heat.Cols
	codes := grid.New[int](rows, cols)
	taken := map[wall]bool{}

	// The first checked cell comes before the heaters, so that they cannot crowd it out.
	h.checked = []grid.Point{g.Point(rows, cols)}
	codes.Set(h.checked[0], checkedCell)
	for range g.List(1, sdk.Pick(g, 1, 3, rows*cols)) {
		p := g.Point(rows, cols)
		if len(h.heaters) == 0 && codes.At(p) != 0 {
			p.Col = (p.Col + 1) % cols
		}
		wind := winds[g.Int(1, 4)]
		if !codes.Has(p.Next(wind)) {
			wind = wind.Back()
		}
		if codes.At(p) == 0 {
			codes.Set(p, slices.Index(winds[:], wind))
			h.heaters, taken[wallOn(p, wind)] = append(h.heaters, heater{p, wind}), true
		}
	}
	for range g.List(0, sdk.Pick(g, 0, 2, rows*cols)) {
		if p := g.Point(rows, cols); codes.At(p) == 0 {
			codes.Set(p, checkedCell)
			h.checked = append(h.checked, p)
		}
	}

	var walls []wall
	for range g.List(0, rows*cols) {
		p := g.Point(rows, cols)
		for _, side := range sdk.Pick(g, []grid.Heading{grid.North}, []grid.Heading{grid.East}, []grid.Heading{grid.North, grid.East}, []grid.Heading{grid.East, grid.North}) {
			if w := (wall{p, side}); codes.Has(p.Next(side)) && !taken[w] && len(walls) < rows*cols {
				walls, taken[w] = append(walls, w), true
			}
		}
	}
	h.furnish(walls)

	g.Line(rows, cols, chooseGoal(g, h))
	g.Line(codes)
	g.Line(len(walls))
	for _, w := range walls {
		g.Line(w.at.Row+1, w.at.Col+1, map[grid.Heading]int{grid.North: 0, grid.East: 1}[w.side])
	}
}

// chooseGoal runs the house for a while and asks for just the temperature that it
// has then, or one more. A random goal is met at once or never, and shows no slip.
func chooseGoal(g *sdk.Gen, h *house) int {
	rounds := g.Size(1, 100)
	if g.Chance(20) {
		rounds = sdk.Pick(g, 99, 100, 101, g.Int(1, 100))
	}
	h.goal, h.rounds = 1001, rounds
	for moved := true; moved; {
		moved, _ = h.Step(context.Background()) // it cannot fail
	}
	return min(max(1, h.coldest()+g.Int(0, 1)), 1000)
}
