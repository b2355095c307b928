package explain

import (
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

func TestFirstWrongPrint(t *testing.T) {
	const answer = "1 2\n3"
	for _, c := range []struct {
		texts []string // that lines 1, 2 and so on print
		want  int
	}{
		{[]string{"1 ", "2 ", "\r\n", "3 \n\n"}, 0},
		{[]string{"1", "\n", "2\n3"}, 2},
		{[]string{"1 2", " ", "3"}, 2},
		{[]string{"1", "2\n3"}, 2},
	} {
		var prints []watch.Print
		for i, text := range c.texts {
			prints = append(prints, watch.Print{Line: i + 1, Text: text})
		}
		if got := firstWrongPrint(prints, answer); got != c.want {
			t.Errorf("%q: got line %d, want %d", c.texts, got, c.want)
		}
	}
}
