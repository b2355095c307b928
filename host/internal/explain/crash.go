package explain

import (
	"context"
	"slices"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/edit"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
	"github.com/puzzlebox/puzzlebox/host/internal/runner"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// findCrash finds the crash, and undefined behaviour.
func (q *inquiry) findCrash(ctx context.Context) (findings []Finding, _ error) {
	if c := q.failure.Crash; c != nil && c.Line > 0 {
		findings = crashFindings(c)
	}
	unplaced := findings == nil && q.failure.Verdict == judge.RuntimeError
	if unplaced && q.inspection.Retrace != nil {
		return q.retrace(ctx)
	}
	if q.inspection.ReadCheck == nil && !unplaced { // an ordinary run has told all
		return findings, nil
	}
	failing, err := q.failing()
	if err != nil {
		return findings, err
	}
	undefined := q.undefinedIn(failing)
	if o := failing.Original; unplaced && o.Ending == runner.Crash && o.Line > 0 {
		crash := &language.Crash{Line: o.Line, Message: q.failure.Reason}
		if last := len(undefined) - 1; last >= 0 && undefined[last].Line == o.Line {
			crash.Message, undefined = undefined[last].Message, undefined[:last]
		}
		findings = crashFindings(crash)
	}
	for i := range undefined {
		undefined[i].survived = true
	}
	in, _ := q.inside()
	return slices.Concat(findings, undefined, arraySizes(in.File, failing), compilerFindings(in.Warnings)), nil
}

// arraySizes goes from the first index past an end to the sizes of its line's arrays. Any other slip in an index would show on a small input.
func arraySizes(f *syntax.File, c *trial.Case) (findings []Finding) {
	const large = 100
	i := slices.IndexFunc(c.Checks, watch.Check.IsPastTheEnd)
	if i < 0 || c.Tokens < large {
		return nil
	}
	bad := c.Checks[i]
	declaring, defining := edit.SizesAt(f, bad.Line, bad.ArraySize())
	for i, line := range slices.Concat(declaring, defining) {
		findings = append(findings, found(ArraySize, Ranked, line, 1/(1+float64(i)/4), messages.New("explained:array-size", bad.Line)))
	}
	return findings
}

func (q *inquiry) retrace(ctx context.Context) ([]Finding, error) {
	workshop, err := q.Judge.Workshop(q.Solver)
	if err != nil {
		return nil, err
	}
	c, err := q.inspection.Retrace(ctx, workshop, q.failure.Input)
	if c == nil || c.Line == 0 {
		return nil, err
	}
	return crashFindings(c), nil
}

func crashFindings(c *language.Crash) []Finding {
	const mostCallers = 4
	crash := found(Crash, Observed, c.Line, 1, c.Message)
	calls := slices.Compact(slices.Clone(c.Calls))
	crash.Callers = calls[min(1, len(calls)):min(1+mostCallers, len(calls))]
	if len(crash.Callers) == 0 {
		return []Finding{crash}
	}
	return []Finding{crash, found(Caller, Observed, crash.Callers[0].Line, 1, messages.New("explained:caller"))}
}

// mostWarnings is as many as can be read.
const mostWarnings = 5

// undefinedIn returns the first finding for each line, in the order of the run. Later ones may only follow from the first.
func (q *inquiry) undefinedIn(c *trial.Case) (findings []Finding) {
	for _, check := range c.Checks {
		known := slices.ContainsFunc(findings, func(f Finding) bool { return f.Line == check.Line })
		if message := q.inspection.ReadCheck(check.Text); message != nil && check.Line > 0 && !known && len(findings) < mostWarnings {
			f := found(Undefined, Observed, check.Line, 1/float64(1+len(findings)), message)
			f.Input = c.Input
			findings = append(findings, f)
		}
	}
	return findings
}

func compilerFindings(warnings []language.Warning) (findings []Finding) {
	for _, w := range warnings[:min(len(warnings), mostWarnings)] {
		findings = append(findings, found(Compiler, Ranked, w.Line, 1, w.Message))
	}
	return findings
}

// The bounds on [Warn]: in all, and for one case as trials reckon it.
const warnBudget, longestWarnCase = 8 * time.Second, 200 * time.Millisecond

// Warn looks for undefined behaviour in a solver that gave no wrong answer.
// Another compiler, such as a judge's, may not be so kind to it.
// It tries the default cases, and the inputs on which the hunt has seen some.
func Warn(ctx context.Context, s Subject, seen []*corpus.Sample) (e Explanation) {
	if s.Solver.Inspection().ReadCheck == nil {
		return e
	}
	ctx, cancel := context.WithTimeout(ctx, warnBudget)
	defer cancel()
	q := newInquiry(ctx, s, nil)
	in, err := q.inside()
	if !q.succeeded("checks", err) {
		return e
	}
	for _, c := range q.defaultCases(ctx) {
		seen = append(slices.Clip(seen), sampleOf(c))
	}
	samples := corpus.Sorted(seen) // so that the smallest input of a line is the one that is kept
	findings := make([][]Finding, len(samples))
	q.succeeded("checks", in.Each(ctx, len(samples), func(ctx context.Context, i int) error {
		c, err := in.Measure(ctx, in.Watched, samples[i], trial.StepsIn(in.Watched, longestWarnCase))
		findings[i] = q.undefinedIn(c)
		return err
	}))
	e.Source, e.Findings = s.Solver.Source(), s.rank(append(slices.Concat(findings...), compilerFindings(in.Warnings)...))
	e.Findings = e.Findings[:min(len(e.Findings), mostWarnings)]
	return e
}

func sampleOf(c judge.Case) *corpus.Sample {
	return corpus.NewSample(c.Input, &protocol.Outcome{Parsed: &protocol.ParseReply{}, Result: c.Answer})
}
