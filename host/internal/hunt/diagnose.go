package hunt

import (
	"context"
	"slices"
	"sync"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// A Diagnosis is a known mistake that predicts the solver.
type Diagnosis struct {
	Mistake *protocol.Mistake
	Variant int // the plugin's number for it
	Inputs  int // further ones on which it predicted the solver
}

// thoroughSteps is what a variant may take beyond twice the right run's steps
// before it is called endless.
const thoroughSteps = 50_000

// The evidence that a diagnosis needs. A wrong one is worse than none.
const (
	wrongProbes   = 32 // inputs that the variant gets wrong
	leastWrong    = 8  // if it is hard to expose; an input drawn twice counts twice
	endlessProbes = 2  // of those, how many may cost the whole time limit
	rightProbes   = 24 // inputs that it gets right
)

// diagnose returns the one mistake of which a variant does just what the solver
// does, on the failure and on inputs chosen to tell them apart. Or nil.
func (h *hunter) diagnose(ctx context.Context) (*Diagnosis, error) {
	suspects, err := h.suspects(ctx, thoroughSteps)
	if err != nil || len(suspects) == 0 || !h.plugin.Info.CanGenerate {
		return nil, err
	}
	pool, err := h.pool(ctx, suspects)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{h.best.Input: true}
	var proven []int
	for len(suspects) > 0 {
		v := suspects[0]
		probes, enough := chooseProbes(pool, v, suspects)
		probes = slices.DeleteFunc(probes, func(x *corpus.Sample) bool { return seen[x.Input] })
		wrong, err := h.refute(ctx, probes, seen, v, slices.Concat(proven, suspects))
		if err != nil || h.expired() {
			return nil, err
		}
		if !enough && !wrong[v] { // neither ruled in nor out
			return nil, nil
		}
		refuted := func(v int) bool { return wrong[v] }
		proven, suspects = slices.DeleteFunc(append(proven, v), refuted), slices.DeleteFunc(suspects[1:], refuted)
	}

	var d *Diagnosis
	for _, v := range slices.Backward(proven) {
		m, _ := h.plugin.Info.MistakeOf(v)
		if d != nil && d.Mistake != m {
			return nil, nil
		}
		d = &Diagnosis{m, v, len(seen) - 1}
	}
	return d, nil
}

// refute runs the solver on the probes, until one contradicts the variant v. It
// returns which of the variants were contradicted.
func (h *hunter) refute(ctx context.Context, probes []*corpus.Sample, seen map[string]bool, v int, variants []int) (map[int]bool, error) {
	probes, err := h.rerun(ctx, probes, thoroughSteps)
	if err != nil {
		return nil, err
	}
	var mu sync.Mutex
	wrong := map[int]bool{}
	_, err = h.first(ctx, probes, func(ctx context.Context, x *corpus.Sample) (*Failure, error) {
		o, err := h.try(ctx, x)
		if err != nil {
			return nil, err
		}
		mu.Lock()
		defer mu.Unlock()
		seen[x.Input] = true
		for _, other := range variants {
			wrong[other] = wrong[other] || !predicts(x, other, o)
		}
		if wrong[v] {
			return &Failure{Sample: x, Outcome: o}, nil
		}
		return nil, nil
	})
	return wrong, err
}

// predicts reports whether a variant ends on x as the solver did.
func predicts(x *corpus.Sample, variant int, o judge.Outcome) bool {
	switch v := x.Variants[variant-1]; {
	case !x.Exposes(variant):
		return o.Verdict == judge.Accepted
	case v.End == protocol.VariantResult_END_CRASHED:
		return o.Verdict == judge.RuntimeError
	case v.End == protocol.VariantResult_END_OVERRAN:
		return overran(o)
	default:
		return (o.Verdict == judge.WrongAnswer || o.Verdict == judge.Accepted) && protocol.SameOutput(v.Result, o.Output)
	}
}

// suspects returns the variants that predict the solver on the best failure.
func (h *hunter) suspects(ctx context.Context, steps int) (variants []int, err error) {
	samples, err := h.rerun(ctx, []*corpus.Sample{h.best.Sample}, steps)
	for v := 1; v <= h.plugin.Info.Variants() && err == nil; v++ {
		if predicts(samples[0], v, h.best.Outcome) {
			variants = append(variants, v)
		}
	}
	return variants, err
}

func (h *hunter) quickSuspects(ctx context.Context) ([]int, error) {
	if !cheap(h.best.Sample) {
		return nil, nil
	}
	return h.suspects(ctx, corpus.QuickSteps)
}

// rerun returns the samples with their variants' results under a step budget.
func (h *hunter) rerun(ctx context.Context, samples []*corpus.Sample, steps int) ([]*corpus.Sample, error) {
	inputs := make([]string, len(samples))
	for i, x := range samples {
		inputs[i] = x.Input
	}
	outcomes, err := h.plugin.RunAll(ctx, protocol.RunOptions{Notes: true, VariantSteps: steps}, inputs...)
	if err != nil {
		return nil, err
	}
	again := make([]*corpus.Sample, len(samples))
	for i, x := range samples {
		if len(outcomes[i].Variants) != h.plugin.Info.Variants() {
			return nil, h.plugin.Fault(&protocol.Outcome{Fault: "it refuses an input that it took before"})
		}
		again[i] = new(*x)
		again[i].Outcome = outcomes[i]
	}
	return again, nil
}

// withVariants gives the samples their variants' results if any lacks them.
func (h *hunter) withVariants(ctx context.Context, samples []*corpus.Sample) ([]*corpus.Sample, error) {
	if !slices.ContainsFunc(samples, func(x *corpus.Sample) bool { return x.Variants == nil }) {
		return samples, nil
	}
	return h.rerun(ctx, samples, corpus.QuickSteps)
}
