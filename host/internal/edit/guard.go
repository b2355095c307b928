package edit

import (
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// addClause joins a further test to a condition.
func addClause(p *proposer, n *node) {
	condition := n.Cond
	if condition == nil || condition.Is(syntax.Constant) || condition.End-condition.Start > 2*longestPhrase {
		return
	}
	own := squeeze(p.Text(condition))
	for _, t := range p.tests(p.scopeAt(condition), variablesIn(condition)) {
		if strings.Contains(own, squeeze(t.texts[0])) || strings.Contains(own, squeeze(t.texts[1])) {
			continue
		}
		for _, word := range []string{p.and, p.or} {
			level := p.Language.Precedence(word)
			for i := range t.texts {
				// A test of a cell may need the others to keep it in range. Any other may do that for them.
				first, second := t.operand(i, level), p.operand(condition, level)
				if strings.Contains(first, "[") {
					first, second = second, first
				}
				widens := (word == p.or) != (n.Is(syntax.If) && leaves(n.Body))
				p.offer(t.signs|contrary.when(widens)|likely.when((word == p.or) == (i == 0)), t.in(replace(condition, first+" "+word+" "+second)))
			}
		}
	}
}

// addGuard skips the rest of a round or of a function, or leaves a loop, mostly where a variable has just got its value.
func addGuard(p *proposer, s *node) {
	skip := p.skip(s)
	if skip == "" || isJump(s) {
		return
	}
	for _, gap := range p.gapsAt(s) {
		if gap.side == before && isGuard(s) || gap.side == after && !mayLeaveLoop(s) {
			continue
		}
		source := gap.previous()
		for isGuard(source) {
			source = sibling(source, -1)
		}
		tests := p.tests(p.scopeIn(gap), p.freshAfter(source, owner(s)))
		if gap.side == before {
			p.offerGuards(0, gap, tests, skip)
		}
		if mayLeaveLoop(s) {
			p.offerGuards(leaving, gap, tests, "break"+p.end)
		}
	}
}

// freshAfter returns the variables that a run of assignments has set, or else the head of their body.
func (p *proposer) freshAfter(last, owner *node) (fresh []*variable) {
	const most = 3
	for i := 0; i < most && last.Is(syntax.Simple, syntax.Declaration); i, last = i+1, sibling(last, -1) {
		set := slices.DeleteFunc(variablesIn(last), func(v *variable) bool {
			return !last.Holds(v.Declared) && !slices.ContainsFunc(v.Uses, func(use *node) bool { return last.Holds(use) && isStoredTo(use) })
		})
		if fresh = append(fresh, set...); len(set) == 0 {
			return fresh
		}
	}
	if last.IsLoop() && fresh == nil { // what a search has found
		return slices.DeleteFunc(variablesIn(last), func(v *variable) bool { return !isScalar(p.typeOf(v.Declared)) || !changesIn(last, v) })
	} else if last != nil || owner.Parent == nil {
		return fresh
	}
	if owner.Is(syntax.Function) {
		return append(fresh, variablesIn(owner.List...)...)
	}
	for loop, i := owner, 0; loop.IsLoop() && i < 2; loop, i = loopAround(loop), i+1 {
		fresh = append(fresh, variablesIn(loop.Left, loop.Post)...)
	}
	return fresh
}

// skip returns the statement that would skip what follows s, or nothing.
func (p *proposer) skip(s *node) string {
	f := function(s)
	switch {
	case loopAround(s) != nil:
		return "continue" + p.end
	case !f.Is(syntax.Function) || f.Text == "main":
		return ""
	}
	for n := range f.All() {
		if n.Is(syntax.Return) && n.Value != nil && function(n) == f {
			if _, isNumber := literal(n.Value); isNumber || n.Value.Is(syntax.Constant) {
				return p.Text(n)
			}
		}
	}
	if p.isPython() || p.typeOf(f.Type) == "void" {
		return "return" + p.end
	}
	return ""
}

func (p *proposer) offerGuards(signs sign, gap place, tests []test, jump string) {
	for _, t := range tests {
		for i, text := range t.texts {
			p.offer(signs|t.signs|likely.when(i == 0), t.in(p.insert(gap, p.conditional(gap.node, text, jump))))
		}
	}
}

// addStop ends a loop that calls the program's own functions, once a count that it keeps runs out or the like.
func addStop(p *proposer, loop *node) {
	if loop.Body == nil || loopAround(loop) != nil {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(p.Variables), func(v *variable) bool {
		return !v.IsData() || !isScalar(p.typeOf(v.Declared)) || isSteady(v) || isLoopCounter(v) || function(v.Declared) != nil && !changesIn(loop, v)
	})
	for _, gap := range p.gapsIn(loop.Body) {
		if previous := gap.previous(); previous.IsLoop() || has(previous, func(n *node) bool { return called(n) != "" && n.Left.Variable != nil }) {
			p.offerGuards(0, gap, p.tests(p.scopeIn(gap), kept), "break"+p.end)
		}
	}
}

// addCondition lets a call or a change be made only sometimes.
func addCondition(p *proposer, s *node) {
	declares := func(v *variable) bool { return s.Holds(v.Declared) }
	if !p.runs(s) || !s.Parent.Is(syntax.Block) || !isShort(s) || slices.ContainsFunc(variablesIn(s), declares) || mentions(s, readers+" "+printers) {
		return
	}
	tests := p.tests(p.scopeIn(place{s, before}), variablesIn(s))
	if call := s.Value; among(called(call), "append add") && len(call.List) == 1 && call.Left.Is(syntax.Member) && isPure(call) && !p.isC() {
		present := p.comparison(p.operand(call.List[0], atomLevel), "in", p.Text(call.Left.Left))
		if !p.isPython() {
			present = p.predicate(p.Text(call.Left.Left) + ".contains(" + p.Text(call.List[0]) + ")")
		}
		present.signs = usual
		tests = append(tests, present)
	}
	for _, t := range tests {
		for i, text := range t.texts {
			p.offer(t.signs|likely.when(i == 1), t.in(p.rewrite(s, p.conditional(s, text, p.code(s)))))
		}
	}
}
