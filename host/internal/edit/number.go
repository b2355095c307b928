package edit

import (
	"slices"
	"strconv"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// literal returns the value of a plain integer with its minus, if it has one.
func literal(n *node) (int, bool) {
	switch {
	case isMinus(n) && n.Value.Is(syntax.Number):
		value, err := strconv.ParseInt(n.Value.Text, 10, 32)
		return -int(value), err == nil
	case n.Is(syntax.Number) && !isMinus(n.Parent):
		value, err := strconv.ParseInt(n.Text, 10, 32)
		return int(value), err == nil
	}
	return 0, false
}

// offerNumber puts a number in the place of another, unless the author would write that in another way.
func (p *proposer) offerNumber(signs sign, n *node, value int) {
	isTerm := n.Parent.Is(syntax.Binary) && isSign(n.Parent, "+ - * / // %")
	isSize := n.Parent.Is(syntax.New) || isSubscript(n) && !p.isPython()
	if (value > 0 || !isTerm) && (value >= 0 || !isSize) {
		p.offer(signs|p.role(n)|listed.when(n.Parent.Is(syntax.Collection, syntax.Pair)), replace(n, strconv.Itoa(value)))
	}
}

func stepNumber(p *proposer, n *node) {
	if value, ok := literal(n); ok {
		p.offerNumber(0, n, value+1)
		p.offerNumber(0, n, value-1)
	}
}

// otherNumber tries the other sign, a step of two, and a round number that the program has elsewhere.
func otherNumber(p *proposer, n *node) {
	const largest = 1000
	value, ok := literal(n)
	if !ok {
		return
	}
	p.offerNumber(usual, n, -value)
	for _, other := range []int{value - 2, value + 2, 0} {
		p.offerNumber(0, n, other)
	}
	for _, other := range p.numbers {
		if value > 2 && other > 2 && other <= largest && p.role(n)&(counting|deciding) != 0 {
			p.offerNumber(0, n, other)
		}
	}
}

// nameNumber puts a variable for a number that was only the example's.
func nameNumber(p *proposer, n *node) {
	value, ok := literal(n)
	if !ok || value < 1 || n.Parent.Is(syntax.Collection) && !isSign(n.Parent.Parent, "=") || function(n) == nil && !p.isPython() {
		return
	}
	for _, v := range p.candidates(n) {
		steady := isSteadyGlobal(v)
		isLikely := steady && value > 1 || p.isNear(v, n)
		if p.typeOf(v.Declared) == intType && (isLikely || function(v.Declared) == function(n)) {
			p.offer(p.role(n)|distant.when(!isLikely)|usual.when(steady && value > 2)|unused.when(!isRead(v)), replace(n, v.Name))
		}
	}
}

// raiseLimit raises a cap on a loop, or the size of a table.
func raiseLimit(p *proposer, n *node) {
	const least, most = 10, 1e6
	value, ok := p.constant(n)
	if _, inner := p.constant(n.Parent); !ok || inner || value < least || value > most || has(n, func(m *node) bool { return m.Is(syntax.Name) }) {
		return
	}
	if isComparison(n.Parent) || called(n.Parent) == "setrecursionlimit" {
		p.offer(p.role(n), replace(n, strconv.Itoa(min(int(value)*100, most))))
	}
	p.offer(p.role(n), replace(n, strconv.Itoa(int(value)*2)))
}

// raiseRecursion lifts Python's limit before the first call of a program that recurses.
func raiseRecursion(p *proposer, n *node) {
	recurses := func(f *node) bool { return f.Variable != nil && uses(f, f.Variable) }
	if gaps := p.gapsIn(n); n == p.Root && p.isPython() && len(gaps) > 0 && slices.ContainsFunc(p.nodes[syntax.Function], recurses) && !mentions(n, "setrecursionlimit") {
		p.offer(0, p.insert(gaps[0], "import sys\nsys.setrecursionlimit(10**5)"))
	}
}

// startAtInfinity starts the search for a least or a greatest value beyond all that it can meet.
func startAtInfinity(p *proposer, n *node) {
	v, start := n.Variable, valueAt(n)
	if v == nil || start == nil || !isInteger(p.typeOf(n)) || isSteady(v) || !isPure(start) {
		return
	}
	competes := func(use *node) bool {
		return among(called(use.Parent), "min max") || isSign(use.Parent, "< <= > >=") && use.Statement().Is(syntax.If) && changesIn(use.Statement(), v)
	}
	sizes := func(use *node) bool { return isSign(use.Parent, "*") || use.Parent.Is(syntax.New) }
	first := slices.IndexFunc(v.Uses, competes)
	if first < 0 || slices.ContainsFunc(v.Uses, sizes) || v.Uses[first].Statement().Holds(n) {
		return
	}
	_, isConstant := p.constant(start)
	if isConstant && start.Is(syntax.Name) && start.Variable != nil && firstValue(start.Variable) != nil {
		p.offer(usual|paired, replace(firstValue(start.Variable), p.infinity)) // an author mends the constant itself
	}
	p.offer(usual.when(isConstant), replace(start, p.infinity))
	p.offer(usual.when(isConstant), replace(start, "-"+p.infinity))
}
