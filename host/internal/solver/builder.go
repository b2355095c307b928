package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sync/singleflight"

	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
)

// recipeVersion is part of every cache key. Raise it when a compiler's flags change.
const recipeVersion = 1

// Options choose how solvers are built and run.
type Options struct {
	Unconfined bool
	PyPy       bool // for Python source files
}

// A Builder turns files into programs. It is safe for concurrent use.
type Builder struct {
	runner  *sandbox.Runner
	options Options
	shared  cache // empty if the user has no cache folder
	flights singleflight.Group
	pruned  sync.Once
	proven  sync.Map // the languages that have built something

	mu      sync.Mutex
	tempDir string // made on demand
}

// NewBuilder returns a builder whose compilers run on runner. Its programs
// stay valid until it is closed.
func NewBuilder(runner *sandbox.Runner, options Options) *Builder {
	dir, _ := CacheDir()
	return &Builder{runner: runner, options: options, shared: cache(dir)}
}

// Close removes what could not be kept in the cache.
func (b *Builder) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.tempDir != "" {
		_ = sandbox.RemoveAll(b.tempDir)
	}
}

// private returns the folder that stands in for a cache that is read-only or full.
func (b *Builder) private() (dir string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.tempDir == "" {
		b.tempDir, err = sandbox.TempDir()
	}
	return b.tempDir, err
}

// Build makes a program of a source file or an executable. Only a
// [*CompileError] is the solver's fault; a [*MissingError] says what to install.
func (b *Builder) Build(ctx context.Context, path string) (*Program, error) {
	language := languageOf(path, b.options.PyPy)
	if language == nil {
		return b.adopt(path)
	}
	text, err := readSource(path)
	if err != nil {
		return nil, err
	}
	p, err := b.buildText(ctx, language, filepath.Base(path), text, b.shared)
	if _, failed := errors.AsType[*CompileError](err); failed {
		// A toolchain that is installed by halves rejects everything.
		if _, ok := b.proven.Load(language); !ok {
			if _, err := b.sample(ctx, language); err != nil {
				return nil, err
			}
		}
	}
	return p, err
}

func (b *Builder) buildText(ctx context.Context, l *Language, name, text string, shared cache) (*Program, error) {
	found, err := l.tool.find()
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(found.path)
	if err != nil {
		return nil, err
	}
	// People's file names upset compilers, so the source gets a plain one.
	suffix := cmp.Or(l.suffix, strings.ToLower(filepath.Ext(name)))
	p := &Program{
		Language: l, tool: found, unconfined: b.options.Unconfined, readsFile: strings.Contains(text, ".txt"),
		name: name, sourceName: "solver" + l.Extensions[0],
	}
	if l.interpreted {
		p.sourceName = "solver" + suffix
	} else if l.tool == javac {
		p.sourceName, p.mainClass = outlineJava(text)
	}

	// An unconfined compiler can include files that a confined one cannot.
	key := hash(fmt.Appendf(nil, "%d %q %q %d %d %t\n%s",
		recipeVersion, found.path, suffix, info.Size(), info.ModTime().UnixNano(), b.options.Unconfined, text))
	file, err, _ := b.flights.Do(key, func() (any, error) {
		if path, ok := shared.get(key); ok {
			return path, nil
		}
		program, err := b.compile(ctx, p, text)
		if err != nil {
			return "", err
		}
		b.proven.Store(l, true)
		return b.store(shared, key, suffix, program)
	})
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return nil, &CompileError{Message: p.Localize(failure.Message)}
	} else if err != nil {
		return nil, err
	}
	p.file = file.(string)
	return p, nil
}

func (b *Builder) compile(ctx context.Context, p *Program, text string) ([]byte, error) {
	dir, err := sandbox.TempDir()
	if err != nil {
		return nil, err
	}
	defer func() { _ = sandbox.RemoveAll(dir) }()
	if err := os.WriteFile(filepath.Join(dir, p.sourceName), []byte(text), 0o600); err != nil {
		return nil, err
	}
	program, err := p.Language.compile(ctx, &build{Builder: b, tool: p.tool, dir: dir, name: p.sourceName, text: text})
	if failure, ok := errors.AsType[*CompileError](err); ok {
		failure.Message = strings.ReplaceAll(failure.Message, dir+string(filepath.Separator), "")
	}
	return program, err
}

func (b *Builder) store(shared cache, key, suffix string, program []byte) (string, error) {
	if shared != "" {
		b.pruned.Do(shared.prune)
		if path, err := shared.put(key, suffix, program); err == nil {
			return path, nil
		}
	}
	dir, err := b.private()
	if err != nil {
		return "", err
	}
	return cache(dir).put(key, suffix, program)
}
