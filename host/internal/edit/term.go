package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// A term is a value that an edit may read: a variable, a field or a cell.
type term struct {
	text  string
	model *node // the program's own expression of that type, and of that table or field
}

// atHand returns the variables that a person would think of at a place, the nearest first.
func (p *proposer) atHand(in *scope) []*variable {
	const most, farthest = 10, 5
	at, distances := in.at, map[*variable]int{}
	for _, v := range in.all[:min(len(in.all), mostPatterns)] {
		if !v.IsData() || v.Name == "_" {
			continue
		}
		for _, use := range append([]*node{v.Declared}, v.Uses...) {
			distance := max(use.Line-at.Line, at.Line-use.Line)
			// The head of a loop or a function around it is never far, nor is a flag.
			if use.Statement().Holds(at) || use.Within(syntax.For).Holds(at) && isLoopCounter(v) || p.typeOf(use) == boolType {
				distance = min(distance, farthest)
			}
			if known, ok := distances[v]; distance <= farthest && function(use) == function(at) && (!ok || distance < known) {
				distances[v] = distance
			}
		}
	}
	near := slices.DeleteFunc(slices.Clone(in.all), func(v *variable) bool { _, ok := distances[v]; return !ok })
	slices.SortStableFunc(near, func(a, b *variable) int { return distances[a] - distances[b] })
	return near[:min(len(near), most)]
}

// terms returns some variables, their fields, and the cells that they find in the program's tables.
func (p *proposer) terms(in *scope, subjects []*variable) (all []term) {
	add := func(text string, model *node) {
		if !slices.ContainsFunc(all, func(t term) bool { return squeeze(t.text) == squeeze(text) }) {
			all = append(all, term{text, model})
		}
	}
	for _, v := range subjects {
		add(v.Name, v.Declared)
		for _, field := range p.fields {
			if p.hasField(v, field) {
				add(v.Name+p.Source[field.Left.End:field.End], field)
			}
		}
	}
	keys := p.keysOf(subjects)
	for _, cell := range p.lookups {
		for _, key := range keys {
			if renamed, ok := p.rekeyed(cell, key, in); ok {
				add(p.textWith(cell, renaming(cell, renamed)...), cell)
			}
		}
		if p.isAbout(cell, in, subjects) && p.carries(cell, in, nil) {
			add(p.Text(cell), cell)
		}
	}
	return all
}

// isAbout reports whether a piece of the program names one of some variables that is no table.
func (p *proposer) isAbout(piece *node, in *scope, subjects []*variable) bool {
	return has(piece, func(n *node) bool {
		return n.Is(syntax.Name) && (!isLeft(n, syntax.Index) || n.Parent.Right.Is(syntax.Number)) && slices.Contains(subjects, in.byName[n.Text])
	})
}

// hasField reports whether a variable is of the sort of object from which a Member takes its field.
func (p *proposer) hasField(v *variable, field *node) bool {
	if p.isPython() {
		return slices.ContainsFunc(v.Uses, func(use *node) bool { return isLeft(use, syntax.Member) && method(use) == "" })
	}
	return p.agree(p.typeOf(v.Declared), p.typeOf(field.Left))
}

// isLookup reports whether n is the whole of a[i][j] or a[i].x, and only reads that.
func isLookup(n *node) bool {
	return n.Is(syntax.Index, syntax.Member) && path(n) == n && !isLeft(n, syntax.Call) && isPure(n.Left) &&
		has(n, isSubscript) && !has(n, func(m *node) bool { return m != n && (m.IsWritten() || m.Is(syntax.Call, syntax.Slice)) })
}

// holder returns the name of the variable or the field in which a value is kept.
func holder(n *node) string {
	for n.Is(syntax.Index) {
		n = n.Left
	}
	switch {
	case n.Is(syntax.Member):
		return "." + n.Text
	case n.Is(syntax.Name, syntax.Declarator):
		return n.Text
	}
	return ""
}

// noteCodes notes the constants that n stores in something, or compares something with.
func (p *proposer) noteCodes(n *node) {
	const most = 5
	kept, value := n.Left, n.Right
	if n.Is(syntax.Declarator) {
		kept, value = n, n.Value
	} else if !isSign(n, "= == !=") {
		return
	}
	// A table that Python fills, as in [[-1] * n for _ in range(n)].
	for p.isPython() && (value.Is(syntax.Comprehension) || isSign(value, "*") && value.Left.Is(syntax.Collection) || value.Is(syntax.Collection) && len(value.List) == 1) {
		if value.Is(syntax.Collection) {
			value = value.List[0]
		} else {
			value = cmp.Or(value.Value, value.Left)
		}
	}
	if !p.isCode(value) {
		return
	}
	same := func(code *node) bool { return p.Text(code) == p.Text(value) }
	if name := holder(kept); name != "" && len(p.codes[name]) < most && !slices.ContainsFunc(p.codes[name], same) {
		p.codes[name] = append(p.codes[name], value)
	}
}

// isCode reports whether n is a plain number, or a constant with a name in capitals.
func (p *proposer) isCode(n *node) bool {
	_, isNumber := literal(n)
	_, isConstant := p.constant(n)
	return isNumber || isConstant && n.Is(syntax.Name) && n.Text == strings.ToUpper(n.Text)
}

// codesOf returns the constants that mean something in a value's table, variable or field.
func (p *proposer) codesOf(value *node, in *scope) (texts []string) {
	for _, code := range p.codes[holder(value)] {
		if p.carries(code, in, nil) {
			texts = append(texts, p.Text(code))
		}
	}
	return texts
}

// amounts returns the integers that an edit may read in the place of n, or beside it.
func (p *proposer) amounts(n *node) (all []term) {
	const most = 20
	in := p.scopeAt(n)
	for _, t := range p.terms(in, p.atHand(in)) {
		if p.typeOf(t.model) == intType && len(all) < most {
			all = append(all, t)
		}
	}
	return all
}
