package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// patterns are what a program says somewhere, and so may mean to say elsewhere too.
type patterns struct {
	phrases map[string]int // how often each short expression or statement occurs
	clauses []*node        // the different conditions, and parts of them
	actions []*node        // the different simple statements
	keys    [][]string     // the different names, alone or in pairs, by which cells are found
	numbers []int

	lookups  []*node            // the different cells of tables
	fields   []*node            // the different fields of objects
	formulas []*node            // the different short sums and products
	codes    map[string][]*node // the constants that each holder is given or compared with
	lowered  map[string]bool    // the holders from which something is taken

	space string // what the author puts around + and -
}

// squeeze drops the blanks of a text, so that two spellings compare as equal.
func squeeze(text string) string { return strings.ReplaceAll(text, " ", "") }

func isShort(n *node) bool { return n.End-n.Start <= longestPhrase }

func (p *proposer) phrase(n *node) string {
	if n == nil || !isShort(n) {
		return ""
	}
	return squeeze(p.Text(n))
}

func (p *proposer) findPatterns() {
	p.phrases, p.codes, p.lowered = map[string]int{}, map[string][]*node{}, map[string]bool{}
	seen, spaced := map[string]bool{}, 0
	isNew := func(sort, text string, count int) bool {
		known := seen[sort+text]
		seen[sort+text] = true
		return !known && text != "" && count < mostPatterns
	}
	for n := range p.Root.All() {
		phrase := p.phrase(n)
		if phrase == "" || n.Is(syntax.Block) || n.Is(syntax.Simple) && p.isPython() { // these repeat a child's text
			phrase = ""
		} else {
			p.phrases[phrase]++
		}
		if isSign(n, "+ -") && n.Is(syntax.Binary) {
			spaced += min(n.At-n.Left.End, 1)*2 - 1
		}
		if isClause(n) && !n.Is(syntax.Constant, syntax.Paren) && !isNot(n) && isPure(n) && isNew("clause", phrase, len(p.clauses)) {
			p.clauses = append(p.clauses, n)
		}
		if n.Is(syntax.Simple) && p.runs(n) && !p.isFrozen(n) && !mentions(n, readers+" "+printers) && isNew("action", p.phrase(n), len(p.actions)) {
			p.actions = append(p.actions, n)
		}
		if key := p.keyAt(n); key != nil && isNew("key", strings.Join(key, " "), len(p.keys)) {
			p.keys = append(p.keys, key)
		}
		if phrase != "" && isLookup(n) && isNew("lookup", phrase, len(p.lookups)) {
			p.lookups = append(p.lookups, n)
		}
		if n.Is(syntax.Member) && !isLeft(n, syntax.Call) && (n.IsWritten() || p.field(n) != nil) && isNew("field", p.typeOf(n.Left)+" "+n.Text, len(p.fields)) {
			p.fields = append(p.fields, n)
		}
		if p.isFormula(n) && isNew("formula", phrase, len(p.formulas)) {
			p.formulas = append(p.formulas, n)
		}
		if p.noteCodes(n); isSign(n, "-= --") {
			p.lowered[holder(cmp.Or(n.Left, n.Value))] = true
		}
		if value, ok := literal(n); ok && isNew("number", strconv.Itoa(value), len(p.numbers)) {
			p.numbers = append(p.numbers, value)
		}
	}
	if spaced >= 0 {
		p.space = " "
	}
}

// isClause reports whether an expression is a condition, or an operand of one's logic.
func isClause(n *node) bool {
	up := n.Parent
	return up != nil && (up.Cond == n && !up.Is(syntax.For, syntax.Other) || isLogic(up) || isNot(up) || up.Is(syntax.Paren) && isClause(up))
}

// isPure reports whether an expression seems to change nothing.
func isPure(n *node) bool {
	return !mentions(n, readers+" "+takers) && !has(n, (*node).IsWritten)
}

// keyAt returns the names that n has as its subscripts, or as two like items of its list.
func (p *proposer) keyAt(n *node) []string {
	isCoordinate := func(m *node) bool {
		return m.Is(syntax.Name, syntax.Declarator) && m.Variable != nil && p.typeOf(m) == intType
	}
	if n.Is(syntax.Index) && isCoordinate(n.Right) {
		if n.Left.Is(syntax.Index) && isCoordinate(n.Left.Right) {
			return []string{n.Left.Right.Text, n.Right.Text}
		} else if !n.Left.Is(syntax.Index) && (!isLeft(n, syntax.Index) || !isCoordinate(n.Parent.Right)) {
			return []string{n.Right.Text}
		}
	}
	for i := 1; i < len(n.List); i++ {
		if a, b := n.List[i-1], n.List[i]; isCoordinate(a) && isCoordinate(b) && areAxes(a.Text, b.Text) {
			return []string{a.Text, b.Text}
		}
	}
	return nil
}

// keysOf returns the program's keys that are made of some variables.
func (p *proposer) keysOf(subjects []*variable) (keys [][]string) {
	const most = 6
	isSubject := func(name string) bool {
		return slices.ContainsFunc(subjects, func(v *variable) bool { return v.Name == name })
	}
	for _, key := range p.keys {
		if len(keys) < most && isSubject(key[0]) && isSubject(key[len(key)-1]) {
			keys = append(keys, key)
		}
	}
	return keys
}

// rekeyed returns the text of a pattern with another key in the place of its own, if that makes sense in a scope.
func (p *proposer) rekeyed(pattern *node, key []string, to *scope) (renamed map[string]string, ok bool) {
	var own []string
	has(pattern, func(n *node) bool { own = p.keyAt(n); return own != nil })
	if len(own) != len(key) || slices.Equal(own, key) {
		return nil, false
	}
	renamed = map[string]string{own[0]: key[0], own[len(own)-1]: key[len(key)-1]}
	return renamed, p.carries(pattern, to, renamed)
}

// renaming returns the changes that give the names in n other names.
func renaming(n *node, renamed map[string]string) (changes []Change) {
	for m := range n.All() {
		if name := renamed[m.Text]; m.Is(syntax.Name) && name != "" {
			changes = append(changes, Change{m.Start, m.End, name})
		}
	}
	return changes
}

func (p *program) textWith(n *node, changes ...Change) string {
	slices.SortFunc(changes, inOrder)
	return splice(p.Source, n.Start, n.End, changes...)
}

// familiarity compares the expression around a change, before and after it, with the rest of the program.
func (p *proposer) familiarity(c part) sign {
	around := c.node
	if c.Start == around.Start && c.End == around.End || around.Is(syntax.Member) {
		around = path(around).Parent
		if isSubscript(c.node) {
			around, _ = element(c.node.Parent)
		}
	}
	if around == nil || !isShort(around) || c.Start < around.Start || c.End > around.End {
		return 0
	}
	return familiar.when(p.phrases[squeeze(p.textWith(around, c.Change))] > 0) | repeated.when(p.phrases[p.phrase(around)] > 1)
}

// areAxes reports whether two names differ only as a row's does from its column's, like nx and ny.
func areAxes(a, b string) bool {
	row, column := difference(strings.ToLower(a), strings.ToLower(b))
	return among(row+"/"+column, "x/y y/x r/c i/j row/col")
}

// difference returns what is left of two texts without the start and the end that they share.
func difference(a, b string) (string, string) {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

// areAlike reports whether two names are easily taken for each other.
func areAlike(a, b string) bool {
	x, y := difference(a, b)
	if len(a) == 1 && len(b) == 1 {
		return strings.EqualFold(a, b) || among(strings.ToLower(min(a, b)+max(a, b)), "mn ij jk xy cr hw ab")
	}
	shared := len(a) - len(x)
	return shared > 0 && (x == "" || y == "" || max(len(x), len(y)) <= shared)
}
