package conform

import (
	"cmp"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// An ending is all that can be seen of a finished run.
type ending struct {
	*protocol.Outcome
	frame *protocol.Frame
}

// play parses the input, lets start take some steps, and finishes the run. Its
// handle stays open until the plugin stops.
func (s *session) play(c *protocol.Client, input string, start func(*protocol.Handle) (int, error)) (*protocol.Handle, ending, error) {
	h, e := c.NewHandle(), ending{Outcome: &protocol.Outcome{}}
	parsed, err := h.Parse(s.ctx, input, 0, false)
	if err == nil && parsed.Error != nil {
		err = problem("Parse refuses an input that it took before", parsed.Error)
	}
	early := 0
	if err == nil && start != nil {
		early, err = start(h)
	}
	if err != nil {
		return h, e, err
	}
	steps, result, err := h.Finish(s.ctx)
	e.Steps, e.Result = uint64(early+steps), result
	if err == nil {
		e.frame, err = h.Render(s.ctx)
	}
	return h, e, err
}

func sameEnding(a, b ending) error {
	if err := sameRun(a.Outcome, b.Outcome); err != nil {
		return err
	}
	if !proto.Equal(a.frame, b.frame) {
		return errors.New("the last frames differ")
	}
	return nil
}

// determinism compares a process that has run many inputs with another.
func (s *session) determinism() error {
	other, stop, err := s.connect(s.ctx)
	if err != nil {
		return err
	}
	defer stop()
	err = s.each(func(input string) error {
		batched, err := s.run(input)
		if err != nil {
			return err
		}
		_, first, err := s.play(s.Client, input, nil)
		if err != nil {
			return err
		}
		_, second, err := s.play(other, input, nil)
		if err != nil {
			return err
		}
		if err := cmp.Or(sameRun(batched, first.Outcome), sameEnding(first, second)); err != nil {
			return fmt.Errorf("two runs differ: %w", err)
		}
		return nil
	})
	if err != nil || !s.Info.CanGenerate {
		return err
	}
	first, firstErr := s.Generate(s.ctx, recipes(1, 40, 10)...)
	second, secondErr := other.Generate(s.ctx, recipes(1, 40, 10)...)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return err
	}
	for i, g := range first {
		if g.Input != second[i].Input {
			return &failure{errors.New("one seed generated two inputs"), g.Input}
		}
	}
	return nil
}

func (s *session) render() error {
	return s.each(func(input string) error {
		_, plain, err := s.play(s.Client, input, nil)
		if err != nil {
			return err
		}
		_, watched, err := s.play(s.Client, input, s.watch)
		if err != nil {
			return err
		}
		if err := sameEnding(plain, watched); err != nil {
			return fmt.Errorf("rendering changes the run: %w", err)
		}
		return nil
	})
}

// watch renders the first steps twice each, and many more steps once.
func (s *session) watch(h *protocol.Handle) (steps int, err error) {
	for count := 1; steps < 200; count++ {
		first, firstErr := h.Render(s.ctx)
		second, secondErr := h.Render(s.ctx)
		if err := cmp.Or(firstErr, secondErr); err != nil {
			return 0, fmt.Errorf("at step %d: %w", steps, err)
		}
		if !proto.Equal(first, second) {
			return 0, fmt.Errorf("rendering step %d twice gives two frames", steps)
		}
		frames, err := h.Frames(s.ctx, count*count)
		if err != nil {
			return 0, fmt.Errorf("after step %d: %w", steps, err)
		}
		if len(frames) == 0 {
			break
		}
		steps += len(frames)
	}
	return steps, nil
}

func (s *session) end() error {
	return s.each(func(input string) error {
		h, before, err := s.play(s.Client, input, nil)
		if err != nil {
			return err
		}
		for range 2 {
			if moved, err := h.Step(s.ctx, 1); err != nil {
				return err
			} else if moved > 0 {
				return errors.New("a Step after the end moves again")
			}
		}
		result, resultErr := h.Result(s.ctx)
		frame, frameErr := h.Render(s.ctx)
		if err := cmp.Or(resultErr, frameErr); err != nil {
			return err
		}
		if err := sameEnding(before, ending{&protocol.Outcome{Result: result, Steps: before.Steps}, frame}); err != nil {
			return fmt.Errorf("a Step after the end changes the run: %w", err)
		}
		return nil
	})
}
