package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// neighbours returns the heads of the statements on both sides of a gap, or of the one whose body it starts.
func neighbours(gap place) []*node {
	previous := cmp.Or(gap.previous(), owner(gap.node))
	if previous.Parent == nil || gap.side == after {
		return head(gap.node)
	}
	return append(head(previous), head(gap.node)...)
}

// repeatStatement copies a statement to where it may be missing, if need be with the subscripts that are used there.
func repeatStatement(p *proposer, s *node) {
	for _, gap := range p.gapsAt(s) {
		in, around := p.scopeIn(gap), variablesIn(neighbours(gap)...)
		keys, previous := p.keysOf(around), p.phrase(gap.previous())
		isAround := func(n *node) bool { return n.Is(syntax.Name) && slices.Contains(around, in.byName[n.Text]) }
		isStranger := func(n *node) bool {
			return n.Is(syntax.Name) && n.Variable != nil && isScalar(p.typeOf(n)) && n.Variable.IsData() && !isAround(n)
		}
		for _, action := range p.actions {
			offer := func(signs sign, code string) {
				if phrase := squeeze(code); phrase != previous && phrase != p.phrase(s) {
					p.offer(signs|edge.when(gap.isEdge())|nearby.when(function(action) == function(s)), p.insert(gap, code))
				}
			}
			follows := previous != "" && previous == p.phrase(sibling(action, -1)) || gap.side == before && p.phrase(s) != "" && p.phrase(s) == p.phrase(sibling(action, 1))
			if action.Parent != s.Parent && (follows || has(action, isAround) && !has(action, isStranger)) && p.carries(action, in, nil) {
				offer(borrowed|familiar.when(follows), p.code(action))
			}
			for _, key := range keys {
				if isMark(action) {
					if renamed, ok := p.rekeyed(action, key, in); ok {
						offer(0, p.textWith(action, renaming(action, renamed)...))
					}
				}
			}
		}
	}
}

// isMark reports whether a statement sets a cell to a constant, or adds to a collection.
func isMark(s *node) bool {
	if isSign(s.Value, "=") && s.Value.Left.Is(syntax.Index) {
		_, isNumber := literal(s.Value.Right)
		return isNumber || s.Value.Right.Is(syntax.Constant)
	}
	return among(called(s.Value), "add append insert")
}

// addMark sets a cell that a branch has tested, as a search marks it as seen.
func addMark(p *proposer, s *node) {
	gaps, past := p.gapsIn(s.Body), p.gapsAt(cmp.Or(sibling(s, 1), s))
	if sibling(s, 1) == nil { // the gap before s does not count
		past = slices.DeleteFunc(past, func(gap place) bool { return gap.side != after })
	} else if isGuard(s) {
		gaps, past = past, nil
	}
	gaps = slices.Concat(gaps[:min(1, len(gaps))], past[:min(1, len(past))])
	loop := loopAround(s)
	for n := range s.Cond.All() {
		cell, depth := element(n)
		if !n.Is(syntax.Name) || depth == 0 || n.Variable == nil || !isShort(cell) || !p.mayChange(n.Variable, n, false) {
			continue
		}
		for _, mark := range map[string][]string{boolType: {p.yes, p.no}, intType: {"1", "0"}}[p.typeOf(cell)] {
			unmarked := !changesIn(cmp.Or(loop, function(s), p.Root), n.Variable)
			for i, gap := range gaps {
				p.offer(unused.when(unmarked)|usual.when(mark == p.yes && i == 0), p.insert(gap, p.Text(cell)+" = "+mark+p.end))
			}
		}
	}
}

// addReset gives a variable its first value again, at an end of a loop or a function that changes it.
func addReset(p *proposer, n *node) {
	gaps := p.gapsIn(n.Body)
	if len(gaps) == 0 || n.Text == "main" {
		return
	}
	for _, gap := range []place{gaps[0], gaps[len(gaps)-1]} {
		in := p.scopeIn(gap)
		for _, v := range in.all {
			if !v.IsData() || n.Holds(v.Declared) || isLoopCounter(v) || !changesIn(n.Body, v) {
				continue
			}
			resets := func(use *node) bool {
				return use.Statement().Parent == n.Body && (valueAt(use) != nil || method(use) == "clear")
			}
			if code := p.reset(v, in); code != "" && !slices.ContainsFunc(v.Uses, resets) {
				p.offer(usual.when(gap == gaps[0])|nearby.when(loopAround(n) == nil), p.insert(gap, code+p.end))
			}
		}
	}
}

// reset returns the statement that starts a variable afresh, or nothing.
func (p *proposer) reset(v *variable, in *scope) string {
	t, start := p.typeOf(v.Declared), firstValue(v)
	switch {
	case !p.mayChange(v, in.at, true):
	case p.clear != "" && len(v.Declared.List) > 0 && !v.Scope.Is(syntax.Function):
		if isScalar(strings.TrimRight(t, "[]")) && (mentions(p.Root, "memset") || strings.Contains(p.Source, "bits/stdc++")) {
			return fmt.Sprintf(p.clear, v.Name)
		}
	case start != nil && isShort(start) && isPure(start) && !p.isInitialiser(start) && !v.Scope.Is(syntax.Other):
		if p.carries(start, in, nil) {
			return v.Name + " = " + p.Text(start)
		}
	case strings.HasSuffix(t, ">") && !strings.Contains(t, "queue<") && !strings.HasPrefix(t, "stack<") && !strings.HasPrefix(t, "pair<"):
		return v.Name + ".clear()"
	case isNumeric(t) && start == nil && !p.isPython() && !v.Scope.Is(syntax.Function):
		return v.Name + " = 0"
	}
	return ""
}

// addCall calls a function that nothing calls, among the calls of the others, with arguments named as its parameters are.
func addCall(p *proposer, f *node) {
	if f.Variable == nil || len(f.Variable.Uses) > 0 || f.Body == nil || f.Text == "main" || f.Type == nil && !p.isPython() || mentions(f, printers) {
		return
	}
	var names []string
	for _, parameter := range f.List {
		names = append(names, parameter.Text)
	}
	for _, s := range p.nodes[syntax.Simple] {
		if f.Holds(s) || !p.runs(s) || !has(s, func(n *node) bool { return called(n) != "" && n.Left.Variable != nil }) {
			continue
		}
		for _, gap := range []place{{s, before}, {s, after}} {
			in := p.scopeIn(gap)
			lacks := func(d *node) bool {
				return in.byName[d.Text] == nil || !p.agree(p.typeOf(in.byName[d.Text].Declared), p.typeOf(d))
			}
			if in.byName[f.Text] == f.Variable && !slices.ContainsFunc(f.List, lacks) {
				p.offer(0, p.insert(gap, f.Text+"("+strings.Join(names, ", ")+")"+p.end))
			}
		}
	}
}

// addProgress offers what a loop needs to get anywhere: it takes from its queue, or steps a number that it tests.
func addProgress(p *proposer, loop *node) {
	var codes []string
	if queue := p.awaited(loop); queue != nil && !mayShrink(queue, loop) {
		for _, take := range p.takers {
			codes = append(codes, queue.Name+"."+take+"()")
		}
	}
	for _, v := range variablesIn(loop.Cond) {
		if isInteger(p.typeOf(v.Declared)) && !changesIn(loop, v) && p.mayChange(v, loop, true) && p.isStuck(loop) {
			codes = append(codes, v.Name+" += 1", v.Name+" -= 1")
		}
	}
	for _, gap := range p.gapsIn(loop.Body) {
		for _, code := range codes {
			p.offer(edge.when(gap.isEdge()), p.insert(gap, code+p.end))
		}
	}
}

// addPrint prints a result that the program works out and never uses.
func addPrint(p *proposer, body *node) {
	for _, s := range body.List {
		if v := s.Value; p.isPython() && s.Is(syntax.Simple) && (v.Is(syntax.Index, syntax.Binary, syntax.Name) || among(called(v), "int len min max sum abs")) {
			p.offer(usual|unused, replace(v, fmt.Sprintf(p.print, p.Text(v))))
		}
	}
	gaps := p.gapsIn(body)
	if len(gaps) == 0 || body != p.Root && body.Parent.Text != "main" {
		return
	}
	gap, silent := gaps[len(gaps)-1], !mentions(p.Root, printers)
	for _, v := range p.scopeIn(gap).all {
		isUsed := slices.ContainsFunc(v.Uses, func(use *node) bool { return !isStoredTo(use) && !changesIn(use.Statement(), v) })
		if v.IsData() && isInteger(p.typeOf(v.Declared)) && !isLoopCounter(v) && (silent || !isUsed && !isSteady(v)) {
			p.offer(unused.when(!isUsed), p.insert(gap, fmt.Sprintf(p.print, v.Name)+p.end))
		}
	}
}

// addReturn returns a value where a function of Python that has one elsewhere runs off its end.
func addReturn(p *proposer, f *node) {
	gaps := p.gapsIn(f.Body)
	if !p.isPython() || len(gaps) == 0 || leaves(f.Body) {
		return
	}
	for n := range f.All() {
		if n.Is(syntax.Return) && n.Value != nil && function(n) == f {
			first := n.Value
			if first.Is(syntax.Collection) && len(first.List) > 0 {
				first = first.List[0]
			}
			for _, value := range map[string][]string{boolType: {p.no, p.yes}, intType: {"0", "-1", p.infinity}}[p.typeOf(first)] {
				p.offer(0, p.insert(gaps[len(gaps)-1], "return "+p.textWith(n.Value, Change{first.Start, first.End, value})))
			}
		}
	}
}
