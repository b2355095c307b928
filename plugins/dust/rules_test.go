package dust

import (
	"math/rand/v2"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func TestOnlyThePurifierDestroysDust(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 50 {
		r := newRoom()
		r.dust, r.seconds = grid.New[int](6+random.IntN(5), 6+random.IntN(5)), 20
		r.purifier = 2 + random.IntN(r.dust.Rows-5)
		r.winds = [2][]grid.Point{r.path(r.purifier, grid.Heading.Left), r.path(r.purifier+1, grid.Heading.Right)}
		for p := range r.dust.All() {
			if !r.isPurifier(p) {
				r.dust.Set(p, random.IntN(1001))
			}
		}
		for range r.seconds {
			before := r.total()
			_, _ = r.Step(t.Context())
			spread := r.total()
			_, _ = r.Step(t.Context())
			if spread != before || r.total() != before-r.destroyed {
				t.Fatalf("%d became %d by spreading, and %d with %d destroyed", before, spread, r.total(), r.destroyed)
			}
		}
	}
}
