package corpus

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func start(t *testing.T, puzzle string) *launch.Plugin {
	p, err := launch.Start(t.Context(), filepath.Join(testenv.Bin(t), launch.FileName(puzzle)), launch.Options{Unconfined: sandbox.Available() != nil})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// Each puzzle's rarest answers follow from its rules and bounds.
func TestEdgesReachTheExtremes(t *testing.T) {
	for puzzle, answers := range map[string][]string{
		"snake": {"2", "10000"}, "slide": {"-1", "0", "31"}, "gears": {"0", "15"}, "marbles": {"-1", "10"},
		"vacuum": {"1", "2304"}, "heater": {"1", "101"},
	} {
		edges, err := Edges(t.Context(), start(t, puzzle))
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range answers {
			if !slices.ContainsFunc(edges, func(e Edge) bool { return e.Result == want }) {
				t.Errorf("no edge case of %s has the answer %s", puzzle, want)
			}
		}
	}
}

func TestOneSeedGivesOneSurvey(t *testing.T) {
	p := start(t, "snake")
	rounds := func(seed uint64) string {
		var inputs strings.Builder
		s, seen := NewSurvey(p, seed), map[string]bool{}
		for range 2 {
			samples, err := s.Round(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			for _, x := range samples {
				if seen[x.Input] {
					t.Errorf("offered twice: %q", x.Input)
				}
				seen[x.Input] = true
				inputs.WriteString(x.Input)
			}
		}
		return inputs.String()
	}
	if first := rounds(1); first != rounds(1) || first == rounds(2) {
		t.Error("want the same rounds from one seed, and others from another")
	}
}
