package hunt

import (
	"slices"
	"strconv"
	"strings"
)

// A text is an input as lines of tokens. Edits guess at its structure, and the
// plugin's Parse throws out the wrong guesses. They share unchanged lines.
type text [][]string

// A place is a token's line and index.
type place struct{ line, index int }

func parseText(input string) (t text) {
	for line := range strings.Lines(input) {
		t = append(t, strings.Fields(line))
	}
	return t
}

func (t text) String() string {
	var b strings.Builder
	for _, line := range t {
		b.WriteString(strings.Join(line, " "))
		b.WriteByte('\n')
	}
	return b.String()
}

// number returns the value of a token that is a plain number from 0 up.
func (t text) number(at place) (int, bool) {
	token := t[at.line][at.index]
	n, err := strconv.Atoi(token)
	return n, err == nil && n >= 0 && strconv.Itoa(n) == token
}

// with returns t with one token replaced.
func (t text) with(at place, token string) text {
	t = slices.Clone(t)
	t[at.line] = slices.Clone(t[at.line])
	t[at.line][at.index] = token
	return t
}

// mapped returns t with each token replaced by what change returns.
func (t text) mapped(change func(place, string) string) text {
	t = slices.Clone(t)
	for i, line := range t {
		t[i] = make([]string, len(line))
		for k, token := range line {
			t[i][k] = change(place{i, k}, token)
		}
	}
	return t
}

func without[S ~[]E, E any](s S, from, to int) S { return slices.Concat(s[:from], s[to:]) }

// width returns how many cells a line has: its tokens, or the characters of its
// only token if spelt is set.
func width(line []string, spelt bool) int {
	switch {
	case !spelt:
		return len(line)
	case len(line) == 1:
		return len([]rune(line[0]))
	}
	return 0
}

// withoutColumns returns t less a range of cells in each of some lines.
func (t text) withoutColumns(first, end, from, to int, spelt bool) text {
	t = slices.Clone(t)
	for i := first; i < end; i++ {
		if spelt {
			t[i] = []string{string(without([]rune(t[i][0]), from, to))}
		} else {
			t[i] = without(t[i], from, to)
		}
	}
	return t
}
