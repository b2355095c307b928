package edit

import (
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// reorderDirections changes the order of a table of pairs, or of two tables that go together as dx and dy do.
func reorderDirections(p *proposer, n *node) {
	isNumber := func(item *node) bool { _, ok := literal(item); return ok }
	isPair := func(item *node) bool {
		return item.Is(syntax.Collection) && len(item.List) == 2 && isNumber(item.List[0]) && isNumber(item.List[1])
	}
	isTableOf := func(m *node, fits func(*node) bool) bool {
		return len(m.List) >= 4 && len(m.List) <= 8 && !slices.ContainsFunc(m.List, func(item *node) bool { return !fits(item) })
	}
	var rows, columns []*node
	tables := p.nodes[syntax.Collection]
	switch next := slices.Index(tables, n) + 1; {
	case isTableOf(n, isPair):
		for _, pair := range n.List {
			rows, columns = append(rows, pair.List[0]), append(columns, pair.List[1])
		}
	case isTableOf(n, isNumber) && next < len(tables) && isTableOf(tables[next], isNumber) && len(tables[next].List) == len(n.List) && tables[next].Line <= n.Line+1:
		rows, columns = n.List, tables[next].List
	default:
		return
	}
	var transposed []part
	for i := range rows {
		transposed = append(transposed, p.exchange(rows[i], columns[i])...)
	}
	p.offer(usual, transposed...)
	for _, order := range orders(len(rows)) {
		var parts []part
		for to, from := range order {
			if to != from {
				parts = append(parts, replace(rows[to], p.Text(rows[from])), replace(columns[to], p.Text(columns[from])))
			}
		}
		p.offer(0, parts...)
	}
}

// orders returns other orders of so many places: every one of four, and of more each exchange, turn and reversal.
func orders(count int) (all [][]int) {
	places := make([]int, count)
	for i := range places {
		places[i] = i
	}
	if count == 4 {
		return permutations(places)
	}
	for i := range count {
		turned := slices.Concat(places[i:], places[:i])
		reversed := slices.Clone(turned)
		slices.Reverse(reversed)
		all = append(all, turned, reversed)
		for j := range i {
			exchanged := slices.Clone(places)
			exchanged[i], exchanged[j] = j, i
			all = append(all, exchanged)
		}
	}
	return all
}

func permutations(items []int) (all [][]int) {
	if len(items) == 1 {
		return [][]int{items}
	}
	for i, first := range items {
		for _, rest := range permutations(slices.Concat(items[:i], items[i+1:])) {
			all = append(all, append([]int{first}, rest...))
		}
	}
	return all
}
