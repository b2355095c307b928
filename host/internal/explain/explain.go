// Package explain looks inside a learner's program for why it fails on an input. Each
// pass finds one kind of evidence, and one ranking makes a list of all that they find.
// It knows no language and no puzzle, and prints nothing.
//
// Every pass is optional. A language that does not offer what it needs, or a copy of
// the program that does not build, only leaves its findings out.
package explain

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"

	"github.com/puzzlebox/puzzlebox/host/internal/explain/mend"
	"github.com/puzzlebox/puzzlebox/host/internal/explain/parting"
	"github.com/puzzlebox/puzzlebox/host/internal/hunt"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/host/internal/solver/harmless"
)

// Budget bounds the time that [Explain] takes. The passes count steps, and need far less unless the machine is busy.
const Budget = 20 * time.Second

// A Subject is a solver of a puzzle, ready to run.
type Subject struct {
	Plugin  *launch.Plugin
	Judge   *judge.Judge
	Solver  *judge.Solver
	Seed    uint64
	Without []string     // passes, and operators of edits, that are not to be used
	Logger  hclog.Logger // hears all the evidence, and why some could not be had
}

// An Explanation is the evidence that was found.
type Explanation struct {
	Source   string    // the learner's text, or "" for an executable
	Findings []Finding // the likeliest first; those with no line come last

	// Hidden is how the program fails without its debug prints, if it has some and does. The findings are then about that.
	Hidden *Hidden

	// Unavailable is what could not be looked for in this language, on this system or in this program.
	Unavailable []Evidence
	// Withheld is why some of that was not, if the reason is that there is no sandbox.
	Withheld *harmless.Objection
	// Unfinished is set if the budget or the context ended before all was tried.
	Unfinished bool
}

// Evidence is a kind of thing that an explanation looks for.
type Evidence string

// The kinds of evidence that need more than an ordinary run.
const (
	Checks    Evidence = "checks" // for a bad access or an endless loop
	Variables Evidence = "variables"
	Edits     Evidence = "edits"
)

// First returns the likeliest finding of any of some kinds, or nil.
func (e *Explanation) First(kinds ...Kind) *Finding {
	if i := slices.IndexFunc(e.Findings, func(f Finding) bool { return slices.Contains(kinds, f.Kind) }); i >= 0 {
		return &e.Findings[i]
	}
	return nil
}

// Of returns the findings of some kinds.
func (e *Explanation) Of(kinds ...Kind) []Finding {
	return slices.DeleteFunc(slices.Clone(e.Findings), func(f Finding) bool { return !slices.Contains(kinds, f.Kind) })
}

// Lines returns the few lines to look at, the likeliest first.
func (e *Explanation) Lines() (lines []int) {
	for _, f := range e.Findings {
		if f.Line > 0 && !slices.Contains(lines, f.Line) && len(lines) < mostLines {
			lines = append(lines, f.Line)
		}
	}
	return lines
}

// Fatal returns the crash, or the loop that never ends, or nil.
func (e *Explanation) Fatal() *Finding { return e.First(Crash, EndlessLoop) }

// Warnings returns the findings that need not make a run fail.
func (e *Explanation) Warnings() []Finding { return e.Of(DebugPrint, Undefined, Compiler) }

// Fix returns the edit that mends the program, or nil.
func (e *Explanation) Fix() *mend.Fix {
	if f := e.First(Fix); f != nil {
		return f.Fix
	}
	return nil
}

// Step returns where the program's variables part from the rules, or nil.
func (e *Explanation) Step() *parting.Parting {
	if f := e.First(Step); f != nil {
		return f.Parting
	}
	return nil
}

// A pass finds one kind of evidence. It may return findings with an error.
type pass struct {
	name  string
	needs Evidence // that is unavailable if it fails
	find  func(*inquiry, context.Context) ([]Finding, error)
}

var passes = []pass{
	{"crash", Checks, (*inquiry).findCrash},
	{"origin", "", (*inquiry).findOrigin},
	{"loop", Checks, (*inquiry).findLoop},
	{"step", Variables, (*inquiry).findStep},
	{"mend", Edits, (*inquiry).findEdits},
	{"output", "", (*inquiry).findWrongPrint},
	{"coverage", "", (*inquiry).findCoverage},
	{"unreached", "", (*inquiry).findUnreached},
	{"rule", "", (*inquiry).findRule},
}

// Explain explains the failure that a hunt found, and names its mistake. If ctx
// ends, it returns what it has. An error is the plugin's, while naming.
func Explain(ctx context.Context, s Subject, found *hunt.Report) (e Explanation, d *hunt.Diagnosis, err error) {
	ctx, cancel := context.WithTimeout(ctx, Budget)
	defer cancel()
	e.Source = s.Solver.Source()
	q := newInquiry(ctx, s, found.Failure)
	var findings []Finding
	if printsMore(found) {
		q, findings = q.lookPastPrints(ctx, &e)
	}
	if d = (&hunt.Diagnosis{State: hunt.None}); q.failure != nil {
		var passing sync.WaitGroup
		passing.Go(func() { findings = append(findings, q.runPasses(ctx, &e)...) })
		if overran(q.failure.Verdict) { // each run for the name takes a whole time limit, and would keep the passes waiting
			passing.Wait()
		}
		d, err = hunt.Name(ctx, q.Plugin, q.Judge, q.Solver, q.failure, hunt.NameOptions{Seed: q.Seed})
		passing.Wait()
	}
	e.Findings = s.rank(append(settle(findings), Named(d)...))
	if fix := e.Fix(); fix != nil {
		fix.Diff = mend.Diff(q.fileName(), e.Source, fix.Source)
	}
	e.Unfinished = e.Fix() == nil && ctx.Err() != nil
	return e, d, err
}

// runPasses runs them all at once, and notes in e what was unavailable.
func (q *inquiry) runPasses(ctx context.Context, e *Explanation) []Finding {
	findings, failures := make([][]Finding, len(passes)), make([]error, len(passes))
	var running sync.WaitGroup
	for i, p := range passes {
		if !slices.Contains(q.Without, p.name) {
			running.Go(func() {
				findings[i], failures[i] = p.find(q, ctx)
				q.log("pass ended", "name", p.name)
			})
		}
	}
	running.Wait()
	for i, p := range passes {
		ranOut := errors.Is(failures[i], context.Canceled) || errors.Is(failures[i], context.DeadlineExceeded)
		if !q.succeeded(p.name, failures[i]) && !ranOut && p.needs != "" && e.Source != "" && !slices.Contains(e.Unavailable, p.needs) {
			e.Unavailable = append(e.Unavailable, p.needs)
			if objection, ok := errors.AsType[*harmless.Objection](failures[i]); ok && e.Withheld == nil {
				e.Withheld = objection
			}
		}
	}
	return slices.Concat(findings...)
}
