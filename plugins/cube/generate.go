package cube

import "github.com/puzzlebox/puzzlebox/sdk"

func generate(g *sdk.Gen) {
	// Each style chooses a turn from the one before.
	anyTurn := func(int) int { return g.Int(0, 11) }
	next := sdk.Pick(g,
		anyTurn, anyTurn, anyTurn,
		func(last int) int { return sdk.Pick(g, last, last^1, anyTurn(last)) }, // repeats and undoings
		func(last int) int { return last },
	)
	last := g.Int(0, 11)
	// One case shows most slips, and many short cases show most of the rest.
	single, longest := g.Size(0, 1) == 0, 1000
	if g.Size(0, 3) == 0 {
		longest = 3
	}
	var cases [][]string
	for range g.List(1, 100) {
		var turns []string
		for range g.List(1, longest) {
			last = next(last)
			turns = append(turns, turnNames[last])
		}
		if cases = append(cases, turns); single {
			break
		}
	}
	g.Line(len(cases))
	for _, turns := range cases {
		g.Line(len(turns))
		g.Line(turns)
	}
}
