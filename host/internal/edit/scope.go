package edit

import (
	"cmp"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// A scope holds the variables and functions that an edit may name at some place.
type scope struct {
	at     *node
	all    []*variable // the innermost first
	byName map[string]*variable
}

// scopeAt returns that of an expression, or of the spot that stands for a gap.
func (p *program) scopeAt(n *node) *scope {
	for !n.IsStatement() && !n.Parent.IsStatement() && !n.Parent.Is(syntax.Declarator, syntax.Lambda, syntax.Comprehension) {
		n = n.Parent
	}
	if p.scopes[n] == nil {
		s := &scope{at: n, byName: map[string]*variable{}}
		for _, v := range p.Visible(&node{Kind: syntax.Name, Start: n.Start, End: n.Start, Parent: n.Parent}) {
			if p.isUsable(v, n) {
				s.all, s.byName[v.Name] = append(s.all, v), v
			}
		}
		p.scopes[n] = s
	}
	return p.scopes[n]
}

// isUsable reports whether a variable that is visible at n may be read there.
func (p *program) isUsable(v *variable, n *node) bool {
	d := v.Declared
	if p.isPython() {
		sameRun := function(d) == function(n) && !v.Scope.Is(syntax.Comprehension)
		ownValue := n.End > n.Start && d.Statement() == n.Statement()
		isUnset := sameRun && (d.Start >= n.Start || ownValue)
		return !isUnset && !declaresGlobalAfter(n, v.Name)
	}
	for up := n.Parent; up != v.Scope && up != nil; up = up.Parent {
		isStatic := up.Has("static") || up.Is(syntax.Other) && up.Text == "static"
		needsObject := v.IsField() && !hasModifier(v, "static") && isStatic
		// What a lambda or an inner class uses already, it may capture.
		uncaptured := up.Is(syntax.Lambda, syntax.Class, syntax.New) && up.Body.Holds(n) && function(d) != nil && !v.IsField() && !uses(up, v)
		if needsObject || uncaptured {
			return false
		}
	}
	return d.Is(syntax.Function, syntax.Class) || d.End <= n.Start || v.IsField() && function(n) != nil
}

// declaresGlobalAfter reports whether Python would refuse a name at n, as used before its declaration.
func declaresGlobalAfter(n *node, name string) bool {
	f := n.Within(syntax.Function)
	return f != nil && slices.ContainsFunc(f.Body.List, func(s *node) bool {
		return s.Start >= n.Start && s.Is(syntax.Other) && among(s.Text, "global nonlocal") && mentions(s, name)
	})
}

func hasModifier(v *variable, word string) bool {
	return v.Declared.Has(word) || v.Declared.Parent.Is(syntax.Declaration) && v.Declared.Parent.Has(word)
}

// mayChange reports whether an edit at n may store to a variable, or else to a part of it.
func (p *program) mayChange(v *variable, n *node, whole bool) bool {
	if p.isPython() { // an assignment makes a name local to its function, in every variant
		f := function(n)
		return !whole || f == nil || v.Scope == f || slices.ContainsFunc(v.Uses, func(use *node) bool { return use.IsWritten() && function(use) == f })
	}
	return !v.Declared.Is(syntax.Macro) && !hasModifier(v, "const") && !hasModifier(v, "constexpr") && (!whole || !p.isFinal(v))
}

// isFinal reports whether Java allows a variable one assignment only, as it does if a lambda uses it.
func (p *program) isFinal(v *variable) bool {
	return p.Language == syntax.Java && (hasModifier(v, "final") ||
		!v.IsField() && slices.ContainsFunc(v.Uses, func(use *node) bool { return function(use) != function(v.Declared) }))
}

// isSteady reports whether a variable is given one value at most, outside any loop.
func isSteady(v *variable) bool {
	stores := 0
	if v.Declared.Value != nil {
		stores++
	}
	for _, use := range v.Uses {
		if isStoredTo(use) {
			if stores++; stores > 1 || use.Parent.Is(syntax.ForEach) {
				return false
			}
		}
	}
	return loopAround(v.Declared) == nil
}

func isSteadyGlobal(v *variable) bool { return isSteady(v) && function(v.Declared) == nil }

func isRead(v *variable) bool {
	return slices.ContainsFunc(v.Uses, func(use *node) bool { return !isStoredTo(use) })
}

// carries reports whether a piece of the program makes sense in another scope, with some of its names changed.
func (p *program) carries(piece *node, to *scope, renamed map[string]string) bool {
	return !has(piece, func(n *node) bool {
		switch v := n.Variable; {
		case n.Is(syntax.Break, syntax.Continue):
			return !piece.Holds(cmp.Or(loopAround(n), p.Root)) && loopAround(to.at) == nil
		case n.Is(syntax.Return), n.Is(syntax.Constant) && n.Text == "this":
			return function(n) != function(to.at) && function(n) == function(piece)
		case n.Is(syntax.Declarator):
			return p.Language == syntax.Java && to.byName[n.Text] != nil
		case !n.Is(syntax.Name) || v == nil || piece.Holds(v.Scope) && v.Scope != p.Root:
			return false
		case p.isPython() && piece.Holds(v.Declared) && function(n) == function(to.at):
			return false
		}
		there := to.byName[cmp.Or(renamed[n.Text], n.Text)]
		return there == nil || there != n.Variable && !p.agree(p.typeOf(there.Declared), p.typeOf(n)) ||
			isChanged(n) && !p.mayChange(there, to.at, isStoredTo(n))
	})
}

// isFixed reports whether a compiler must know the value of an expression.
func (p *program) isFixed(n *node) bool {
	for ; !p.isPython() && n.Parent != nil; n = n.Parent {
		switch up := n.Parent; {
		case up.Is(syntax.Case):
			return n != up.Body
		case up.Is(syntax.Type), up.Is(syntax.Declarator) && n != up.Value:
			return true
		case up.Is(syntax.Declarator, syntax.Macro) && up.Variable != nil:
			return p.isFixedVariable(up.Variable)
		case n.IsStatement():
			return false
		}
	}
	return false
}

func (p *program) isFixedVariable(v *variable) bool {
	fixed, known := p.fixed[v]
	if !known {
		p.fixed[v] = false // for one that is defined by itself
		isConstant := v.Declared.Is(syntax.Macro) || hasModifier(v, "const") || hasModifier(v, "final")
		fixed = hasModifier(v, "constexpr") || v.Declared.Parent.Is(syntax.Declaration) && v.Declared.Parent.Type == nil || // an enumerator
			p.isC() && hasModifier(v, "static") && v.Scope != p.Root ||
			isConstant && (p.isTypeArgument(v) || slices.ContainsFunc(v.Uses, func(use *node) bool { return p.isFixed(use) || p.startsGlobalOfC(use) }))
		p.fixed[v] = fixed
	}
	return fixed
}

// isTypeArgument reports whether a constant stands where the parser takes it for a type, as in bitset<N>.
func (p *program) isTypeArgument(v *variable) bool {
	return p.Language == syntax.CXX && has(p.Root, func(n *node) bool { return n.Variable == v && n.Kind == syntax.Type })
}

func (p *program) startsGlobalOfC(n *node) bool {
	return p.Language == syntax.C && function(n) == nil && n.Statement().Is(syntax.Declaration)
}
