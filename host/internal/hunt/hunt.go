// Package hunt looks for an input that a solver gets wrong, shrinks it, and
// names the mistake. It knows a puzzle only through its plugin, and prints nothing.
package hunt

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/host/internal/launch"
)

// Shrinking and diagnosis each have this long to start runs of the solver.
const (
	shrinkBudget   = 10 * time.Second
	diagnoseBudget = 15 * time.Second
)

// Options configure a hunt.
type Options struct {
	Seed   uint64
	Budget time.Duration // for the search; a run that has started is let finish
	// Input, the user's own, and then Earlier are tried before the examples.
	// One that is empty, invalid or out of bounds is passed over.
	Input   string
	Earlier []string
	// Progress is called, from any goroutine, after each run of the solver.
	Progress func(Progress)
}

// Progress is how far a hunt has come.
type Progress struct {
	Phase  string        // "searching", "shrinking" or "diagnosing"
	Budget time.Duration // of the phase
	Until  time.Time
	Runs   int
	Tokens int // of the best failure so far, or 0
}

// A Report is what a hunt found.
type Report struct {
	Runs       int // of the solver, in all
	Tried      int // different inputs
	Failure    *Failure
	InputFails bool // whether the failure was shrunk from Options.Input
	Diagnosis  *Diagnosis
}

// A Failure is an input and what the solver did on it.
type Failure struct {
	*corpus.Sample
	judge.Outcome
	Again *judge.Outcome // another run that ended otherwise, if the verdict is inconsistent
}

// A hunter is one hunt in progress.
type hunter struct {
	Options
	plugin *launch.Plugin
	judge  *judge.Judge
	solver *judge.Solver
	survey *corpus.Survey

	phase Progress // no run starts after its Until
	best  *Failure
	tried map[uint64]bool // hashes of the inputs that the solver was given
	runs  atomic.Int64

	searched int // the tokens of the failure for which searchSmaller last ran
}

// Hunt searches, shrinks and diagnoses. If ctx ends, it returns what it has so
// far with no error. With an error too, the report holds what was found before.
func Hunt(ctx context.Context, p *launch.Plugin, j *judge.Judge, s *judge.Solver, o Options) (*Report, error) {
	h := &hunter{Options: o, plugin: p, judge: j, solver: s, survey: corpus.NewSurvey(p, o.Seed), tried: map[uint64]bool{}}
	report := &Report{}
	h.begin("searching", o.Budget)
	var err error
	if o.Input != "" {
		err = h.tryInputs(ctx, o.Input)
	}
	if report.InputFails = h.best != nil; err == nil && !report.InputFails {
		err = h.search(ctx)
	}
	if h.best != nil {
		if err = h.shrink(ctx); err == nil {
			h.begin("diagnosing", diagnoseBudget)
			report.Diagnosis, err = h.diagnose(ctx)
		}
	}
	report.Runs, report.Tried, report.Failure = int(h.runs.Load()), len(h.tried), h.best
	if ctx.Err() != nil {
		err = nil
	}
	return report, err
}

func (h *hunter) begin(phase string, budget time.Duration) {
	h.phase = Progress{Phase: phase, Budget: budget, Until: time.Now().Add(budget)}
}

func (h *hunter) expired() bool { return time.Now().After(h.phase.Until) }
