package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sort"
	"strconv"

	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/host/internal/render"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// Open returns the show of an input's right run, whose outcome is known. The run
// stays open for as long as the plugin does.
func Open(ctx context.Context, p *launch.Plugin, input string, outcome *protocol.Outcome) (Show, error) {
	sim, err := p.Open(ctx, input, 0)
	right := Run{Name: "right", Source: sim, Steps: int(outcome.Steps), Answer: outcome.Result}
	return Show{Title: cmp.Or(p.Info.Title, p.Info.Name), Input: input, Runs: []Run{right}}, err
}

// Compare adds to s, which holds the right run, the first of a mistake's
// variants that gives a wrong answer, or else the first. It makes s start where
// the two part. The run stays open for as long as the plugin does.
func (s *Show) Compare(ctx context.Context, p *launch.Plugin, mistake *protocol.Mistake, variants []int) error {
	right := s.Runs[0]
	var chosen Run
	for _, variant := range variants {
		name := mistake.Id
		if _, n := p.Info.MistakeOf(variant); mistake.Variants > 1 {
			name += ":" + strconv.Itoa(n)
		}
		sim, err := p.Open(ctx, s.Input, variant)
		if refusal, ok := errors.AsType[*launch.InputError](err); ok {
			return fmt.Errorf("there is no run to show, since %s cannot read this input: %s", name, refusal.Message)
		} else if err != nil {
			return err
		}
		run, err := mistaken(ctx, name, sim, right.Steps)
		if err != nil {
			return err
		}
		if !protocol.SameOutput(run.Answer, right.Answer) {
			chosen = run
			break
		}
		if chosen.Source == nil {
			chosen = run
		} else {
			sim.Close()
		}
	}
	step, a, b, err := Parting(ctx, right, chosen)
	if err != nil {
		return err
	}
	s.Runs, s.Start = append(s.Runs, chosen), step
	parted := right.Steps != chosen.Steps || !render.Same(a, b)
	switch sameAnswer := protocol.SameOutput(chosen.Answer, right.Answer); {
	case parted && sameAnswer:
		s.Note = fmt.Sprintf("The runs part at step %d, but give the same answer. ", step)
	case parted:
		s.Note = fmt.Sprintf("The runs part at step %d. ", step)
	case sameAnswer:
		s.Note = "The mistake makes no difference to this input. "
	default:
		s.Note = "Only the answers differ. "
	}
	s.Note += mistake.Hint
	return nil
}

// mistaken finds the end of sim, which is at the start of a wrong variant of a
// run that rightly takes so many steps. A variant may crash or never end: its
// run is then the steps that can be shown, and its answer says why.
func mistaken(ctx context.Context, name string, sim *launch.Sim, rightSteps int) (Run, error) {
	const slack, glimpse = 100_000, 100
	run, budget := Run{Name: name, Source: sim}, 2*rightSteps+slack
	var err error
	if run.Steps, err = sim.Step(ctx, budget); err == nil && run.Steps == budget {
		run.Steps, run.Answer = rightSteps+glimpse, "none: it runs on and on"
		return run, nil
	}
	if err == nil {
		run.Answer, err = sim.Result(ctx)
	}
	if !crashed(err) {
		return run, err
	}
	// A call that fails does not say how far it got.
	var other error
	good := sort.Search(budget, func(step int) bool {
		if other != nil {
			return true
		}
		_, err := sim.Seek(ctx, step)
		if _, slow := errors.AsType[*protocol.TimeoutError](err); slow || ctx.Err() != nil {
			other = err
		}
		return err != nil
	})
	if good == 0 && other == nil {
		other = err
	}
	run.Steps, run.Answer = good-1, "none: it crashes"
	return run, other
}

func crashed(err error) bool {
	_, ok := errors.AsType[*protocol.CallError](err)
	return ok
}
