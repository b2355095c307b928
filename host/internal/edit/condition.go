package edit

import (
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// A test is a condition that a program may lack, and its opposite.
type test struct {
	texts  [2]string
	levels [2]int
	signs  sign
}

// in marks a change as a use of the test.
func (t test) in(change part) part {
	change.test = t.texts[0]
	return change
}

func (t test) operand(i, level int) string { return bracket(t.texts[i], t.levels[i] < level) }

// tests returns conditions that make sense in a scope: first those on some variables, and then those on the others at hand.
func (p *proposer) tests(in *scope, subjects []*variable) (all []test) {
	const most = 120
	subjects = slices.DeleteFunc(slices.Clone(subjects), func(v *variable) bool { return in.byName[v.Name] != v })
	near := slices.DeleteFunc(p.atHand(in), func(v *variable) bool { return slices.Contains(subjects, v) })
	seen := map[string]bool{}
	add := func(signs sign, tests ...[]test) {
		for _, t := range slices.Concat(tests...) {
			if phrase := squeeze(t.texts[0]); !seen[phrase] && len(all) < most {
				t.signs |= signs
				seen[phrase], seen[squeeze(t.texts[1])], all = true, true, append(all, t)
			}
		}
	}
	both := slices.Concat(subjects, near)
	add(0, p.borrowedTests(in, subjects), p.valueTests(in, subjects), p.cellTests(in, subjects), p.pairTests(subjects, both))
	add(distant, p.valueTests(in, both), p.borrowedTests(in, both), p.cellTests(in, both), p.pairTests(near, near))
	return all
}

func (p *proposer) comparison(left, sign, right string) test {
	level := p.Language.Precedence(sign)
	return test{texts: [2]string{left + " " + sign + " " + right, left + " " + opposites[sign] + " " + right}, levels: [2]int{level, level}}
}

// predicate returns the test of whether a name, a cell or a call is true.
func (p *proposer) predicate(text string) test {
	return test{texts: [2]string{text, p.not + text}, levels: [2]int{atomLevel, p.notLevel()}}
}

func (t test) opposite() test {
	return test{[2]string{t.texts[1], t.texts[0]}, [2]int{t.levels[1], t.levels[0]}, t.signs}
}

// borrowedTests returns the program's own tests of some variables, as they stand or with other subscripts.
func (p *proposer) borrowedTests(in *scope, subjects []*variable) (all []test) {
	keys := p.keysOf(subjects)
	for _, clause := range p.clauses {
		borrow := func(signs sign, renamed map[string]string) {
			opposite, level := p.negation(clause, renamed)
			text := p.textWith(clause, renaming(clause, renamed)...)
			signs |= nearby.when(function(clause) == function(in.at)) | compound.when(isLogic(clause))
			all = append(all, test{[2]string{text, opposite}, [2]int{p.level(clause), level}, signs})
		}
		if p.isAbout(clause, in, subjects) && p.carries(clause, in, nil) {
			borrow(borrowed, nil)
		}
		for _, key := range keys {
			if renamed, ok := p.rekeyed(clause, key, in); ok {
				borrow(adapted, renamed)
			}
		}
	}
	return all
}

// valueTests returns the tests of whether a term holds nothing, or one of its codes, or names nothing that is still there.
func (p *proposer) valueTests(in *scope, subjects []*variable) (all []test) {
	for _, t := range p.terms(in, subjects) {
		v, from := in.byName[t.text], len(all)
		switch kind := p.typeOf(t.model); {
		case v != nil && (isSteadyGlobal(v) && isScalar(kind) || p.countsTurns(v)):
		case kind == boolType:
			all = append(all, p.predicate(t.text).opposite())
		case isInteger(kind):
			all = append(all, p.numberTests(t, in)...)
		case p.isPython() && (v == nil || dimensions(kind) == 1):
			all = append(all, p.predicate(t.text).opposite())
		case strings.HasSuffix(kind, ">") && !strings.HasPrefix(kind, "pair<") && !strings.HasPrefix(kind, "tuple<") && p.isEmpty != "":
			all = append(all, p.predicate(t.text+p.isEmpty))
		}
		if p.mayBeNull(t, v) {
			all = append(all, p.comparison(t.text, "==", p.null))
		}
		for i := from; i < len(all); i++ {
			all[i].signs |= usual.when(v != nil && !slices.ContainsFunc(v.Uses, isSubscript))
		}
	}
	return append(all, p.keyTests(in, subjects)...)
}

// keyTests returns the tests of whether a variable is missing from a dictionary of Python that it is a key of.
func (p *proposer) keyTests(in *scope, subjects []*variable) (all []test) {
	for _, v := range subjects {
		for _, use := range v.Uses {
			if !p.isPython() || !isSubscript(use) {
				continue
			}
			if table := use.Parent.Left.Variable; table != nil && in.byName[table.Name] == table && isDictionary(firstValue(table)) {
				all = append(all, p.comparison(v.Name, "not in", table.Name))
			}
		}
	}
	return all
}

func (p *proposer) numberTests(t term, in *scope) (all []test) {
	for _, code := range p.codesOf(t.model, in) {
		all = append(all, p.comparison(t.text, "==", code))
	}
	all = append(all, p.comparison(t.text, "==", "0"))
	if slices.Contains(p.numbers, -1) {
		all = append(all, p.comparison(t.text, "==", "-1"))
	}
	if p.lowered[holder(t.model)] {
		all = append(all, p.comparison(t.text, "<=", "0"))
	}
	return all
}

// mayBeNull reports whether a term may hold no object. If it is a variable, that is v.
func (p *proposer) mayBeNull(t term, v *variable) bool {
	kind := p.typeOf(t.model)
	if p.null == "" || !p.isPython() && (kind == "" || isScalar(kind) || strings.HasSuffix(kind, ">")) {
		return false
	} else if v == nil {
		return !p.isPython()
	}
	start := firstValue(v)
	return start.Is(syntax.Constant) && start.Text == p.null || start.Is(syntax.Call) && (!p.isPython() || start.Left.Variable != nil)
}

func isDictionary(n *node) bool {
	return n.Is(syntax.Collection) && n.Text == "{" || called(n) == "dict"
}

func isLoopCounter(v *variable) bool {
	return v.Scope.Is(syntax.For) || isLeft(v.Declared, syntax.ForEach)
}

// countsTurns reports whether a loop's variable is a mere count, and no item of a collection.
func (p *proposer) countsTurns(v *variable) bool {
	return v.Scope.Is(syntax.For) || isLeft(v.Declared, syntax.ForEach) && called(v.Declared.Parent.Value) == "range"
}

// pairTests returns the tests of whether one of some variables equals one of some others.
func (p *proposer) pairTests(some, others []*variable) (all []test) {
	for i, a := range some {
		for _, b := range others {
			kind := p.typeOf(a.Declared)
			comparable := isInteger(kind) || kind == "pair<int,int>" || p.isPython() && dimensions(kind) == 1
			isNew := !slices.Contains(some[:i+1], b)
			if comparable && isNew && kind == p.typeOf(b.Declared) && !areAxes(a.Name, b.Name) && !areAxes(b.Name, a.Name) {
				same := p.comparison(a.Name, "==", b.Name)
				same.signs = compared | alike.when(areAlike(a.Name, b.Name))
				all = append(all, same)
			}
		}
	}
	return all
}

// cellTests returns the tests of whether two of some variables are the coordinates of another cell.
func (p *proposer) cellTests(in *scope, subjects []*variable) (all []test) {
	cells := p.cellsIn(in)
	for _, key := range p.keysOf(subjects) {
		for _, other := range cells {
			if len(key) == 2 && !slices.Contains(key, other[0]) && !slices.Contains(key, other[1]) {
				all = append(all, p.sameCell(key, other))
			}
		}
	}
	return all
}

// cellsIn returns the pairs of coordinates that a scope has, as two variables or as the fields of one.
func (p *proposer) cellsIn(in *scope) (cells [][]string) {
	// pairsOf takes variables in the order of their declarations.
	pairsOf := func(prefix string, all []*variable) {
		for i := 1; i < len(all); i++ {
			a, b := all[i-1], all[i]
			isStep := strings.HasPrefix(a.Name, "d")
			if areAxes(a.Name, b.Name) && !isStep && a.IsData() && b.IsData() && p.typeOf(a.Declared) == intType && p.typeOf(b.Declared) == intType {
				cells = append(cells, []string{prefix + a.Name, prefix + b.Name})
			}
		}
	}
	visible := in.all[:min(len(in.all), mostPatterns)]
	pairsOf("", visible)
	for _, v := range visible {
		if t := v.Type(); p.typeOf(v.Declared) == "pair<int,int>" {
			cells = append(cells, []string{v.Name + ".first", v.Name + ".second"})
		} else if v.IsData() && t != nil && t.Variable != nil && p.typeOf(v.Declared) == t.Text {
			pairsOf(v.Name+".", t.Variable.Declared.Declares)
		}
	}
	return cells
}

// sameCell returns the test of whether two pairs of coordinates are equal.
func (p *proposer) sameCell(a, b []string) test {
	t := p.comparison("("+strings.Join(a, ", ")+")", "==", "("+strings.Join(b, ", ")+")")
	if row, column := p.comparison(a[0], "==", b[0]), p.comparison(a[1], "==", b[1]); !p.isPython() {
		t.texts = [2]string{row.texts[0] + " && " + column.texts[0], row.texts[1] + " || " + column.texts[1]}
		t.levels = [2]int{p.Language.Precedence("&&"), p.Language.Precedence("||")}
	}
	t.signs = paired
	return t
}
