package judge

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
	"github.com/puzzlebox/puzzlebox/host/internal/solver"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// A pluginSolver is a plugin that is judged on its Result. One process serves
// case after case, one at a time, and is replaced after a failure.
type pluginSolver struct {
	path    string
	options launch.Options

	mu      sync.Mutex
	running *launch.Plugin
}

func (p *pluginSolver) run(ctx context.Context, input string) (Outcome, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var err error
	if p.running == nil {
		if p.running, err = launch.Start(ctx, p.path, p.options); err != nil {
			return blame(Outcome{}, err)
		}
	}
	started := time.Now()
	outcomes, err := p.running.RunAll(ctx, protocol.RunOptions{}, input)
	o := Outcome{Wall: time.Since(started)}
	if err != nil {
		p.running.Close()
		p.running = nil
		return blame(o, err)
	}
	if problem := outcomes[0].Parsed.Error; problem != nil {
		o.Verdict, o.Reason = RuntimeError, "it refuses the input: "+problem.Message
	}
	o.Output = outcomes[0].Result
	return o, nil
}

// blame turns a plugin's failure into a verdict, unless the host is at fault.
func blame(o Outcome, err error) (Outcome, error) {
	failure, ok := errors.AsType[*launch.Error](err)
	_, missing := errors.AsType[*solver.MissingError](err)
	if !ok || missing || errors.Is(err, sandbox.ErrUnavailable) || solver.DiskFull(err.Error()) {
		return o, err
	}
	o.Verdict, o.Reason = RuntimeError, failure.Err.Error()
	if _, ok := errors.AsType[*protocol.TimeoutError](err); ok {
		o.Verdict = TimeLimit
	} else if strings.Contains(o.Reason, "out of memory") {
		o.Verdict = MemoryLimit
	}
	return o, nil
}

func (p *pluginSolver) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.running != nil {
		p.running.Close()
		p.running = nil
	}
}
