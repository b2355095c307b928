package edit

import (
	"cmp"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// These bound the work on a huge or odd source.
const (
	longestSource = 256 << 10
	mostTokens    = 16_000
	mostVariables = 1000
	mostUses      = 500 // of one variable
	mostOffers    = 250_000
	mostPatterns  = 150 // of each sort that edits borrow from elsewhere in the program
	longestPhrase = 160 // in bytes, of what is borrowed or compared
	longestMoved  = 2000
)

func isTooLarge(f *syntax.File) bool {
	return len(f.Source) > longestSource || len(f.Tokens) > mostTokens || len(f.Variables) > mostVariables ||
		slices.ContainsFunc(f.Variables, func(v *variable) bool { return len(v.Uses) > mostUses })
}

// Propose returns small edits to a source, those of the highest prior first, by all operators
// but those named. A source that is many times longer than a solution gets none.
func Propose(f *syntax.File, without ...string) []Edit {
	if isTooLarge(f) {
		return nil
	}
	p := newProposer(f)
	for _, p.operator = range operators {
		if slices.Contains(without, p.operator.name) {
			continue
		}
		for _, kind := range p.operator.kinds {
			for _, n := range p.nodes[kind] {
				if p.offers < mostOffers {
					p.operator.offer(p, n)
				}
			}
		}
	}
	if !slices.Contains(without, twinsName) {
		p.offerTwins()
	}
	slices.SortStableFunc(p.edits, func(a, b *Edit) int { return cmp.Compare(b.Prior, a.Prior) })
	edits := make([]Edit, len(p.edits))
	for i, e := range p.edits {
		edits[i] = *e
		edits[i].Prior = min(e.Prior, 1)
	}
	return edits
}

// A proposer collects the edits to one program.
type proposer struct {
	*program
	patterns
	nodes    map[syntax.Kind][]*node // those that may be edited
	spots    map[place]*node
	operator operator // the one at work

	edits  []*Edit
	known  map[[2]Change]*Edit // by the first and the last change
	offers int
}

func newProposer(f *syntax.File) *proposer {
	p := &proposer{program: newProgram(f), nodes: map[syntax.Kind][]*node{}, spots: map[place]*node{}, known: map[[2]Change]*Edit{}}
	p.collect(f.Root)
	p.findPatterns()
	return p
}

func (p *proposer) collect(n *node) {
	p.nodes[n.Kind] = append(p.nodes[n.Kind], n)
	for _, c := range n.Children() {
		if !p.isFrozen(c) {
			p.collect(c)
		}
	}
}

// isFrozen reports whether no edit is made in a node, since it would be no plain one, or hardly compile.
func (p *proposer) isFrozen(n *node) bool {
	switch up := n.Parent; {
	case n.Is(syntax.Type, syntax.Import), n == up.Type, n.Is(syntax.Macro) && (n.List != nil || n.Value == nil):
		return true
	case n.Is(syntax.Simple, syntax.Declaration) && mentions(n, openers): // a path must stay as it is spelled
		return true
	case up.Is(syntax.Function, syntax.Lambda, syntax.Class, syntax.Case):
		return n != up.Body || up.Has("enum") || up.Has("constexpr")
	case up.Is(syntax.Other):
		return !n.IsStatement()
	case n.Is(syntax.Switch):
		return !p.runs(n)
	case isSign(up, "** <<") && up.Is(syntax.Binary) && isInteger(p.typeOf(up.Left)): // a power soon grows beyond any machine
		return n == up.Right || n.Is(syntax.Number)
	case n.Is(syntax.Simple):
		target := n.Value.Left
		if target.Is(syntax.Member) && p.Language == syntax.Java && p.field(target) != nil {
			return p.isFinal(p.field(target))
		}
		return among(called(n.Value), "this super sync_with_stdio") || called(n.Value) == "tie" && target.Is(syntax.Member) ||
			target.Is(syntax.Name) && target.IsWritten() && target.Variable != nil && p.isFinal(target.Variable)
	}
	return false
}

// scopeIn returns that of a gap.
func (p *proposer) scopeIn(gap place) *scope {
	if p.spots[gap] == nil {
		at := gap.node.Start
		if gap.side == after {
			at = gap.node.End
		}
		p.spots[gap] = &node{Kind: syntax.Simple, Start: at, End: at, Line: gap.node.Line, Parent: gap.node.Parent}
	}
	return p.scopeAt(p.spots[gap])
}

// offer proposes an edit by the operator at work. The first part is where a person would look.
func (p *proposer) offer(signs sign, parts ...part) {
	p.offers++
	if len(parts) == 0 || slices.ContainsFunc(parts, func(c part) bool { return c.node == nil }) {
		return
	}
	if len(parts) == 1 && parts[0].side == within {
		signs |= p.familiarity(parts[0])
	}
	p.keep(&Edit{Operator: p.operator.name, Prior: p.operator.prior * signs.factor(), signs: signs, parts: parts})
}

// keep completes an edit, and drops it if it is unlikely, does nothing, or has changes that overlap.
// Of two edits that are the same, the likelier stays.
func (p *proposer) keep(e *Edit) {
	if e.Prior < leastPrior {
		return
	}
	for _, c := range e.parts {
		if p.Source[c.Start:c.End] != c.Text {
			e.Changes = append(e.Changes, c.Change)
		}
	}
	slices.SortFunc(e.Changes, inOrder)
	for i := 1; i < len(e.Changes); i++ {
		if e.Changes[i-1].End > e.Changes[i].Start {
			return
		}
	}
	if e.Changes == nil || !p.describe(e) {
		return
	}
	key := [2]Change{e.Changes[0], e.Changes[len(e.Changes)-1]}
	if same := p.known[key]; same == nil || !slices.Equal(same.Changes, e.Changes) {
		p.known[key], p.edits = e, append(p.edits, e)
	} else if same.Prior < e.Prior {
		*same = *e
	}
}

func inOrder(a, b Change) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }

// describe works out what an edit's parts imply, and reports whether it can be tried at a fair price.
func (p *proposer) describe(e *Edit) bool {
	first := e.parts[0]
	e.Line, e.Reach, e.Idea = first.node.Line, p.reach(first.node), cmp.Or(first.test, first.code, first.Text)
	switch {
	case first.side == within:
		e.Line = p.Line(first.Start)
	case first.side != instead:
		if e.Kind = Added; first.side == after && first.node.Body == nil {
			e.Line = p.LastLine(first.node)
		} else if first.side == after {
			e.Line = p.lastStatement(first.node).Line
		}
	case first.code == p.nothing && len(e.parts) == 1:
		e.Kind = Removed
	case first.code == p.nothing:
		e.Kind = Moved
	}
	for _, c := range e.parts {
		reach := p.reach(c.node)
		if e.Alone = e.Alone || p.siteOf(c.place).node == nil; e.Alone || reach.First == 0 || e.Reach.First == 0 {
			e.Reach = Lines{}
		} else {
			e.Reach = Lines{min(e.Reach.First, reach.First), max(e.Reach.Last, reach.Last)}
		}
	}
	return !e.Alone || among(e.Operator, worthABuild)
}

// lastStatement returns the last in the text of s that has no body.
func (p *proposer) lastStatement(s *node) *node {
	for {
		body := statements(cmp.Or(s.Else, s.Body))
		if len(body) == 0 {
			return s
		}
		s = body[len(body)-1]
	}
}
