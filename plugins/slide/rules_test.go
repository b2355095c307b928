package slide

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/sdktest"
)

func TestKnownFigures(t *testing.T) {
	boards, sum := 0, 0
	layers := trueAtlas().layers
	for distance, layer := range layers {
		for _, b := range layer {
			g := newGame()
			g.board = b
			for moved := true; moved; {
				moved, _ = g.Step(t.Context())
			}
			if g.moves != distance || b.inversions()%2 != 0 {
				t.Fatalf("%v takes %d moves, want %d, and has %d inversions", b, g.moves, distance, b.inversions())
			}
			boards, sum = boards+1, sum+g.moves
		}
	}
	if boards != 181_440 || sum != 3_986_672 {
		t.Errorf("%d boards whose distances sum to %d", boards, sum)
	}
	hardest := layers[len(layers)-1]
	for _, b := range []board{{8, 6, 7, 2, 5, 4, 3, 0, 1}, {6, 4, 7, 8, 5, 0, 3, 2, 1}} {
		got, err := sdktest.Solve(Puzzle, strings.Trim(fmt.Sprint(b), "[]"))
		if got != "31" || len(hardest) != 2 || !slices.Contains(hardest, b) {
			t.Errorf("%v takes %s moves (%v), and the hardest boards are %v", b, got, err, hardest)
		}
	}
}
