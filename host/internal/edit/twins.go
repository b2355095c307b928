package edit

import (
	"math"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// offerTwins makes one edit of like edits, since a line is often copied with its slip.
// They are alike if they make the same difference, as sx to ex and sy to ey do.
func (p *proposer) offerTwins() {
	type likeness struct{ operator, from, to, around string }
	var order []likeness
	groups := map[likeness][]*Edit{}
	join := func(l likeness, e *Edit) {
		if groups[l] == nil {
			order = append(order, l)
		}
		groups[l] = append(groups[l], e)
	}
	for _, e := range p.edits {
		if c := e.parts[0]; len(e.parts) == 1 && c.side == within && !e.Alone && e.Prior*twinsPrior >= leastPrior {
			from, to := difference(p.Source[c.Start:c.End], c.Text)
			join(likeness{e.Operator, from, to, ""}, e)
			join(likeness{e.Operator, p.Source[c.Start:c.End] + " " + p.phrase(c.node.Right), c.Text, ""}, e)
			around := c.node
			if c.Start == around.Start && c.End == around.End && !around.Is(syntax.Binary) {
				around = around.Parent
			}
			if phrase := p.phrase(around); p.phrases[phrase] > 1 {
				join(likeness{e.Operator, from, to, phrase}, e)
			}
		}
	}
	for _, l := range order {
		edits := groups[l]
		slices.SortFunc(edits, func(a, b *Edit) int { return inOrder(a.Changes[0], b.Changes[0]) })
		if l.around != "" {
			p.offerTogether(edits)
			for i := 2; i <= len(edits); i++ {
				p.offerTogether(edits[i-2 : i])
			}
			continue
		}
		if l.operator == "number" { // a code of the program's own is the same everywhere
			p.offerTogether(edits)
		}
		for _, apart := range []int{0, 2} { // on one line, and on lines that are close
			for from, to := 0, 1; to <= len(edits); to++ {
				if to == len(edits) || edits[to].Line-edits[to-1].Line > apart {
					p.offerTogether(edits[from:to])
					from = to
				}
			}
		}
	}
}

func (p *proposer) offerTogether(edits []*Edit) {
	const most = 8
	if len(edits) < 2 || len(edits) > most || len(p.edits) > mostOffers {
		return
	}
	twins := &Edit{Operator: twinsName, Prior: math.Inf(1)}
	for _, e := range edits {
		twins.parts, twins.Prior = append(twins.parts, e.parts[0]), min(twins.Prior, e.Prior*twinsPrior)
	}
	p.keep(twins)
}
