package explain

import (
	"context"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/explain/parting"
	"github.com/puzzlebox/puzzlebox/host/internal/hunt"
	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
)

// findStep follows the program's variables, or else the boards that it prints to stderr.
func (q *inquiry) findStep(context.Context) (findings []Finding, _ error) {
	p, err := q.parting()
	switch {
	case p == nil:
		return nil, err
	case p.Kind == parting.AnswerOnly:
		findings = []Finding{found(RightSteps, Observed, 0, 1, p.Message())}
	default:
		findings = []Finding{{Kind: Step, Basis: Observed, Message: p.Message(), Parting: p}}
	}
	for i, place := range p.Lines {
		findings = append(findings, found(StepLine, Observed, place.Line, 1/float64(1+i), messages.New("explained:step-line-"+string(place.Role))))
	}
	return findings, nil
}

func (q *inquiry) findParting(ctx context.Context) (p *parting.Parting, err error) {
	if !q.Plugin.HasSteps() {
		return nil, nil
	}
	cases, err := q.cases()
	if err == nil {
		var others []parting.Input
		for _, c := range cases[1:] {
			others = append(others, parting.Input{Text: c.Input, Steps: int(c.Steps), Passed: c.Original.Right})
		}
		in, _ := q.inside()
		p, err = parting.Find(ctx, q.Plugin, in.File, q.watch, q.failure.Input, others)
	}
	if p != nil || q.failure.Stderr == "" || q.failure.Crash != nil && err == nil {
		return p, err
	}
	p, printsErr := parting.FindInPrints(ctx, q.Plugin, q.stderrOn, q.failure.Input, q.judgeVaried(ctx))
	q.succeeded("stderr", printsErr)
	return p, err
}

// judgeVaried judges the solver as it is on a few small inputs, which any language allows.
func (q *inquiry) judgeVaried(ctx context.Context) (inputs []parting.Input) {
	const count = 24
	samples, err := corpus.Varied(ctx, q.Plugin, q.Seed, count)
	q.succeeded("varied inputs", err)
	for _, x := range samples {
		o, err := q.Judge.TryWarm(ctx, q.Solver, judge.Case{Input: x.Input, Answer: x.Result})
		if err != nil || overran(o.Verdict) {
			break
		}
		inputs = append(inputs, parting.Input{Text: x.Input, Steps: int(x.Steps), Passed: !o.Verdict.Failed()})
	}
	return inputs
}

func (q *inquiry) stderrOn(ctx context.Context, input string) (stderr string, exited bool, err error) {
	o, err := q.Judge.Try(ctx, q.Solver, judge.Case{Input: input})
	return o.Stderr, o.Verdict == judge.Accepted || o.Verdict == judge.WrongAnswer, err
}

// Follow runs the solver on one input, and returns how that ends and where its
// variables part from the rules. The parting is nil if they cannot be followed, or never part.
func Follow(ctx context.Context, s Subject, x *corpus.Sample) (*hunt.Failure, *parting.Parting, error) {
	o, err := s.Judge.Try(ctx, s.Solver, judge.Case{Input: x.Input, Answer: x.Result})
	if err != nil {
		return nil, nil, err
	}
	run := &hunt.Failure{Sample: x, Outcome: o}
	timed, cancel := context.WithTimeout(ctx, Budget)
	defer cancel()
	q := newInquiry(timed, s, run)
	if printsMore(&hunt.Report{Failure: run}) {
		q, _ = q.withoutPrints(timed)
	}
	p, err := q.findParting(timed)
	q.succeeded("variables", err)
	return run, p, ctx.Err()
}

// Facts watches a right solver. It returns the puzzle's facts, and those that can be followed in the solver's variables.
func Facts(ctx context.Context, s Subject) (facts, followed []string, err error) {
	const count = 60
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	q := newInquiry(ctx, s, &hunt.Failure{Sample: &corpus.Sample{}})
	in, err := q.inside()
	if err != nil || !s.Plugin.HasSteps() {
		return nil, nil, err
	}
	samples, err := corpus.Varied(ctx, s.Plugin, s.Seed, count)
	if err != nil {
		return nil, nil, err
	}
	var inputs []parting.Input
	for _, x := range samples {
		inputs = append(inputs, parting.Input{Text: x.Input, Steps: int(x.Steps), Passed: true})
	}
	return parting.Followed(ctx, s.Plugin, in.File, q.watch, inputs)
}
