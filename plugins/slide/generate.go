package slide

import "github.com/puzzlebox/puzzlebox/sdk"

// generate chooses the answer first. A shuffled board is nearly always some 20
// moves from the goal, and almost never 0, 1 or 31.
func generate(g *sdk.Gen) {
	layers := trueAtlas().layers
	layer := layers[g.Size(0, len(layers)-1)]
	b := layer[g.Int(0, len(layer)-1)]
	if g.Chance(20) { // swapping two tiles leaves no solution
		first := g.Int(1, 7)
		i, j := (b.gap()+first)%9, (b.gap()+g.Int(first+1, 8))%9
		b[i], b[j] = b[j], b[i]
	}
	g.Line(b[0:3])
	g.Line(b[3:6])
	g.Line(b[6:9])
}
