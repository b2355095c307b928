package explain

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/explain/parting"
	"github.com/puzzlebox/puzzlebox/host/internal/hunt"
	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/runner"
	"github.com/puzzlebox/puzzlebox/host/internal/terminal"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

// An inquiry is the work on one failure of one program. Its functions work out what
// several passes need, each the first time that it is asked for.
type inquiry struct {
	Subject
	failure    *hunt.Failure
	inspection language.Inspection

	inside  func() (*trial.Inside, error)
	failing func() (*trial.Case, error)   // the failure, as the watched copy runs it
	cases   func() ([]*trial.Case, error) // that, and then other small inputs
	busy    func() (*trial.Busy, error)   // nil unless the failing run does not end
	parting func() (*parting.Parting, error)
	fresh   supply // inputs for vetting

	records sync.Map // by input
}

// The time, as trials reckon it, for which the failing input is run. One that is known not to end gets less.
const longestFailure, longestOverrun = 1500 * time.Millisecond, 300 * time.Millisecond

// newInquiry starts nothing yet. What it does start ends with ctx.
func newInquiry(ctx context.Context, s Subject, failure *hunt.Failure) *inquiry {
	q := &inquiry{Subject: s, failure: failure, inspection: s.Solver.Inspection(), fresh: s.freshInputs(ctx)}
	q.inside = sync.OnceValues(func() (*trial.Inside, error) { return trial.Open(ctx, s.Plugin, s.Judge, s.Solver) })
	q.failing = sync.OnceValues(func() (*trial.Case, error) {
		in, err := q.inside()
		if err != nil {
			return nil, err
		}
		longest := longestFailure
		if overran(q.failure.Verdict) {
			longest = longestOverrun
		}
		return in.Measure(ctx, in.Watched, q.failure.Sample, trial.StepsIn(in.Watched, longest))
	})
	q.cases = sync.OnceValues(func() ([]*trial.Case, error) { return q.survey(ctx) })
	q.parting = sync.OnceValues(func() (*parting.Parting, error) { return q.findParting(ctx) })
	q.busy = sync.OnceValues(func() (*trial.Busy, error) {
		failing, err := q.failing()
		if err != nil || !overran(q.failure.Verdict) || failing.Original.Ending == runner.Crash {
			return nil, err
		}
		in, _ := q.inside()
		return in.FindBusy(ctx, in.File, in.Watched, failing)
	})
	return q
}

// survey measures the program on small inputs in which different things happen, and on near
// neighbours of the failing one, which fail far more often than others do.
func (q *inquiry) survey(ctx context.Context) ([]*trial.Case, error) {
	const varied, near = 100, 50
	others, err := corpus.Varied(ctx, q.Plugin, q.Seed, varied)
	q.succeeded("varied inputs", err)
	neighbours, err := corpus.Near(ctx, q.Plugin, q.Seed, q.failure.Generated, near)
	q.succeeded("near inputs", err)
	failing, err := q.failing()
	if err != nil {
		return nil, err
	}
	in, _ := q.inside()
	others = slices.DeleteFunc(corpus.Sorted(append(others, neighbours...)), func(x *corpus.Sample) bool { return x.Input == failing.Input })
	return in.Survey(ctx, in.Watched, failing, mixed(others))
}

// mixed reorders sorted samples so that any first part of them has some of every size.
func mixed(samples []*corpus.Sample) (all []*corpus.Sample) {
	const stride = 12
	for first := range stride {
		for i := first; i < len(samples); i += stride {
			all = append(all, samples[i])
		}
	}
	return all
}

// The first input is the one to explain. The others only show what the variables mean.
const firstWatchSteps, laterWatchSteps = 50_000, 8000

// watch returns the whole record of a run on each input, and makes each only once.
func (q *inquiry) watch(ctx context.Context, inputs ...string) ([]watch.Record, error) {
	in, err := q.inside()
	if err != nil {
		return nil, err
	}
	records := make([]watch.Record, len(inputs))
	return records, in.Each(ctx, len(inputs), func(ctx context.Context, i int) error {
		if known, ok := q.records.Load(inputs[i]); ok {
			records[i] = known.(watch.Record)
			return nil
		}
		steps := int64(laterWatchSteps)
		if inputs[i] == q.failure.Input {
			steps = firstWatchSteps
		}
		reply, err := in.Runners.Run(ctx, in.Watched, runner.Request{Input: inputs[i], Steps: steps, Watch: runner.Variables}, Budget/2)
		if records[i] = reply.Record; err == nil {
			q.records.Store(inputs[i], reply.Record)
		}
		return err
	})
}

// failingRun returns what the record of the failing input tells.
func (q *inquiry) failingRun(ctx context.Context) (*watch.Run, error) {
	records, err := q.watch(ctx, q.failure.Input)
	if err != nil {
		return nil, err
	}
	run, _ := records[0].Read() // what comes before a malformed event still counts
	return run, nil
}

func (q *inquiry) fileName() string { return filepath.Base(q.Solver.Path) }

// succeeded logs why a part of the work failed, if it did.
func (s Subject) succeeded(part string, err error) bool {
	if err != nil {
		s.log("no evidence", "from", part, "error", terminal.Escape(err.Error()))
	}
	return err == nil
}

func (s Subject) log(message string, fields ...any) {
	if s.Logger != nil {
		s.Logger.Debug(message, fields...)
	}
}
