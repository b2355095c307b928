package explain

import (
	"slices"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

func TestOrigins(t *testing.T) {
	const source = `def find(n):
    if n:
        return 1, 2
table, at = [0], 0
at = 5
if table: at = 0
find(at)
row, column = find(table[at])
`
	f, err := syntax.Parse(source, syntax.Python)
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		ran  []int32
		want []int
	}{
		"its own call has just ended":     {[]int32{0, 4, 5, 6, 7, 1, 2, 3, 8, 1, 2}, []int{2}},
		"another line's call has":         {[]int32{0, 4, 5, 6, 7, 1, 2, 3, 8}, []int{5, 4}},
		"a line that did not run is none": {[]int32{0, 4, 8}, []int{4}},
	} {
		var got []int
		for _, origin := range origins(f, &watch.Run{Lines: c.ran, End: watch.Crash, EndLine: 8}) {
			got = append(got, origin.Line)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got the lines %v, want %v", name, got, c.want)
		}
	}
}
