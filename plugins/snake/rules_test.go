package snake

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/sdktest"
)

func TestGames(t *testing.T) {
	var laps strings.Builder
	for i := range 100 {
		fmt.Fprintln(&laps, 99*(i+1), "D")
	}
	for name, game := range map[string]struct{ input, want string }{
		"the longest game":              {"100 0 100\n" + laps.String(), "10000"},
		"a turn after the end":          {"7 0 1 10000 L", "7"},
		"length 4 bites its tail":       {"2 3 1 2 2 2 2 1 3 1 D 2 D 3 D", "4"},
		"length 3 goes round its tail":  {"2 2 1 2 2 2 3 1 D 2 D 3 D", "5"},
		"an apple is only eaten once":   {"2 2 1 2 2 2 7 1 D 2 D 3 D 4 D 5 D 6 D 7 D", "9"},
		"a turn comes after its second": {"3 0 1 2 D", "5"},
	} {
		if got, err := sdktest.Solve(Puzzle, game.input); got != game.want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, game.want)
		}
	}
}
