// Package replay shows a run, or two side by side, in a terminal player, a web
// page, a picture or an animation. It sees only frames, and knows no puzzle.
package replay

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/puzzlebox/puzzlebox/host/internal/render"
	"github.com/puzzlebox/puzzlebox/sdk"
)

// A Source yields the frames of one run. Step 0 is the start.
type Source interface {
	// Seek returns the frame of any step.
	Seek(ctx context.Context, step int) (*sdk.Frame, error)
	// Frames yields the frames of the steps from and to, and those between.
	Frames(ctx context.Context, from, to int) iter.Seq2[*sdk.Frame, error]
}

// A Run is a simulation whose end is known.
type Run struct {
	Name   string // shown only beside another run
	Source Source
	Steps  int // the last step
	Answer string
}

// A Show is what to replay.
type Show struct {
	Title string
	Note  string // a sentence under the title, such as a mistake's hint
	Input string
	Runs  []Run // one, or two to compare; the shorter waits at its end
	Start int   // the step that a player opens at and a picture shows
	Only  *Span // the steps to cover; nil is all
}

// A Span is the steps From and To, and those between.
type Span struct{ From, To int }

// Steps returns the last step of the longest run.
func (s Show) Steps() int {
	steps := 0
	for _, r := range s.Runs {
		steps = max(steps, r.Steps)
	}
	return steps
}

func (s Show) span() Span {
	if s.Only == nil {
		return Span{0, s.Steps()}
	}
	return *s.Only
}

func (s Span) clamp(step int) int { return max(s.From, min(step, s.To)) }

// A moment is the frame of each run at one step.
type moment struct {
	step   int
	frames []*sdk.Frame
}

func (s Show) seek(ctx context.Context, step int) (moment, error) {
	m := moment{step: step}
	for _, r := range s.Runs {
		f, err := r.Source.Seek(ctx, min(step, r.Steps))
		if err != nil {
			return m, err
		}
		m.frames = append(m.frames, r.at(step, f))
	}
	return m, nil
}

// at returns f, saying so if r ended before step.
func (r Run) at(step int, f *sdk.Frame) *sdk.Frame {
	if step <= r.Steps {
		return f
	}
	held := *f
	held.Caption = fmt.Sprintf("(ended at step %d) %s", r.Steps, f.Caption)
	return &held
}

var errShortRun = errors.New("the run ended sooner than it did before: the plugin is not deterministic")

// moments yields each step of s in turn, or an error and no more.
func (s Show) moments(ctx context.Context) iter.Seq2[moment, error] {
	return func(yield func(moment, error) bool) {
		span := s.span()
		nexts, latest := make([]func() (*sdk.Frame, error, bool), len(s.Runs)), make([]*sdk.Frame, len(s.Runs))
		for i, r := range s.Runs {
			next, stop := iter.Pull2(ahead(r.Source.Frames(ctx, min(span.From, r.Steps), min(span.To, r.Steps))))
			defer stop()
			nexts[i] = next
		}
		for step := span.From; step <= span.To; step++ {
			m := moment{step: step}
			for i, r := range s.Runs {
				if step <= r.Steps || latest[i] == nil {
					f, err, ok := nexts[i]()
					if !ok {
						err = errShortRun
					}
					if err != nil {
						yield(m, err)
						return
					}
					latest[i] = f
				}
				m.frames = append(m.frames, r.at(step, latest[i]))
			}
			if err := ctx.Err(); !yield(m, err) || err != nil {
				return
			}
		}
	}
}

// Parting returns the first step at which the panels or figures of a and b
// differ, or at which one goes on after the other's end, and their frames at
// that step. If there is no such step, it returns the last.
func Parting(ctx context.Context, a, b Run) (step int, fa, fb *sdk.Frame, err error) {
	shorter := min(a.Steps, b.Steps)
	show := Show{Runs: []Run{a, b}}
	show.Only = &Span{0, min(shorter+1, show.Steps())}
	for m, err := range show.moments(ctx) {
		if err != nil {
			return 0, nil, nil, err
		}
		if step, fa, fb = m.step, m.frames[0], m.frames[1]; !render.Same(fa, fb) {
			break
		}
	}
	return step, fa, fb, nil
}
