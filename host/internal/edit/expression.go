package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// The signs that are written for each other.
var (
	opposites = map[string]string{
		"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "in": "not in", "not in": "in", "is": "is not", "is not": "is",
	}
	boundaries  = map[string]string{"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
	directions  = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<="}
	equalities  = map[string]string{"==": "<= >=", "!=": "< >", "<=": "==", ">=": "==", ">": "!= ==", "<": "!="}
	sums        = map[string]string{"+": "-", "-": "+", "+=": "-=", "-=": "+=", "++": "--", "--": "++"}
	products    = map[string]string{"*": "+", "*=": "+=", "/": "%", "//": "%", "%": "/"}
	divisions   = map[string]string{"/": "//"}
	assignments = map[string]string{"=": "+=", "+=": "=", "-=": "= %="}
)

// assignInstead makes an assignment of a comparison that stands as a statement, where it does nothing.
func assignInstead(p *proposer, s *node) {
	if n := s.Value; p.runs(s) && isSign(n, "==") && n.Left.Is(syntax.Name, syntax.Index, syntax.Member) {
		p.offer(suspect, p.rewrite(s, p.Text(n.Left)+" = "+p.Text(n.Right)+p.end))
	}
}

// changeSign returns the operator that changes the signs between numbers by a table.
func changeSign(others map[string]string) func(*proposer, *node) {
	return func(p *proposer, n *node) {
		first, second := cmp.Or(n.Left, n.Value), cmp.Or(n.Right, n.Value)
		if others[n.Text] == "" || n.Is(syntax.Unary) && !among(n.Text, "++ --") || !p.isCounted(first) || !p.isCounted(second) {
			return
		}
		if n.Is(syntax.Assign) && (n.Type != nil || !n.Parent.IsStatement() || first.Variable != nil && first.Variable.Declared == first) {
			return
		}
		for other := range strings.FieldsSeq(others[n.Text]) {
			if other == "/" && p.isPython() {
				other = "//"
			}
			if other != "//" || p.isPython() {
				p.offer(p.role(n), respell(n, other))
			}
		}
	}
}

// isCounted reports whether an expression is a number, as the middle of Python's a < b < c is too.
func (p *proposer) isCounted(n *node) bool {
	return isNumeric(p.typeOf(n)) || isComparison(n.Parent) && (p.isPython() || p.typeOf(n) == charType)
}

// role returns the signs that come of where an expression stands.
func (p *proposer) role(n *node) sign {
	s := n.Statement()
	inHead := s.Is(syntax.For, syntax.ForEach) || s.Parent.Is(syntax.For) && s.Parent.Init == s || called(n.Parent) == "range"
	return counting.when(inHead) | deciding.when(!inHead && s.Cond.Holds(n)) | indexing.when(isSubscript(n))
}

func changeLogic(p *proposer, n *node) {
	if isSign(n, "and &&") {
		p.offer(0, respell(n, p.or))
	} else if isLogic(n) {
		p.offer(0, respell(n, p.and))
	}
}

// negate turns round a condition, a part of one, or a truth value.
func negate(p *proposer, n *node) {
	switch {
	case n.Is(syntax.Constant) && n.Text == p.yes && !isClause(n):
		p.offer(0, replace(n, p.no))
	case n.Is(syntax.Constant) && n.Text == p.no:
		p.offer(0, replace(n, p.yes))
	case isClause(n) && !isNot(n.Parent) && !isLogic(n) && !n.Is(syntax.Constant, syntax.Paren) && isShort(n):
		text, level := p.negation(n, nil)
		p.offer(0, replace(n, p.fitted(n, text, level)))
	}
}

// negation returns the opposite of a condition, with some names changed, and how tightly that binds.
func (p *proposer) negation(n *node, renamed map[string]string) (text string, level int) {
	switch {
	case isNot(n):
		return p.textWith(n.Value, renaming(n.Value, renamed)...), p.level(n.Value)
	case isComparison(n) && !isComparison(n.Left):
		return p.textWith(n, append(renaming(n, renamed), respell(n, opposites[n.Text]).Change)...), p.level(n)
	}
	return p.not + bracket(p.textWith(n, renaming(n, renamed)...), p.level(n) < unaryLevel), p.notLevel()
}

func (p *proposer) notLevel() int { return cmp.Or(p.Language.Precedence("not"), unaryLevel) }

// dropClause leaves one side of a condition.
func dropClause(p *proposer, n *node) {
	if isLogic(n) && n.End-n.Start <= longestMoved {
		p.offer(0, replace(n, p.Text(n.Left)))
		p.offer(0, replace(n, p.Text(n.Right)))
	}
}

// dropTerm leaves one side of a sum or a product, or drops a minus.
func dropTerm(p *proposer, n *node) {
	if !isSign(n, "+ - * / // %") || !isNumeric(p.typeOf(n)) || !isShort(n) {
		return
	}
	for _, kept := range []*node{n.Left, n.Right, n.Value} {
		if kept != nil && !kept.Is(syntax.Number) && p.typeOf(kept) == p.typeOf(n) && (kept != n.Right || isSign(n, "+ *")) {
			p.offer(p.role(n)|usual.when(n.Right.Is(syntax.Number) && n.Right.Text == "1"), replace(n, p.Text(kept)))
		}
	}
}

// regroup puts the brackets that a && b || c, !a && b, or a + b % n may lack.
func regroup(p *proposer, n *node) {
	if n.End-n.Start > longestMoved {
		return
	}
	binds := func(inner *node) bool {
		return isSign(n, "or ||") && isSign(inner, "and &&") || isSign(n, "+ -") && isSign(inner, "% / //") && isNumeric(p.typeOf(n))
	}
	group := func(first, last *node) {
		p.offer(0, replace(n, p.textWith(n, Change{first.Start, first.Start, "("}, Change{last.End, last.End, ")"})))
	}
	if isLogic(n) && isNot(n.Left) {
		group(n.Left.Value, n.Right)
	}
	if binds(n.Left) && isLogic(n) {
		group(n.Left.Right, n.Right)
	}
	if binds(n.Right) {
		group(n.Left, n.Right.Left)
	}
}

// isWholeNumber reports whether n is an integer that is read, and no mere term of a sum.
func (p *proposer) isWholeNumber(n *node) bool {
	up := n.Parent
	return isInteger(p.typeOf(n)) && isShort(n) && !isStoredTo(n) && !isClause(n) && !isLeft(n, syntax.Index, syntax.Member, syntax.Call) &&
		!isSign(up, "+ - ++ --") && !up.Is(syntax.Simple, syntax.Unary, syntax.ForEach) && !n.Is(syntax.Paren)
}

func offByOne(p *proposer, n *node) {
	if n.Is(syntax.Number) || !p.isWholeNumber(n) || isSign(n, "+ -") && cmp.Or(n.Right, n.Value).Is(syntax.Number) {
		return
	}
	sum := p.Language.Precedence("+")
	_, isConstant := p.constant(n)
	for _, step := range []string{"+", "-"} {
		p.offer(p.role(n)|usual.when(isConstant && !n.Is(syntax.Name)), replace(n, p.fitted(n, p.operand(n, sum)+p.space+step+p.space+"1", sum)))
	}
}

// wrapAround takes a sum modulo what the program takes others.
func wrapAround(p *proposer, n *node) {
	if !isSign(n, "+ -") || !p.isWholeNumber(n) || !n.Parent.Is(syntax.Assign, syntax.Declarator, syntax.Index) {
		return
	}
	var moduli []string
	for _, m := range p.nodes[syntax.Binary] {
		if m.Text == "%" && len(moduli) < 3 && !slices.Contains(moduli, p.phrase(m.Right)) && p.carries(m.Right, p.scopeAt(n), nil) {
			moduli = append(moduli, p.phrase(m.Right))
			p.offer(p.role(n)|nearby.when(function(m) == function(n)), replace(n, "("+p.Text(n)+")"+p.space+"%"+p.space+p.Text(m.Right)))
		}
	}
}

// allowNegative mends a division that may be of a negative number. Python's quotient
// rounds down and not towards zero, and the other languages' remainder is negative too.
func allowNegative(p *proposer, n *node) {
	if !isSign(n, "// %") || !isInteger(p.typeOf(n)) || !isShort(n) {
		return
	}
	subtracts := usual.when(has(n.Left, func(m *node) bool { return isSign(m, "-") }))
	switch divisor := p.Text(n.Right); {
	case p.isPython() && n.Text == "//":
		p.offer(subtracts, replace(n, "int("+p.textWith(n, respell(n, "/").Change)+")"))
	case !p.isPython() && n.Left.Is(syntax.Paren) && isSign(n.Left.Value, "+ -"):
		p.offer(subtracts, replace(n.Left.Value, p.Text(n.Left.Value)+p.space+"+"+p.space+divisor))
	}
}

// swapOperands exchanges two subscripts, the sides of a difference, or two items that stand side by side.
func swapOperands(p *proposer, n *node) {
	items := n.List
	if n.Is(syntax.Index) && n.Left.Is(syntax.Index) {
		items = []*node{n.Left.Right, n.Right}
	} else if isSign(n, "-") {
		items = []*node{n.Left, n.Right}
	}
	for i := 1; i < len(items) && !among(called(n), "min max range swap"); i++ {
		a, b := items[i-1], items[i]
		isRow := a.Is(syntax.Collection) && b.Is(syntax.Collection) && p.isPython()
		if (isRow || p.agree(p.typeOf(a), p.typeOf(b))) && isShort(a) && isShort(b) && isStoredTo(a) == isStoredTo(b) {
			p.offer(p.role(n)|alike.when(areAlike(p.phrase(a), p.phrase(b))), p.exchange(a, b)...)
		}
	}
}

var separators = map[string]string{`"\n"`: `" "`, `'\n'`: `' '`, `" "`: `"\n"`, `' '`: `'\n'`, "endl": `" "`}

// otherSeparator prints a space for a line break, or a line break for a space.
func otherSeparator(p *proposer, n *node) {
	if other, ok := separators[n.Text]; ok && !n.Is(syntax.Call) && mentions(n.Statement(), printers+" append") {
		p.offer(0, replace(n, other))
	} else if p.isPython() && called(n) == "print" && len(n.List) == 1 && n.Within(loops...) != nil {
		p.offer(0, replace(n, "print("+p.Text(n.List[0])+", end=' ')"))
	}
}
