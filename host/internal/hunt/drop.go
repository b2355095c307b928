package hunt

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
)

// A list is a guess that one token counts some items.
type list struct {
	count place
	items int
	size  int                             // of an item, in tokens, roughly
	drop  func(t text, from, to int) text // removes items and leaves the count alone

	oneLine bool // whether the items are the tokens of the line after the count
}

// without returns t less some of the items, with the count lowered to match.
func (l *list) without(t text, from, to int) text {
	return l.drop(t.with(l.count, strconv.Itoa(l.items-to+from)), from, to)
}

// dropItems yields t less some items of a list, with the count lowered to match.
// The deletions that save the most come first.
func dropItems(t text) iter.Seq[text] {
	type deletion struct {
		list     *list
		from, to int
	}
	var deletions []deletion
	lists := t.lists()
	for _, l := range lists {
		for from, to := range chunks(l.items) {
			deletions = append(deletions, deletion{l, from, to})
			if len(deletions) > 200_000 { // more than a budget could try
				break
			}
		}
	}
	saving := func(d deletion) int { return (d.to - d.from) * d.list.size }
	slices.SortStableFunc(deletions, func(a, b deletion) int { return cmp.Compare(saving(b), saving(a)) })

	return func(yield func(text) bool) {
		// Where the number of lists is what matters, they must all be cut at once.
		for _, keep := range []func(int) int{func(int) int { return 1 }, func(n int) int { return (n + 1) / 2 }} {
			cut := t
			for _, l := range lists {
				if l.oneLine && len(t[l.count.line]) == 1 {
					cut = l.without(cut, keep(l.items), l.items)
				}
			}
			if !yield(cut) {
				return
			}
		}
		for _, d := range deletions {
			if !yield(d.list.without(t, d.from, d.to)) {
				return
			}
		}
		for from, to := range chunks(len(t)) { // for formats that count nothing
			if !yield(without(t, from, to)) {
				return
			}
		}
	}
}

// lists guesses at every list in t.
func (t text) lists() (lists []*list) {
	for i, line := range t {
		// A line amid others of its shape is an item, not a count.
		if i > 0 && i+1 < len(t) && len(line) > 1 && len(t[i-1]) == len(line) && len(t[i+1]) == len(line) && len(t) > 12 {
			continue
		}
		for k := range min(len(line), 5) {
			if n, ok := t.number(place{i, k}); ok && n > 0 {
				lists = append(lists, t.listsCountedBy(place{i, k}, n)...)
			}
		}
	}
	return lists
}

func (t text) listsCountedBy(count place, n int) (lists []*list) {
	add := func(size int, drop func(t text, from, to int) text) {
		lists = append(lists, &list{count: count, items: n, size: size, drop: drop})
	}
	// Tokens on the count's own line.
	if rest := len(t[count.line]) - count.index - 1; rest > 0 && rest%n == 0 {
		each, first := rest/n, count.index+1
		add(each, func(t text, from, to int) text {
			return t.withoutColumns(count.line, count.line+1, first+from*each, first+to*each, false)
		})
	}
	// Another line or two may stand between a count and its items.
	for start := count.line + 1; start < min(count.line+4, len(t)); start++ {
		for each := 1; each <= 3 && n <= (len(t)-start)/each; each++ { // lines, or groups of lines
			if each == 1 && len(t[start]) != len(t[start+n-1]) || each > 1 && start > count.line+1 {
				continue
			}
			add(len(t[start+each-1])*each, func(t text, from, to int) text { return without(t, start+from*each, start+to*each) })
		}
		for _, spelt := range []bool{false, true} { // columns
			end := start
			for end < len(t) && width(t[end], spelt) == n {
				end++
			}
			// The line after a grid may be as wide by chance, so try the heights named beside the count.
			ends := []int{end}
			for k := range min(len(t[count.line]), 5) {
				if rows, ok := t.number(place{count.line, k}); ok && rows < end-start {
					ends = append(ends, start+rows)
				}
			}
			for _, end := range ends {
				if end > start {
					add(end-start, func(t text, from, to int) text { return t.withoutColumns(start, end, from, to, spelt) })
					lists[len(lists)-1].oneLine = n > 1 && !spelt && start == count.line+1 && end == start+1 && len(ends) == 1
				}
			}
			if end-start < n || n == 1 {
				continue
			}
			// One count for both sides of a square: rows go with as many columns.
			for _, left := range squareColumns(n) {
				add(2*n, func(t text, from, to int) text {
					left := min(left, n-to+from)
					if left < 0 {
						left = from
					}
					return without(t.withoutColumns(start, start+n, left, left+to-from, spelt), start+from, start+to)
				})
			}
		}
	}
	return lists
}

// squareColumns returns where the columns to drop from a square may start: at
// any if it is small, and else at an edge. -1 means where the rows do.
func squareColumns(n int) []int {
	starts := []int{-1, 0, n}
	for left := 1; left < n-1 && n <= 8; left++ {
		starts = append(starts, left)
	}
	return starts
}
