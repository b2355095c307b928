package marbles

import (
	"slices"

	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

// solution returns the tilts of a shortest win, however long, or none.
func (g *game) solution() []grid.Heading {
	if !g.searched {
		g.plan, g.searched = g.search(), true
	}
	return g.plan
}

// search goes breadth first through the positions that tilts can reach.
func (g *game) search() []grid.Heading {
	type node struct {
		position
		tilts []grid.Heading
	}
	seen := map[position]bool{g.key(g.position): true}
	for queue := []node{{position: g.position}}; len(queue) > 0; queue = queue[1:] {
		for _, h := range g.order {
			switch next := g.tilt(g, queue[0].position, h); {
			case g.giveUpIf(g, next):
				return nil
			case g.lost(g, next):
			case next.red == g.hole:
				return append(slices.Clip(queue[0].tilts), h)
			case !seen[g.key(next)]:
				seen[g.key(next)] = true
				queue = append(queue, node{next, append(slices.Clip(queue[0].tilts), h)})
			}
		}
	}
	return nil
}
