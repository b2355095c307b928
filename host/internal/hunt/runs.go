package hunt

import (
	"context"
	"errors"
	"hash/maphash"
	"slices"
	"sync"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
)

// try runs the solver once. On a machine too busy to tell, there is no verdict.
func (h *hunter) try(ctx context.Context, x *corpus.Sample) (judge.Outcome, error) {
	o, err := h.judge.Try(ctx, h.solver, judge.Case{Input: x.Input, Answer: x.Result})
	if errors.Is(err, judge.ErrBusy) {
		o, err = judge.Outcome{}, nil
	}
	progress := h.phase
	progress.Runs = int(h.runs.Add(1))
	if h.best != nil {
		progress.Tokens = h.best.Tokens
	}
	if h.Progress != nil {
		h.Progress(progress)
	}
	return o, err
}

// A test runs the solver on a sample, and returns the failure that is looked for or nil.
type test func(context.Context, *corpus.Sample) (*Failure, error)

// first tests the samples on all cores, until the phase expires. It returns the
// failure that comes first in the list, not first in time, so that one seed
// gives one hunt. If ctx ends, it returns any failure that it has.
func (h *hunter) first(ctx context.Context, samples []*corpus.Sample, check test) (*Failure, error) {
	var (
		mu      sync.Mutex
		cancels []context.CancelFunc // of the samples that were started
		stop    = len(samples)       // the first that gave a failure or an error
		found   *Failure
		failed  error
	)
	take := func() (int, context.Context) {
		mu.Lock()
		defer mu.Unlock()
		if len(cancels) >= stop || h.expired() && len(cancels) > 0 {
			return 0, nil
		}
		ctx, cancel := context.WithCancel(ctx)
		cancels = append(cancels, cancel)
		return len(cancels) - 1, ctx
	}
	var workers sync.WaitGroup
	for range h.judge.Jobs() {
		workers.Go(func() {
			for i, run := take(); run != nil; i, run = take() {
				f, err := check(run, samples[i])
				mu.Lock()
				cancels[i]()
				if i < stop && (f != nil || err != nil) {
					if stop, failed = i, err; f != nil {
						found = f
					}
					for _, cancel := range cancels[i:] {
						cancel()
					}
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	for _, x := range samples[:min(stop+1, len(cancels))] {
		h.tried[hash(x.Input)] = true
	}
	return found, failed
}

var hashSeed = maphash.MakeSeed()

func hash(input string) uint64 { return maphash.String(hashSeed, input) }

// untried drops samples that are nil or repeated, or that the solver has had.
func (h *hunter) untried(samples []*corpus.Sample) []*corpus.Sample {
	return distinct(slices.DeleteFunc(samples, func(x *corpus.Sample) bool { return x == nil || h.tried[hash(x.Input)] }))
}

// distinct keeps the first sample of each input.
func distinct(samples []*corpus.Sample) []*corpus.Sample {
	seen := map[string]bool{}
	return slices.DeleteFunc(samples, func(x *corpus.Sample) bool {
		repeated := seen[x.Input]
		seen[x.Input] = true
		return repeated
	})
}
