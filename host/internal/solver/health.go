package solver

import (
	"context"
	"errors"
	"fmt"
)

// Health is the state of one language's toolchain.
type Health struct {
	Language string `json:"language"`
	OK       bool   `json:"ok"`
	Path     string `json:"path,omitempty"` // empty if it is missing
	Version  string `json:"version,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Examine builds and runs a small program in a language.
func (b *Builder) Examine(ctx context.Context, l *Language) Health {
	h := Health{Language: l.Name}
	found, err := l.tool.find()
	if err == nil {
		version, _ := ask(ctx, nil, found.path, l.tool.version)
		h.Path, h.Version = found.path, firstLine(version)
		err = b.runSample(ctx, l)
	}
	if h.OK = err == nil; !h.OK {
		h.Error = err.Error()
	}
	return h
}

func (b *Builder) runSample(ctx context.Context, l *Language) error {
	p, err := b.sample(ctx, l)
	if err != nil {
		return err
	}
	result, err := b.runner.Run(ctx, p.Job(nil, compilerLimits))
	if err == nil && (!result.OK() || firstLine(string(result.Stdout)) != "ok") {
		err = fmt.Errorf("the simplest program fails: %v: %s", result.Exit, firstLine(string(result.Stderr)))
	}
	return err
}

// sample builds afresh a program in the language that prints "ok".
func (b *Builder) sample(ctx context.Context, l *Language) (*Program, error) {
	p, err := b.buildText(ctx, l, "sample"+l.Extensions[0], l.sample, "")
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return nil, fmt.Errorf("the %s toolchain cannot build the simplest program (%s): install %s", l.Name, firstLine(failure.Message), l.tool.install)
	}
	return p, err
}
