package mend

import (
	"cmp"
	"slices"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/trial"
)

// choose returns some of the cases that the program gets right, or wrong. A slow program
// gets a third as many, and the quickest, so that there is time for as many edits.
func choose(cases []*trial.Case, right bool, most int) []*trial.Case {
	const quick = 4 * time.Millisecond
	// An edit that gives one answer to all must not seem good, so cases that repeat an answer come later.
	var chosen, repeats, slow []*trial.Case
	for i, c := range cases {
		switch {
		case c.Original.Right != right:
		case i > 0 && c.Original.Cost > quick:
			slow = append(slow, c)
		case slices.ContainsFunc(chosen, func(other *trial.Case) bool { return other.Result == c.Result }):
			repeats = append(repeats, c)
		default:
			chosen = append(chosen, c)
		}
	}
	slices.SortStableFunc(slow, func(a, b *trial.Case) int {
		return cmp.Compare(min(a.Original.Steps, a.Allowance), min(b.Original.Steps, b.Allowance))
	})
	all := slices.Concat(chosen, repeats, slow)
	return slices.Clip(all[:min(max(len(all)-len(slow), most/3), most, len(all))])
}

// A probing is how a failing case has served as the first that edits meet.
type probing struct{ edits, mendedByChance int }

// changeProbes puts the first failing case last if hopeless edits often mend it, as they do
// when its answer is 0. Each of those costs several runs, and tells nothing.
func (s *search) changeProbes(credits []Credit) {
	const rare = 20 // one edit in so many
	first := s.failing[0]
	if s.probing[first] == nil {
		s.probing[first] = &probing{}
	}
	p := s.probing[first]
	for _, c := range credits {
		if p.edits++; c.right[first] && c.isHopeless() {
			p.mendedByChance++
		}
	}
	if p.mendedByChance*rare > p.edits {
		s.failing = append(s.failing[1:], first)
	}
}
