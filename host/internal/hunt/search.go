package hunt

import (
	"context"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// search sets h.best to the first confirmed failure, if the budget yields one.
func (h *hunter) search(ctx context.Context) error {
	inputs := slices.Clone(h.Earlier)
	for _, e := range h.plugin.Info.Examples {
		inputs = append(inputs, e.Input)
	}
	err := h.tryInputs(ctx, inputs...)

	// A generator with few inputs in it runs dry long before the budget does.
	for dry := 0; err == nil && h.best == nil && h.plugin.Info.CanGenerate && dry < 10 && !h.expired(); dry++ {
		var samples []*corpus.Sample
		if samples, err = h.survey.Round(ctx); len(samples) > 0 {
			dry = 0
			h.best, err = h.first(ctx, h.untried(samples), h.confirm)
		}
	}
	return err
}

func (h *hunter) tryInputs(ctx context.Context, inputs ...string) error {
	samples, err := corpus.Run(ctx, h.plugin, protocol.RunOptions{Notes: true}, inputs...)
	if err == nil {
		h.best, err = h.first(ctx, h.untried(samples), h.confirm)
	}
	return err
}

// confirm returns the solver's failure on x only once it has been seen again.
func (h *hunter) confirm(ctx context.Context, x *corpus.Sample) (*Failure, error) {
	first, err := h.try(ctx, x)
	if err != nil || !first.Verdict.Failed() {
		return nil, err
	}
	repeats := 2
	if overran(first) { // which takes long
		repeats = 1
	}
	for range repeats {
		again, err := h.try(ctx, x)
		switch {
		case err != nil:
			return nil, err
		case sameEnd(first, again):
		case circumstantial(first) || circumstantial(again):
			return nil, nil
		default:
			return inconsistent(x, first, again), nil
		}
	}
	return &Failure{Sample: x, Outcome: first}, nil
}

// waver returns a failure if a few runs on x do not all end alike.
func (h *hunter) waver(ctx context.Context, x *corpus.Sample) (*Failure, error) {
	first, err := h.try(ctx, x)
	for i := 0; i < 3 && err == nil && !circumstantial(first); i++ {
		var again judge.Outcome
		if again, err = h.try(ctx, x); err == nil && !circumstantial(again) && !sameEnd(first, again) {
			return inconsistent(x, first, again), nil
		}
	}
	return nil, err
}

func inconsistent(x *corpus.Sample, first, again judge.Outcome) *Failure {
	if !first.Verdict.Failed() {
		first, again = again, first
	}
	f := &Failure{Sample: x, Outcome: first, Again: &again}
	f.Verdict = judge.Inconsistent
	return f
}

func overran(o judge.Outcome) bool {
	return o.Verdict == judge.TimeLimit || o.Verdict == judge.MemoryLimit
}

// circumstantial reports whether another run might end otherwise with no fault of
// the solver's: near a limit, the machine decides.
func circumstantial(o judge.Outcome) bool { return o.Verdict == "" || overran(o) }

// sameEnd reports whether two runs ended alike. Two right answers may differ.
func sameEnd(a, b judge.Outcome) bool {
	return a.Verdict == b.Verdict && (a.Verdict != judge.WrongAnswer || protocol.SameOutput(a.Output, b.Output))
}
