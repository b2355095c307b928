package cube

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/sdktest"
)

// order returns how often the turns must be repeated to give the solved cube again.
func order(turns ...string) int {
	s := solved
	for n := 1; ; n++ {
		for _, name := range turns {
			trueCycles[slices.Index(turnNames, name)].apply(&s)
		}
		if s == solved {
			return n
		}
	}
}

func TestKnownOrders(t *testing.T) {
	orders := map[string]int{"R+ U+": 105, "R+ U-": 63, "R+ U+ R- U-": 6, "R+ U+ U+ D- B+ D-": 1260}
	for _, name := range turnNames {
		orders[name] = 4
	}
	for turns, want := range orders {
		if got := order(strings.Fields(turns)...); got != want {
			t.Errorf("%s has order %d, want %d", turns, got, want)
		}
	}
}

func TestInverseRestoresTheCube(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var turns []string
		for range 1 + random.IntN(40) {
			turn := random.IntN(12)
			turns = slices.Concat([]string{turnNames[turn]}, turns, []string{turnNames[turn^1]})
		}
		got, err := sdktest.Solve(Puzzle, fmt.Sprintln(1, len(turns), strings.Join(turns, " ")))
		if got != "www\nwww\nwww\n" || order(turns...) != 1 {
			t.Fatalf("%v gives %q, %v", turns, got, err)
		}
	}
}

func TestCyclesDoWhatAnyShuffleSays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var table [12]shuffle
	for turn := range table {
		for to, from := range random.Perm(54) {
			table[turn][to] = uint8(from)
		}
	}
	for turn, c := range cyclesOf(table) {
		var s stickers
		for i := range s {
			s[i] = byte(i)
		}
		if c.apply(&s); shuffle(s) != table[turn] {
			t.Errorf("got %v, want %v", s, table[turn])
		}
	}
}
