package cli

import (
	"context"
	"fmt"
	"iter"
	"os"

	"github.com/puzzlebox/puzzlebox/host/internal/input"
	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// interruptible lets Ctrl-C end the wait for a read that cannot be cancelled.
func interruptible[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		var none T
		return none, context.Cause(ctx)
	}
}

// read reads one FILE argument, where "-" is stdin.
func (a *app) read(ctx context.Context, file string) (*input.Text, error) {
	if info, err := os.Stat(file); file != "-" && (err != nil || info.Mode().IsRegular()) {
		return input.ReadFile(file)
	}
	return interruptible(ctx, func() (*input.Text, error) {
		if file != "-" {
			return input.ReadFile(file)
		}
		if isTerminal(a.stdin) {
			fmt.Fprintln(a.stderr, "Type or paste the input, then press Ctrl-D.")
		}
		return input.Read(file, a.stdin)
	})
}

// runOne reads the input that the arguments after PUZZLE name, at most one, and
// runs it to its end. It prints any warnings.
func (a *app) runOne(ctx context.Context, p *launch.Plugin, files []string, options protocol.RunOptions) (*input.Text, *protocol.Outcome, error) {
	text, outcome, err := a.readOne(ctx, p, append(files, "-")[0], options)
	if err == nil {
		a.warn(text, outcome)
	}
	return text, outcome, err
}

// readOne reads a file and hands it to the plugin. An invalid input is an error.
func (a *app) readOne(ctx context.Context, p *launch.Plugin, file string, options protocol.RunOptions) (*input.Text, *protocol.Outcome, error) {
	text, err := a.read(ctx, file)
	if err != nil {
		return nil, nil, err
	}
	outcomes, err := p.RunAll(ctx, options, text.Plain)
	if err != nil {
		return nil, nil, err
	}
	if problem := outcomes[0].Parsed.Error; problem != nil {
		return nil, nil, text.Locate(problem)
	}
	return text, outcomes[0], nil
}

func (a *app) warn(text *input.Text, o *protocol.Outcome) {
	for _, problem := range o.Parsed.Warnings {
		warning := text.Locate(problem)
		warning.Message = "warning: " + warning.Message
		_ = a.out.Flush()
		fmt.Fprintln(a.stderr, warning)
	}
}

// A job is one input file and what came of it.
type job struct {
	file    string
	text    *input.Text
	outcome *protocol.Outcome
	err     error // that spoils this file and no other
}

// runMany runs the inputs that FILE arguments name, a batch in each call, and
// hands each to done in order.
func (a *app) runMany(ctx context.Context, p *launch.Plugin, files []string, options protocol.RunOptions, done func(job) error) error {
	for batch := range a.batches(ctx, files) {
		var inputs []string
		for _, j := range batch {
			if j.err == nil {
				inputs = append(inputs, j.text.Plain)
			}
		}
		outcomes, err := p.Run(ctx, options, inputs...)
		for _, j := range batch {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if j.err == nil && len(outcomes) == 0 {
				return fmt.Errorf("%s: %w", j.file, err)
			}
			if j.err == nil {
				j.outcome, outcomes = outcomes[0], outcomes[1:]
				if fault := p.Fault(j.outcome); fault != nil {
					j.err = fmt.Errorf("%s: %w", j.file, fault)
				} else if problem := j.outcome.Parsed.Error; problem != nil {
					j.err = j.text.Locate(problem)
				}
			}
			if err := done(j); err != nil {
				return err
			}
		}
	}
	return nil
}

// batches reads the files, where none means stdin and a folder its *.in, and
// yields them in lots that keep memory small.
func (a *app) batches(ctx context.Context, args []string) iter.Seq[[]job] {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func([]job) bool) {
		var batch []job
		size := 0
		for _, arg := range args {
			files, err := input.Files(arg)
			if err != nil {
				batch = append(batch, job{file: arg, err: err})
			}
			for _, file := range files {
				text, err := a.read(ctx, file)
				if batch = append(batch, job{file: file, text: text, err: err}); err == nil {
					size += len(text.Plain)
				}
				if size > 1<<19 || len(batch) >= 1000 {
					if !yield(batch) {
						return
					}
					batch, size = nil, 0
				}
			}
		}
		yield(batch)
	}
}
