package edit

import (
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// computeNumber puts a value that the program works out for a number that was only the example's.
func computeNumber(p *proposer, n *node) {
	value, ok := literal(n)
	if !ok || value < 1 || n.Parent.Is(syntax.Collection, syntax.New) || function(n) == nil && !p.isPython() {
		return
	}
	in := p.scopeAt(n)
	for _, t := range p.amounts(n) {
		p.offer(p.role(n)|usual.when(isSign(n.Parent, "+= -=")), replace(n, t.text))
	}
	for _, v := range in.all {
		if value > 1 && v.IsData() && p.typeOf(v.Declared) == intType && isSteadyGlobal(v) && v.Declared.Value == nil {
			for _, step := range []string{"+", "-"} {
				p.offer(p.role(n)|steady, replace(n, p.fitted(n, v.Name+p.space+step+p.space+"1", p.Language.Precedence("+"))))
			}
		}
	}
	for _, formula := range p.formulas {
		if value > 1 && !formula.Holds(n) && p.carries(formula, in, nil) {
			signs := nearby.when(function(formula) == function(n)) | steady.when(!slices.ContainsFunc(variablesIn(formula), varies))
			if signs != 0 {
				p.offer(p.role(n)|borrowed|signs, replace(n, p.fitted(n, p.Text(formula), p.level(formula))))
			}
		}
	}
}

func varies(v *variable) bool { return !isSteady(v) }

// isFormula reports whether n is a sum or a product of one name and a number, or of two names.
func (p *proposer) isFormula(n *node) bool {
	return n.Is(syntax.Binary) && isSign(n, "+ - * / //") && p.typeOf(n) == intType && n.Left.Is(syntax.Name) && n.Right.Is(syntax.Name, syntax.Number)
}

// changeAmount adds or takes an amount where a statement counts by one, or sets a number.
func changeAmount(p *proposer, s *node) {
	n := s.Value
	_, setsNumber := literal(n.Right)
	target, signs := n.Value, []string{map[string]string{"++": "+=", "--": "-="}[n.Text]}
	if isSign(n, "=") && setsNumber && n.Left.Is(syntax.Index, syntax.Member) {
		target, signs = n.Left, []string{"+=", "-="}
	} else if !isSign(n, "++ --") {
		return
	}
	if !p.runs(s) || !isInteger(p.typeOf(target)) || !isPure(target.Left) {
		return
	}
	for _, t := range p.amounts(n) {
		for _, sign := range signs {
			p.offer(usual.when(!setsNumber), replace(n, p.Text(target)+" "+sign+" "+t.text))
		}
	}
}

// otherCode compares a value with another of the constants that mean something in it.
func otherCode(p *proposer, n *node) {
	if _, isConstant := p.constant(n.Right); !isSign(n, "== !=") || !isConstant {
		return
	}
	for _, code := range p.codesOf(n.Left, p.scopeAt(n)) {
		p.offer(usual, replace(n.Right, code))
		p.offer(0, replace(n.Right, code), respell(n, opposites[n.Text]))
	}
}

// exchangeValues exchanges what two neighbouring statements assign.
func exchangeValues(p *proposer, s *node) {
	next := sibling(s, 1)
	if !next.Is(syntax.Simple) || !isSign(s.Value, "= += -=") || !isSign(next.Value, "= += -=") || !isShort(s) || !isShort(next) {
		return
	}
	if a, b := s.Value.Right, next.Value.Right; a != nil && b != nil && isPure(a) && isPure(b) && p.agree(p.typeOf(a), p.typeOf(b)) {
		p.offer(alike.when(areAlike(p.phrase(a), p.phrase(b))), p.exchange(a, b)...)
	}
}

// convert passes a value of Python through a built-in function that the author may have left out.
func convert(p *proposer, n *node) {
	up := n.Parent
	isWhole := up.Is(syntax.Assign) && up.Right == n || up.Is(syntax.Call, syntax.Collection) && slices.Contains(up.List, n) || up.Is(syntax.ForEach) && up.Value == n
	if !p.isPython() || !isWhole || n.IsWritten() || !isShort(n) || n.Is(syntax.Number, syntax.Constant) {
		return
	}
	functions := []string{"sorted", "set"}
	switch kind := p.typeOf(n); {
	case kind == stringType && !up.Is(syntax.ForEach), n.Is(syntax.Index) && !up.Is(syntax.ForEach), isSign(n, "/"):
		functions = []string{"int"}
	case isSign(n, "-") && isNumeric(kind):
		functions = []string{"abs"}
	case dimensions(kind) == 0 && kind != stringType || called(n) == "range":
		return
	}
	for _, name := range functions {
		if name != called(up) && name != called(n) {
			p.offer(usual.when(mentions(n, readers) && name == "int"), replace(n, name+"("+p.Text(n)+")"))
		}
	}
}

// compareContents compares what two of Java's strings or boxed numbers hold, and not whether they are one object.
func compareContents(p *proposer, n *node) {
	if p.Language != syntax.Java || !isSign(n, "== !=") || n.Right.Is(syntax.Constant, syntax.Number) {
		return
	}
	if p.typeOf(n.Left) == stringType || among(called(n.Left), peekers+" poll") && among(called(n.Right), peekers+" poll") {
		negation := map[string]string{"!=": p.not}[n.Text]
		p.offer(0, replace(n, negation+p.operand(n.Left, atomLevel)+".equals("+p.Text(n.Right)+")"))
	}
}
