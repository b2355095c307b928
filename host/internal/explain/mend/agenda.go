package mend

import (
	"cmp"
	"math"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/edit"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
)

// An agenda holds the edits that are still to be tried. There are far more than there is time
// for, so it learns where to look: an edit that mends some inputs brings on the others near it, and those like it.
type agenda struct {
	left      []item
	suspicion map[int]float64
	promise   map[int]float64    // the worth of the best edit so far, by line
	ideas     map[string]float64 // likewise, by idea
}

type item struct {
	*edit.Edit
	order             int     // among the proposals, which breaks ties
	prior, likelihood float64 // before and after the evidence for its line
}

// newAgenda leaves out the edits that no failing case reaches.
func newAgenda(edits []edit.Edit, failing []*trial.Case, suspicion map[int]float64) *agenda {
	a := &agenda{suspicion: suspicion, promise: map[int]float64{}, ideas: map[string]float64{}}
	shares := map[edit.Lines]float64{}
	for i := range edits {
		e := &edits[i]
		share, known := shares[e.Reach]
		if !known {
			share = float64(len(affected(*e, failing))) / float64(len(failing))
			shares[e.Reach] = share
		}
		if share > 0 {
			a.left = append(a.left, item{Edit: e, order: i, prior: e.Prior * share * share})
		}
	}
	return a
}

func affects(e edit.Edit, c *trial.Case) bool {
	return c.Lines == nil || e.Reach == edit.Lines{} || c.Reaches(e.Reach.First, e.Reach.Last)
}

func affected(e edit.Edit, cases []*trial.Case) []*trial.Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c *trial.Case) bool { return !affects(e, c) })
}

func (a *agenda) learn(c Credit) {
	a.promise[c.Line] = max(a.promise[c.Line], c.Worth())
	a.ideas[c.Idea] = max(a.ideas[c.Idea], c.Worth())
}

// take removes and returns the likeliest edits.
func (a *agenda) take(count int) (edits []edit.Edit) {
	const perIdea = 30
	odds := map[int]float64{}
	for i, it := range a.left {
		if odds[it.Line] == 0 {
			odds[it.Line] = a.odds(it.Line)
		}
		a.left[i].likelihood = it.prior * odds[it.Line] * (1 + perIdea*a.ideas[it.Idea])
	}
	slices.SortFunc(a.left, func(x, y item) int { return cmp.Or(cmp.Compare(y.likelihood, x.likelihood), x.order-y.order) })
	count = min(count, len(a.left))
	for _, it := range a.left[:count] {
		edits = append(edits, *it.Edit)
	}
	a.left = a.left[count:]
	return edits
}

// odds says how much likelier a line is to be at fault than one with no evidence.
// Evidence often falls on where a fault shows, so it counts for the lines around too.
func (a *agenda) odds(line int) float64 {
	const around, perSuspicion, perPromise = 3, 4, 20
	var suspicion, promise float64
	for away := -around; away <= around; away++ {
		distance := 1 + math.Abs(float64(away))
		suspicion = max(suspicion, a.suspicion[line+away]/distance)
		promise = max(promise, math.Sqrt(a.promise[line+away])/distance)
	}
	return 1 + perSuspicion*suspicion + perPromise*promise
}
