package gears

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk"
)

// Seen in a mirror, the gears are in the opposite order and turn the other way.
func TestMirrorImageTurnsTheOtherWay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var r, mirrored row
		for i := range r {
			for tooth := range r[i] {
				r[i][tooth] = north + byte(random.IntN(2))
				mirrored[3-i][-tooth&7] = r[i][tooth]
			}
		}
		first := uint8(random.IntN(4))
		spins := r.spins(command{first, sdk.Clockwise})
		slices.Reverse(spins[:])
		for i, spin := range mirrored.spins(command{3 - first, sdk.Anticlockwise}) {
			if spin != -spins[i] {
				t.Fatalf("%s, gear %d: the mirror image differs at gear %d", r, first+1, i+1)
			}
		}
	}
}

func TestClockwiseBringsTheLastToothToTheTop(t *testing.T) {
	g := gear([]byte("00000001"))
	if got := g.turned(sdk.Clockwise); string(got[:]) != "10000000" || got.turned(sdk.Anticlockwise) != g {
		t.Errorf("got %s", got)
	}
}
