package hunt

import (
	"iter"
	"slices"
	"strconv"
)

// lowerValues yields t with lower numbers or plainer words. Edits of many
// values come before edits of one.
func lowerValues(t text) iter.Seq[text] {
	var places []place
	for i, line := range t {
		for k := range line {
			places = append(places, place{i, k})
		}
	}
	return func(yield func(text) bool) {
		for _, edits := range []func([]place, func(text) bool) bool{t.flatten, t.lowerEach, t.plainerWords} {
			if !edits(places, yield) {
				return
			}
		}
	}
}

// flatten gives a run of numbers one low value.
func (t text) flatten(places []place, yield func(text) bool) bool {
	for from, to := range chunks(len(places)) {
		if to-from <= 4 {
			break
		}
		first, last := places[from], places[to-1]
		for low := range 2 {
			if !yield(t.mapped(func(at place, token string) string {
				if n, ok := t.number(at); ok && n > low && !at.before(first) && !last.before(at) {
					return strconv.Itoa(low)
				}
				return token
			})) {
				return false
			}
		}
	}
	return true
}

func (p place) before(q place) bool { return p.line < q.line || p.line == q.line && p.index < q.index }

// lowerEach lowers each number: with all its equals, with those below it in its
// column, as times or positions may have to move together, and alone.
func (t text) lowerEach(places []place, yield func(text) bool) bool {
	done := map[int]bool{} // values whose equals have been lowered
	for _, at := range places {
		v, ok := t.number(at)
		if !ok {
			continue
		}
		for lower := range below(v) {
			together := func(moves func(other place, n int) bool) bool {
				return yield(t.mapped(func(other place, token string) string {
					if n, ok := t.number(other); ok && n >= v && moves(other, n) {
						return strconv.Itoa(n - v + lower)
					}
					return token
				}))
			}
			if !done[v] && !together(func(_ place, n int) bool { return n == v }) ||
				!together(func(other place, _ int) bool {
					return other.index == at.index && other.line >= at.line && len(t[other.line]) == len(t[at.line])
				}) ||
				!yield(t.with(at, strconv.Itoa(lower))) {
				return false
			}
		}
		done[v] = true
	}
	return true
}

// plainerWords replaces characters of each longer word by the word's least.
func (t text) plainerWords(places []place, yield func(text) bool) bool {
	for _, at := range places {
		word := []rune(t[at.line][at.index])
		if len(word) < 3 {
			continue
		}
		for from, to := range chunks(len(word)) {
			plainer := slices.Clone(word)
			for i := from; i < to; i++ {
				plainer[i] = slices.Min(word)
			}
			if !slices.Equal(plainer, word) && !yield(t.with(at, string(plainer))) {
				return false
			}
		}
	}
	return true
}
