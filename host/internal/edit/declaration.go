package edit

import (
	"slices"
	"strconv"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// enlargeArrays doubles the sizes of C's arrays: each different one, wherever it stands, and then all at once.
func enlargeArrays(p *proposer, n *node) {
	const least, mostCells = 5, 4e6
	if n != p.Root {
		return
	}
	var sizes []*node // the numbers, as they are written or defined
	tooLarge, ofList := map[*node]bool{}, map[*node]bool{}
	for _, d := range p.nodes[syntax.Declarator] {
		cells := 1.0
		for _, size := range d.List {
			value, _ := p.constant(size)
			cells *= 2 * value
		}
		for _, size := range d.List {
			for m := range size.All() {
				if m.Is(syntax.Name) && m.Variable != nil {
					m = firstValue(m.Variable)
				}
				if value, ok := literal(m); ok && value >= least {
					sizes, tooLarge[m], ofList[m] = append(sizes, m), tooLarge[m] || !(cells <= mostCells), ofList[m] || len(d.List) == 1
				}
			}
		}
	}
	slices.SortFunc(sizes, func(a, b *node) int { return a.Start - b.Start })
	sizes = slices.DeleteFunc(slices.Compact(sizes), func(size *node) bool { return tooLarge[size] })
	var all []part
	var values []string
	byValue := map[string][]part{}
	for _, size := range sizes {
		value, _ := literal(size)
		doubled := replace(size, strconv.Itoa(2*value))
		if all = append(all, doubled); byValue[size.Text] == nil {
			values = append(values, size.Text)
		}
		byValue[size.Text] = append(byValue[size.Text], doubled)
	}
	// Few edits get a build, so the one of all sizes comes after the likeliest two.
	likeliest := 2
	for _, value := range values {
		isLikely := ofList[byValue[value][0].node] && likeliest > 0
		if p.offer((usual | nearby).when(isLikely), byValue[value]...); isLikely {
			likeliest--
		}
	}
	p.offer(usual, all...)
}

// SizesAt returns the lines that set the sizes of the arrays which a line indexes, and those that define
// the names in them. If a size is given, it leaves out the dimensions that are known to have another.
func SizesAt(f *syntax.File, line, size int) (declaring, defining []int) {
	p := newProgram(f)
	for _, name := range f.Find(syntax.Name) {
		if name.Line != line || name.Variable == nil || !isLeft(name, syntax.Index) || !name.Variable.Declared.Is(syntax.Declarator) {
			continue
		}
		for _, dimension := range name.Variable.Declared.List {
			if value, ok := p.constant(dimension); ok && size > 0 && int(value) != size {
				continue
			}
			declaring = append(declaring, dimension.Line)
			for _, v := range variablesIn(dimension) {
				defining = append(defining, v.Declared.Line)
			}
		}
	}
	return declaring, defining
}
