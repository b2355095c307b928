package grid_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func ExampleGrid_Flood() {
	distances, wall := grid.New[int](2, 3), grid.Pt(0, 1)
	for p, distance := range distances.Flood(grid.Pt(0, 0), func(p grid.Point) bool { return p != wall }) {
		distances.Set(p, distance)
	}
	fmt.Println(distances)
	// Output:
	// 0 0 4
	// 1 2 3
}

func ExampleHeading() {
	h := grid.North
	fmt.Println(h.Left(), h.Right(), h.Back(), grid.Pt(5, 5).Next(h))
	// Output: west east south {4 5}
}

// A shortest distance is one more than the least of its neighbours'.
func TestFloodGivesEachCellOnceAtItsDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		open := grid.New[bool](1+random.IntN(9), 1+random.IntN(9))
		for p := range open.All() {
			open.Set(p, random.IntN(4) > 0)
		}
		start := grid.Pt(random.IntN(open.Rows), random.IntN(open.Cols))
		distances := map[grid.Point]int{}
		for p, distance := range open.Flood(start, open.At) {
			if _, twice := distances[p]; twice {
				t.Fatalf("%v comes twice from %v in\n%v", p, start, open)
			}
			distances[p] = distance
		}
		for p, isOpen := range open.All() {
			want := 0 // for a cell that is not reached
			for _, h := range grid.Headings() {
				if d, ok := distances[p.Next(h)]; ok && isOpen && p != start && (want == 0 || d+1 < want) {
					want = d + 1
				}
			}
			if distances[p] != want {
				t.Fatalf("%v is %d from %v, want %d, in\n%v", p, distances[p], start, want, open)
			}
		}
	}
}
