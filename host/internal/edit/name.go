package edit

import (
	"cmp"
	"math"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// candidates returns the variables that an edit may put at n.
func (p *proposer) candidates(n *node) (all []*variable) {
	const most, huge = 60, 1e6
	sizes := isSign(n.Parent, "* + -") || n.Parent.Is(syntax.New, syntax.Call)
	for _, v := range p.scopeAt(n).all {
		if len(all) < most && v.IsData() && v != n.Variable && v.Name != "_" {
			if value, ok := p.constant(valueAt(v.Declared)); !ok || !sizes || math.Abs(value) < huge {
				all = append(all, v)
			}
		}
	}
	return all
}

// isNear reports whether a variable is named within a few lines of n.
func (p *proposer) isNear(v *variable, n *node) bool {
	const lines = 3
	isNear := func(m *node) bool { return m.Line >= n.Line-lines && m.Line <= n.Line+lines }
	return isNear(v.Declared) || slices.ContainsFunc(v.Uses, isNear)
}

// otherVariable puts one variable for another of its type.
func otherVariable(p *proposer, n *node) {
	v := n.Variable
	if isLeft(n, syntax.Call) || v != nil && !v.IsData() || isLeft(n, syntax.ForEach) || v == nil && !p.isUnbound(n) {
		return
	}
	if v != nil && v.Declared == n && (!n.Parent.Is(syntax.Collection) || !isRead(v)) { // the rest would name nothing
		return
	}
	whole, depth := element(n)
	changed, signs := isChanged(n), p.role(n)|suspect.when(v == nil || p.isSuspect(n))|stored.when(n.IsWritten())
	for _, other := range p.candidates(n) {
		t, own := p.typeOf(other.Declared), p.typeOf(n)
		if v == nil && isLeft(n, syntax.Index, syntax.Member) {
			own = intType + "[]"
		} else if v == nil {
			own = intType
		}
		// Python's types are only guesses, which like names outweigh.
		fits := p.agree(t, own) && dimensions(t) >= min(depth, dimensions(own)) || p.isPython() && len(n.Text) > 2 && areAlike(n.Text, other.Name)
		if !fits || changed && !p.mayChange(other, n, isStoredTo(n)) {
			continue
		}
		if p.isC() && dimensions(p.typeOf(whole)) > 0 && whole.Parent.Is(syntax.ForEach) { // arrays of two sizes cannot share a head
			continue
		}
		together := v != nil && v.Declared.Statement() == other.Declared.Statement()
		hints := alike.when(areAlike(n.Text, other.Name)) | paired.when(together) | nearby.when(p.isNear(other, n)) | unused.when(isIdle(other, n))
		if hints == 0 && signs&(suspect|counting) == 0 {
			hints = distant
		}
		if hints != distant || slices.ContainsFunc(other.Uses, func(use *node) bool { return function(use) == function(n) }) {
			p.offer(signs|hints|steady.when(v != nil && isSteady(v) && isSteady(other) && isScalar(t)), replace(n, other.Name))
		}
	}
}

// isUnbound reports whether a name of Python that the program does not declare is none of the language's own.
func (p *proposer) isUnbound(n *node) bool {
	return p.isPython() && !among(n.Text, "int str float list set dict tuple len min max sum abs input print range deque bool __name__")
}

// isSuspect reports whether a use looks like a slip: it is of a loop that is over, or it repeats its neighbour.
func (p *proposer) isSuspect(n *node) bool {
	isOver := func(use *node) bool {
		loop := use.Within(syntax.ForEach)
		return !use.IsWritten() || loop != nil && loop.Left.Holds(use) && !loop.Holds(n) && !loop.Parent.Is(syntax.Comprehension)
	}
	if v := n.Variable; v.Declared.Is(syntax.Name) && !slices.ContainsFunc(v.Uses, func(use *node) bool { return !isOver(use) }) {
		return true
	}
	up := n.Parent
	if isSubscript(n) {
		whole, _ := element(up)
		up = whole
	} else if isComparison(up) && isLogic(up.Parent) {
		return slices.ContainsFunc(up.Parent.Children(), func(c *node) bool { return c != up && p.phrase(c) == p.phrase(up) })
	}
	return isShort(up) && up.Is(syntax.Index, syntax.Collection, syntax.Call) && has(up, func(m *node) bool {
		return m != n && m.Variable == n.Variable && (m.Parent == up || isSubscript(m) && isSubscript(n))
	})
}

// isIdle reports whether a variable is never read after it gets the value that it has at n.
func isIdle(v *variable, n *node) bool {
	from, within := v.Declared, v.Scope
	for _, use := range v.Uses {
		if use.Start < n.Start && use.IsWritten() && function(use) == function(n) {
			from = use
		}
	}
	if loop := from.Statement(); loop.Is(syntax.ForEach) && loop.Holds(n) {
		within = loop
	} else if loop := loopAround(from); loop != nil && !loop.Holds(within) && loop.Holds(n) && from.Is(syntax.Name) && valueAt(from) != nil {
		within = loop
	}
	return !slices.ContainsFunc(v.Uses, func(use *node) bool { return within.Holds(use) && !isStoredTo(use) })
}

// otherField puts one field of an object for another.
func otherField(p *proposer, n *node) {
	if isLeft(n, syntax.Call) {
		return
	}
	for _, name := range p.fieldsLike(n) {
		p.offer(p.role(n)|alike.when(areAlike(n.Text, name)), respell(n, name))
	}
}

// fieldsLike returns the names of the other fields of the same type.
func (p *proposer) fieldsLike(n *node) (names []string) {
	const most = 8
	if pair := typeArguments(p.typeOf(n.Left)); len(pair) == 2 && pair[0] == pair[1] && among(n.Text, "first second") {
		return []string{"first", "second"}
	} else if field := p.field(n); field != nil {
		for _, v := range field.Scope.Declares {
			if v.IsData() && p.typeOf(v.Declared) == p.typeOf(n) && (!isChanged(n) || p.mayChange(v, n, true)) {
				names = append(names, v.Name)
			}
		}
	} else if p.isPython() {
		for _, m := range p.nodes[syntax.Member] {
			if len(names) < most && m.IsWritten() && !slices.Contains(names, m.Text) {
				names = append(names, m.Text)
			}
		}
	}
	return names[:min(len(names), most)]
}

// counterparts are the functions of the libraries that are called for each other.
var counterparts = map[string]string{
	"min": "max", "max": "min", "any": "all", "all": "any", "floor": "ceil", "ceil": "floor", "popleft": "pop", "appendleft": "append",
	"pollFirst": "pollLast", "pollLast": "pollFirst", "addFirst": "addLast", "addLast": "addFirst", "peekFirst": "peekLast", "peekLast": "peekFirst",
	"pop_front": "pop_back", "push_front": "push_back", "back": "front", "front": "back",
}

// otherFunction calls one that takes the same arguments.
func otherFunction(p *proposer, n *node) {
	if other := counterparts[called(n)]; other != "" && n.Left.Variable == nil {
		p.offer(usual, respell(n.Left, other))
	}
	if called(n) == "" || n.Left.Variable == nil || !n.Left.Variable.Declared.Is(syntax.Function) {
		return
	}
	own := n.Left.Variable.Declared
	sameType := func(a, b *node) bool { return p.isPython() || p.typeOf(a) == p.typeOf(b) && a.Reference == b.Reference }
	for _, v := range p.scopeAt(n).all {
		if f := v.Declared; f.Is(syntax.Function) && f.Text != "main" && !f.Holds(n) && p.typeOf(f.Type) == p.typeOf(own.Type) && slices.EqualFunc(f.List, own.List, sameType) {
			p.offer(alike.when(areAlike(f.Text, own.Text))|unused.when(len(v.Uses) == 0), replace(n.Left, v.Name))
		}
	}
}

// swapThroughout exchanges two like names, fields or positions all through a
// branch, a short function or a statement, as when a tie is broken in the wrong order.
func swapThroughout(p *proposer, n *node) {
	const longest, most = 600, 16
	if n.End-n.Start > longest || n.Is(syntax.If) && n.Parent.Is(syntax.If) {
		return
	}
	var words [][]*node // the places of each
	for m := range cmp.Or(n.Cond, n).All() {
		isField := m.Is(syntax.Member) && !isLeft(m, syntax.Call)
		isOuter := m.Is(syntax.Name) && m.Variable != nil && m.Variable.IsData() && !n.Holds(m.Variable.Scope)
		isPosition := m.Is(syntax.Number) && isSubscript(m)
		if !isField && !isOuter && !isPosition || m.IsWritten() {
			continue
		}
		if i := slices.IndexFunc(words, func(w []*node) bool { return w[0].Kind == m.Kind && w[0].Text == m.Text }); i >= 0 {
			words[i] = append(words[i], m)
		} else if len(words) < most {
			words = append(words, []*node{m})
		}
	}
	for i, first := range words {
		for _, second := range words[i+1:] {
			a, b := first[0], second[0]
			if a.Kind != b.Kind || !p.agree(p.typeOf(a), p.typeOf(b)) || a.Is(syntax.Name) && !areAlike(a.Text, b.Text) || a.Is(syntax.Member) && !slices.Contains(p.fieldsLike(a), b.Text) {
				continue
			}
			var parts []part
			for _, m := range slices.Concat(first, second) {
				parts = append(parts, respell(m, map[bool]string{true: b.Text, false: a.Text}[m.Text == a.Text]))
			}
			p.offer(usual.when(!a.Is(syntax.Name))|paired.when(len(first) == len(second)), parts...)
		}
	}
}
