package mend

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/edit"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
)

const (
	mostFailing, mostPassing = 12, 30 // cases that an edit meets
	copiesAtOnce             = 2      // whatever the machine, so that it changes no result
	editsAtOnce              = 50     // between two looks at the budget
	mostAlone                = 4      // edits that get a build of their own
	mostTried                = 8000   // since hardly any fix comes later
	mostVetted               = 6
)

// A search is the trial of the single edits of one source.
type search struct {
	Request
	failing, passing []*trial.Case
	budget           time.Duration // what is left of it

	agenda        *agenda
	probing       map[*trial.Case]*probing
	credits       []Credit
	fix           *Credit
	tried, vetted int
}

func newSearch(r Request, budget time.Duration) *search {
	s := &search{Request: r, budget: budget, probing: map[*trial.Case]*probing{}}
	s.failing, s.passing = choose(r.Cases, false, mostFailing), choose(r.Cases, true, mostPassing)
	// The first are the probes. A small one is cheap, and seldom shows two faults at once.
	slices.SortStableFunc(s.failing, func(a, b *trial.Case) int { return a.Tokens - b.Tokens })
	return s
}

func (s *search) run(ctx context.Context) error {
	var err error
	if len(s.failing) > 0 {
		err = s.tryRanked(ctx)
	}
	// No copy fails if the program is only slow, or if its fault is undefined behaviour that copies survive.
	if err == nil && len(s.failing) == 0 && len(s.Cases[0].Checks) > 0 {
		return s.vetAlone(ctx)
	}
	return err
}

func (s *search) tryRanked(ctx context.Context) error {
	defer func() { slices.SortStableFunc(s.credits, byWorth) }()
	var unwoven []edit.Edit
	s.agenda = newAgenda(edit.Propose(s.File, s.Without...), s.failing, s.Suspicion)
	for s.fix == nil && s.budget > 0 && s.tried < mostTried && len(s.failing) > 0 && len(s.agenda.left) > 0 {
		batch := s.agenda.take(copiesAtOnce * s.EditsPerCopy)
		variants, err := s.weave(ctx, batch)
		if err == nil && s.tried == 0 {
			err = s.dropUnsteady(ctx, variants)
		}
		if err == nil && len(s.failing) > 0 {
			err = s.tryAll(ctx, batch, variants)
		}
		if err != nil {
			return err
		}
		for i, e := range batch {
			if e.Alone && variants[i].Copy == nil {
				unwoven = append(unwoven, e)
			}
		}
	}
	if s.fix != nil || len(s.failing) == 0 {
		return nil
	}
	return s.tryAlone(ctx, unwoven[:min(len(unwoven), mostAlone)])
}

func byWorth(a, b Credit) int {
	return cmp.Or(cmp.Compare(b.Worth(), a.Worth()), cmp.Compare(b.Prior, a.Prior))
}

// weave shares edits out among copies, which are built at once.
func (s *search) weave(ctx context.Context, edits []edit.Edit) ([]trial.Variant, error) {
	shares := slices.Collect(slices.Chunk(edits, s.EditsPerCopy))
	variants, builds := make([][]trial.Variant, len(shares)), make([]int, len(shares))
	err := s.Lab.Each(ctx, len(shares), func(ctx context.Context, i int) (err error) {
		variants[i], builds[i], err = s.Lab.Weave(ctx, s.File, shares[i])
		return err
	})
	for _, n := range builds {
		s.budget -= s.BuildTime * time.Duration(1+n) / 2 // a build that fails stops about halfway
	}
	return slices.Concat(variants...), err
}

// dropUnsteady drops the cases that a woven copy, with no edit in force, ends otherwise than
// the program did, as undefined behaviour can. Any edit would seem to mend those, or to break them.
func (s *search) dropUnsteady(ctx context.Context, variants []trial.Variant) (err error) {
	i := slices.IndexFunc(variants, func(v trial.Variant) bool { return v.Copy != nil })
	if i < 0 {
		return nil
	}
	unsteady := func(c *trial.Case) bool {
		o, failure := s.Lab.Try(ctx, trial.Variant{Copy: variants[i].Copy}, c)
		err = cmp.Or(err, failure)
		return o.Right != c.Original.Right
	}
	s.failing, s.passing = slices.DeleteFunc(s.failing, unsteady), slices.DeleteFunc(s.passing, unsteady)
	return err
}

// tryAlone gives each edit a build, and tries them whatever is left of the budget.
func (s *search) tryAlone(ctx context.Context, edits []edit.Edit) error {
	variants := make([]trial.Variant, len(edits))
	err := s.Lab.Each(ctx, len(edits), func(ctx context.Context, i int) (err error) {
		variants[i], err = s.Lab.Alone(ctx, edits[i].Apply(s.File.Source), s.File.Language)
		return err
	})
	if err != nil {
		return err
	}
	return s.tryAll(ctx, edits, variants)
}

// vetAlone has the likeliest edits of sizes and types vetted with no trial, since only a solver's own build shows the failure.
func (s *search) vetAlone(ctx context.Context) error {
	edits := slices.DeleteFunc(edit.Propose(s.File, s.Without...), func(e edit.Edit) bool { return !e.Alone })
	for _, e := range edits[:min(len(edits), mostAlone)] {
		source := e.Apply(s.File.Source)
		v, err := s.Lab.WellDefined(ctx, source, s.File.Language, s.Cases[0])
		ok := false
		if v.Copy != nil {
			ok, _, err = s.Vet(ctx, source, e.Line, v)
		}
		if ok {
			s.fix = &Credit{Edit: e}
		}
		if ok || err != nil {
			return err
		}
	}
	return nil
}

// tryAll gives each built edit its credit, and vets those that pass every case.
func (s *search) tryAll(ctx context.Context, edits []edit.Edit, variants []trial.Variant) error {
	var candidates []Credit
	for i, v := range variants {
		if v.Copy != nil {
			candidates = append(candidates, Credit{Edit: edits[i], variant: v})
		}
	}
	var spent, onRivals time.Duration
	for some := range slices.Chunk(candidates, editsAtOnce) {
		hadPassed := slices.ContainsFunc(s.credits, Credit.awaitsVetting)
		cost, err := s.trySome(ctx, some)
		if err != nil {
			return err
		}
		if s.budget, spent = s.budget-cost, spent+cost; hadPassed {
			onRivals += cost
		}
		// What has been built is worth some trials, even if building it has spent the budget.
		if s.budget <= 0 && spent >= s.BuildTime {
			break
		}
		if onRivals >= rivalsBudget {
			if err := s.vet(ctx); err != nil || s.fix != nil {
				return err
			}
			onRivals = 0
		}
	}
	return s.vet(ctx)
}

// trySome tries edits at once, keeps the credits of those that help, and returns what it all cost.
func (s *search) trySome(ctx context.Context, some []Credit) (total time.Duration, _ error) {
	costs := make([]time.Duration, len(some))
	err := s.Lab.Each(ctx, len(some), func(ctx context.Context, i int) (err error) {
		costs[i], err = s.try(ctx, &some[i])
		return err
	})
	if err != nil {
		return 0, err
	}
	s.tried += len(some)
	s.changeProbes(some)
	for i, c := range some {
		if total += costs[i]; c.Mended > 0 && !c.outdone {
			s.agenda.learn(c)
			s.credits = append(s.credits, c)
		}
	}
	return total, nil
}

// vet vets the edits that pass every case, the plainest first, until one passes that too.
func (s *search) vet(ctx context.Context) error {
	slices.SortStableFunc(s.credits, byWorth)
	for i := range s.credits {
		c := &s.credits[i]
		if !c.awaitsVetting() || s.vetted == mostVetted {
			continue
		}
		// The cases may have grown since its trial.
		if _, err := s.try(ctx, c); err != nil {
			return err
		} else if !c.passesAll() {
			continue
		}
		s.vetted, c.vetted = s.vetted+1, true
		ok, broke, err := s.Vet(ctx, c.Apply(s.File.Source), c.Line, c.variant)
		if ok {
			s.fix = new(*c)
		}
		if ok || err != nil {
			return err
		}
		if broke != nil {
			s.Cases = append(slices.Clip(s.Cases), broke)
			if c.note(broke, false); broke.Original.Right {
				s.passing = append(s.passing, broke)
			} else {
				s.failing = append(s.failing, broke)
			}
		}
	}
	return nil
}

// base returns the edit on which a second is worth trying: a plain one that mends some cases and breaks hardly any.
func (s *search) base() (Credit, bool) {
	const leastWorth, leastPrior, leastMended = 0.15, 0.002, 2
	i := slices.IndexFunc(s.credits, func(c Credit) bool {
		return c.Worth() >= leastWorth && c.Prior >= leastPrior && c.Mended >= leastMended && c.Mended < c.Failing && 20*c.Kept >= 19*c.Passing
	})
	if i < 0 {
		return Credit{}, false
	}
	return s.credits[i], true
}
