package shark

import (
	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

var mistakes = []sdk.Mistake{
	sdk.NewMistake("first-fish-met",
		"The shark takes the first fish that the search meets. Up, left, right, down does not give the top left one: collect all at that distance, then choose.",
		func(s *shark) { s.choose = firstMet }),
	sdk.NewMistake("meals-not-reset",
		"The meal count is not reset when the shark grows. It starts from 0 at each size.",
		func(s *shark) { s.grow = func(s *shark) { s.size++ } }),
	sdk.NewMistake("assumes-reachable",
		"The shark goes on while any fish is small enough. It must stop when it can reach none of them.",
		whenCutOff(func(*shark) []meal { panic("no fish was found") }),
		whenCutOff(func(s *shark) []meal { return []meal{{at: s.at}} })), // for ever
	sdk.NewMistake("straight-line-distance",
		"Fish are ranked by their coordinates. Larger fish are in the way, so rank them by the length of the real path.",
		func(s *shark) { s.choose = byCoordinates(false) },
		func(s *shark) { s.choose = byCoordinates(true) }),
	sdk.NewMistake("nine-stays",
		"The 9 stays on the first cell, and acts as a fish. Empty that cell at the start.",
		func(s *shark) { s.beneath = 9 }),
	sdk.NewMistake("equal-fish-blocks",
		"A fish of the shark's own size blocks it. The shark can swim through that, though not eat it.",
		func(s *shark) { s.passes = func(fish, size int) bool { return fish < size } }),
}

func firstMet(s *shark) []meal {
	seen := map[grid.Point]bool{s.at: true}
	for queue := []meal{{at: s.at}}; len(queue) > 0; queue = queue[1:] {
		if s.edible(queue[0].at) {
			return queue[:1]
		}
		for _, h := range []grid.Heading{grid.North, grid.West, grid.East, grid.South} {
			if p := queue[0].at.Next(h); s.sea.Has(p) && s.open(p) && !seen[p] {
				seen[p], queue = true, append(queue, meal{p, queue[0].distance + 1})
			}
		}
	}
	return nil
}

// whenCutOff returns a variant that goes wrong where edible fish are out of reach.
func whenCutOff(instead func(*shark) []meal) func(*shark) {
	return func(s *shark) {
		s.choose = func(s *shark) []meal {
			meals := s.nearest()
			for p := range s.sea.All() {
				if meals == nil && s.edible(p) {
					return instead(s)
				}
			}
			return meals
		}
	}
}

// byCoordinates chooses among the fish in reach as if nothing were in the way.
// Some programs count that distance on the clock too.
func byCoordinates(onTheClock bool) func(*shark) []meal {
	return func(s *shark) (best []meal) {
		least := 0
		for p, distance := range s.sea.Flood(s.at, s.open) {
			direct := max(p.Row-s.at.Row, s.at.Row-p.Row) + max(p.Col-s.at.Col, s.at.Col-p.Col)
			if onTheClock {
				distance = direct
			}
			if rank := (direct*s.sea.Rows+p.Row)*s.sea.Cols + p.Col; s.edible(p) && (best == nil || rank < least) {
				best, least = []meal{{p, distance}}, rank
			}
		}
		return best
	}
}
