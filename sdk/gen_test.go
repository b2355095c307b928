package sdk

import (
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

func generate(recipe *protocol.Recipe) *Gen {
	g := &Gen{recipe: recipe, state: recipe.Seed}
	g.Line(g.Size(2, 50), Pick(g, "a", "b", "c"), g.Chance(50), g.Point(3, 3).Col)
	var items []int
	for range g.List(1, 6) {
		items = append(items, g.Int(10, 99))
	}
	g.Line(items)
	return g
}

// Saved seeds rely on these bytes, on every platform.
func TestSeedsArePinned(t *testing.T) {
	for size, want := range []string{"2 c false 0\n99\n", "2 c false 0\n19 92 87 89 65 70\n", "50 b true 0\n39 47 99 88 59 39\n"} {
		if got := string(generate(&protocol.Recipe{Seed: 7, Size: protocol.Recipe_Size(size)}).text); got != want {
			t.Errorf("size %d: got %q, want %q", size, got, want)
		}
	}
}

func TestZerosAreSimplestAndLargeChoicesAreClamped(t *testing.T) {
	if got := string(generate(&protocol.Recipe{Replay: &protocol.Choices{}}).text); got != "2 a false 0\n10\n" {
		t.Errorf("no choices give %q", got)
	}
	huge := &protocol.Choices{Values: slices.Repeat([]uint64{1 << 63}, 100)}
	if got := string(generate(&protocol.Recipe{Replay: huge}).text); got != "50 c true 2\n99 99 99 99 99 99\n" {
		t.Errorf("huge choices give %q", got)
	}
}

func TestAnyItemCanBeDeleted(t *testing.T) {
	g := generate(&protocol.Recipe{Size: protocol.Recipe_SIZE_MAX, Record: true})
	if len(g.choices.Items) != 6 {
		t.Fatalf("got %d items, want 6", len(g.choices.Items))
	}
	for i, item := range g.choices.Items {
		values := slices.Delete(slices.Clone(g.choices.Values), int(item.Start), int(item.End))
		want := strings.Fields(string(g.text))
		want = slices.Delete(want, 4+i, 5+i)
		if got := generate(&protocol.Recipe{Replay: &protocol.Choices{Values: values}}); !slices.Equal(strings.Fields(string(got.text)), want) {
			t.Errorf("without item %d: got %q, want %v", i, got.text, want)
		}
	}
}
