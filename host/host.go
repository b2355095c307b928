package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/hashicorp/go-hclog"

	"github.com/puzzlebox/puzzlebox/host/internal/catalog"
	"github.com/puzzlebox/puzzlebox/host/internal/input"
	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/sdk"
)

// Options configure [Open]. The zero value is ready to use.
type Options struct {
	// Dirs are searched for plugins first. Then come PUZZLEBOX_PLUGIN_PATH, the
	// folder that "puzzlebox install" fills, this program's folder, and PATH.
	Dirs []string

	// Logger receives the plugin's hclog lines, and sets their level.
	Logger hclog.Logger

	// Timeout bounds each call of the plugin. The default is 10 seconds.
	Timeout time.Duration

	// NoSandbox runs the plugin with all the rights of this program.
	NoSandbox bool
}

// A Plugin is a running plugin. It is safe for concurrent use.
type Plugin struct{ process *launch.Plugin }

// Open starts the plugin for a puzzle, which is given by its name, an alias, or
// the path of the plugin. The context bounds only the start.
func Open(ctx context.Context, puzzle string, o Options) (*Plugin, error) {
	c := catalog.Catalog{Dirs: catalog.Dirs(o.Dirs), Start: func(ctx context.Context, path string) (*launch.Plugin, error) {
		return launch.Start(ctx, path, launch.Options{Logger: o.Logger, Timeout: o.Timeout, Unconfined: o.NoSandbox})
	}}
	process, err := c.Open(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	return &Plugin{process}, nil
}

// Close ends the plugin, and with it every run. It may be called more than once.
func (p *Plugin) Close() { p.process.Close() }

// Parse starts a run. The input may be as people save it: UTF-8 or UTF-16, with
// any line ends and odd spaces. An invalid one gives an [*InputError].
func (p *Plugin) Parse(ctx context.Context, data []byte) (*Run, error) {
	text, err := input.Read("", bytes.NewReader(data))
	var sim *launch.Sim
	if err == nil {
		sim, err = p.process.Open(ctx, text.Plain, 0)
	}
	if refusal, ok := errors.AsType[*launch.InputError](err); ok {
		err = text.Locate(refusal.Problem)
	}
	if bad, ok := errors.AsType[*input.Error](err); ok {
		return nil, &InputError{Line: bad.Line, Column: bad.Column, Message: bad.Message}
	}
	if err != nil {
		return nil, err
	}
	return &Run{sim}, nil
}

// An InputError says what is wrong with an input, and where. Line and Column
// count from 1, and are 0 if the input as a whole is at fault.
type InputError struct {
	Line, Column int
	Message      string
}

// Error returns "LINE:COLUMN: message".
func (e *InputError) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

// A Run is one input on its way through a simulator. It is not safe for
// concurrent use.
type Run struct{ sim *launch.Sim }

// Step takes n steps, or fewer if the run ends, and returns how many it took.
// It is one call of the plugin, so many steps at once are far quicker than one by one.
func (r *Run) Step(ctx context.Context, n int) (int, error) {
	if r.sim == nil {
		return 0, errClosed
	}
	return r.sim.Step(ctx, n)
}

// Render returns a picture of the present state.
func (r *Run) Render(ctx context.Context) (*sdk.Frame, error) {
	if r.sim == nil {
		return nil, errClosed
	}
	return r.sim.Render(ctx)
}

// Result takes any steps that remain, and returns the answer as the problem
// prints it, without a final newline.
func (r *Run) Result(ctx context.Context) (string, error) {
	if r.sim == nil {
		return "", errClosed
	}
	result, err := r.sim.Result(ctx)
	return strings.TrimSuffix(result, "\n"), err
}

// Close lets the plugin reuse the run's memory. It may be called more than once.
func (r *Run) Close() {
	if r.sim != nil {
		r.sim.Close()
		r.sim = nil
	}
}

var errClosed = errors.New("the run is closed")
