package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// isMovable reports whether a statement can go, and leave a program that still compiles.
func (p *proposer) isMovable(s *node) bool {
	endsFunction := leaves(s) && owner(s).Is(syntax.Function, syntax.Lambda)
	return p.runs(s) && s.End-s.Start <= longestMoved && !endsFunction && !mentions(s, readers)
}

func removeStatement(p *proposer, s *node) {
	if s.IsLoop() && len(statements(s.Body)) == 1 { // to remove that one statement is plainer
		return
	}
	if p.isMovable(s) && (s.Body == nil || len(statements(s.Body)) <= 2 && isShort(s)) {
		p.offer(usual.when(isJump(s) || isGuard(s))|printing.when(mentions(s, printers)), p.remove(s))
	}
}

// repeatBranch repeats a branch for as long as its condition holds, if the branch changes what that reads.
func repeatBranch(p *proposer, s *node) {
	changes := func(v *variable) bool { return changesIn(s.Body, v) }
	if p.isMovable(s) && s.Parent.Is(syntax.Block) && s.Else == nil && s.Init == nil && !has(s.Body, isJump) && slices.ContainsFunc(variablesIn(s.Cond), changes) {
		p.offer(0, p.rewrite(s, "while"+strings.TrimPrefix(p.code(s), "if")))
	}
}

// mayLeaveLoop reports whether a break beside s would end a loop.
func mayLeaveLoop(s *node) bool { return loopAround(s) != nil && s.Within(syntax.Switch) == nil }

// jumpsAt returns the statements that may leave the body in which s stands.
func (p *proposer) jumpsAt(s *node) (jumps []string) {
	if mayLeaveLoop(s) {
		jumps = append(jumps, "break"+p.end, "continue"+p.end)
	}
	if f := function(s); f.Is(syntax.Function) && (p.isPython() || p.typeOf(f.Type) == "void") {
		jumps = append(jumps, "return"+p.end)
	}
	return jumps
}

func otherJump(p *proposer, s *node) {
	if p.runs(s) && s.Value == nil {
		for _, jump := range p.jumpsAt(s) {
			p.offer(0, p.rewrite(s, jump))
		}
	}
}

// addJump leaves a loop or a function at the end of a branch.
func addJump(p *proposer, s *node) {
	for _, gap := range slices.Concat(p.gapsIn(s.Body), p.gapsIn(s.Else)) {
		for _, jump := range p.jumpsAt(s) {
			isLast := sibling(s, 1) == nil && owner(s).IsLoop()
			if gap.side == after && (!isLast || !strings.HasPrefix(jump, "continue")) {
				p.offer(usual.when(strings.HasPrefix(jump, "break")), p.insert(gap, jump))
			}
		}
	}
}

func (p *proposer) offerMove(signs sign, s *node, to place) {
	isSamePlace := to.node == s || to.previous() == s
	if !isSamePlace && p.carries(s, p.scopeIn(to), nil) && (!leaves(s) || to.side == after) {
		p.offer(signs, p.remove(s), p.insert(to, p.code(s)))
	}
}

// moveStatement moves one within its block, past something with which it has to do.
func moveStatement(p *proposer, s *node) {
	const farthest = 4
	if !p.isMovable(s) || isJump(s) {
		return
	}
	own := variablesIn(s)
	matters := func(other *node) bool {
		return has(other, func(n *node) bool { return isJump(n) || n.Is(syntax.Call) }) || has(s, isJump) || called(s.Value) != "" ||
			slices.ContainsFunc(own, func(v *variable) bool { return changesIn(other, v) || changesIn(s, v) && uses(other, v) })
	}
	for places := -farthest; places <= farthest; places++ {
		other := sibling(s, places)
		if other == nil || other == s || !p.runs(other) || other.Is(syntax.Function, syntax.Import) || !matters(other) {
			continue
		}
		if places < 0 && len(p.gapsAt(other)) > 0 {
			p.offerMove(nearby.when(places == -1), s, place{other, before})
		} else if places > 0 && !leaves(other) && (places > 1 || !p.isMovable(other) || other.Is(syntax.Declaration)) {
			p.offerMove(nearby.when(places == 1), s, place{other, after})
		}
	}
}

// reindent moves a statement out of the body that it starts or ends, or into its neighbour's.
func reindent(p *proposer, s *node) {
	if !p.isMovable(s) || !s.Parent.Is(syntax.Block) {
		return
	}
	outer := owner(s)
	for outer.Is(syntax.If) && outer.Parent.Else == outer {
		outer = outer.Parent
	}
	if (outer.Is(syntax.If) || outer.IsLoop()) && p.runs(outer) && outer.Parent.Is(syntax.Block) && len(s.Parent.List) > 1 {
		if sibling(s, 1) == nil {
			p.offerMove(usual, s, place{outer, after})
		}
		if sibling(s, -1) == nil || isSign(s.Value, "=") {
			p.offerMove(0, s, place{outer, before})
		}
	}
	if previous := sibling(s, -1); previous.Is(syntax.If) || previous.IsLoop() {
		if gaps := p.gapsIn(cmp.Or(previous.Else, previous.Body)); len(gaps) > 0 && gaps[len(gaps)-1].side == after {
			p.offerMove(usual, s, gaps[len(gaps)-1])
		}
	}
	for places := 1; places <= 3; places++ {
		if next := sibling(s, places); next.IsLoop() || next.Is(syntax.If) && places == 1 {
			if gaps := p.gapsIn(next.Body); len(gaps) > 0 {
				p.offerMove(0, s, gaps[0])
			}
		}
	}
}

// swapLoops exchanges the heads of two nested loops, which changes the cell that wins a tie.
func swapLoops(p *proposer, outer *node) {
	body := statements(outer.Body)
	if len(body) != 1 || body[0].Kind != outer.Kind || len(head(outer)) == 0 || len(head(body[0])) == 0 {
		return
	}
	a, b := head(outer), head(body[0])
	if slices.ContainsFunc(variablesIn(outer.Left, outer.Post), func(v *variable) bool { return slices.Contains(variablesIn(b...), v) }) {
		return
	}
	first, second := Change{Start: a[0].Start, End: a[len(a)-1].End}, Change{Start: b[0].Start, End: b[len(b)-1].End}
	first.Text, second.Text = p.Source[second.Start:second.End], p.Source[first.Start:first.End]
	compares := has(outer.Body, func(n *node) bool { return isSign(n, "< >") && n.Statement().Is(syntax.If) || n.Is(syntax.Return) })
	p.offer(usual.when(compares), part{Change: first, place: place{outer, within}}, part{Change: second, place: place{outer, within}})
}

// shiftLoop counts from 1 to n where a loop counts from 0 to n-1, or the other way round.
func shiftLoop(p *proposer, n *node) {
	switch plusOne := p.space + "+" + p.space + "1"; {
	case called(n) == "range" && len(n.List) == 1:
		p.offer(usual, replace(n.List[0], "1,"+p.space+p.Text(n.List[0])+plusOne))
		p.offer(0, replace(n.List[0], "1,"+p.space+p.Text(n.List[0])))
	case called(n) == "range" && len(n.List) == 2 && n.List[0].Text == "1" && isSign(n.List[1], "+") && n.List[1].Right.Is(syntax.Number):
		p.offer(usual, replace(n, "range("+p.Text(n.List[1].Left)+")"))
	case n.Is(syntax.For) && startOf(n) != nil && isSign(n.Cond, "< <=") && among(startOf(n).Text+n.Cond.Text, "0< 1<="):
		p.offer(usual, replace(startOf(n), map[string]string{"0": "1", "1": "0"}[startOf(n).Text]), respell(n.Cond, boundaries[n.Cond.Text]))
	}
}

// startOf returns the first value of the one counter that a loop declares, or nil.
func startOf(loop *node) *node {
	if !loop.Init.Is(syntax.Declaration) || len(loop.Init.List) != 1 {
		return nil
	}
	return loop.Init.List[0].Value
}
