package mend

import (
	"context"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/runner"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
)

// probes is how many failing cases an edit may get wrong before it has mended one. Nearly all edits end there.
const probes = 2

// try runs an edit on the cases that it has not met, for as long as it shows promise, and returns what that cost.
func (s *search) try(ctx context.Context, c *Credit) (cost time.Duration, err error) {
	meet := func(on *trial.Case) (o trial.Outcome) {
		if _, met := c.right[on]; met || err != nil {
			return o
		}
		if o = on.Original; affects(c.Edit, on) {
			o, err = s.Lab.Try(ctx, c.variant, on)
			cost += o.Cost
		}
		c.note(on, o.Right)
		return o
	}
	reached := affected(c.Edit, s.failing)
	for _, on := range reached[:min(len(reached), probes)] {
		// An edit that makes an ordinary run crash or run on is no part of a fix. Runs that do not end cost too much to try two.
		if o := meet(on); o.Right || o.Ending == runner.Cut && cost > 0 || o.Ending != runner.Exit && o.Ending != on.Original.Ending {
			break
		}
	}
	for i := 0; c.Mended > 0 && !c.isHopeless() && i < max(len(s.failing), len(s.passing)); i++ {
		if c.outdone = c.isOutdone(s.agenda.promise[c.Line]); c.outdone {
			break
		}
		if i < len(s.passing) {
			meet(s.passing[i])
		}
		if i < len(s.failing) {
			meet(s.failing[i])
		}
	}
	return cost, err
}

func (c *Credit) note(on *trial.Case, right bool) {
	if c.right == nil {
		c.right = map[*trial.Case]bool{}
	}
	c.right[on] = right
	tried, good := &c.Failing, &c.Mended
	if on.Original.Right {
		tried, good = &c.Passing, &c.Kept
	}
	if *tried++; right {
		*good++
	}
}

// isHopeless reports whether an edit breaks too many cases to be worth anything.
func (c *Credit) isHopeless() bool {
	broken := c.Passing - c.Kept
	return broken >= 2 && 4*broken > c.Passing
}

// isOutdone reports whether an edit is no fix, and seems to do little better than one on its line that has some worth.
func (c *Credit) isOutdone(worth float64) bool {
	const leastFailing, leastWorth, margin = 4, 0.05, 0.1
	return !c.passesAll() && c.Failing >= leastFailing && worth >= leastWorth && c.Worth() < worth+margin
}
