package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/hashicorp/go-hclog"
	"golang.org/x/term"

	"github.com/puzzlebox/puzzlebox/host/internal/catalog"
	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/host/internal/render"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// An app is what the commands share: the streams and the global flags.
type app struct {
	stdin, stdout, stderr *os.File
	out                   *bufio.Writer // to stdout; Main flushes it and reports a failure
	color                 bool          // whether stdout takes it

	json       bool
	noSandbox  bool
	pluginDirs []string
	timeout    time.Duration
	logLevel   string
	logger     hclog.Logger

	started bool // false while an error is still the command line's fault
	status  int

	asking  sync.Once
	allowed bool // the user's answer, when asked about running unconfined
}

func newApp() *app {
	return &app{
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, out: bufio.NewWriterSize(os.Stdout, 64<<10),
		color: isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	}
}

func (a *app) catalog() *catalog.Catalog {
	return &catalog.Catalog{Dirs: catalog.Dirs(a.pluginDirs), Start: a.start}
}

// start launches the plugin at an absolute path.
func (a *app) start(ctx context.Context, path string) (*launch.Plugin, error) {
	options, err := a.launchOptions(ctx, path)
	if err != nil {
		return nil, err
	}
	return launch.Start(ctx, path, options)
}

// withPlugin calls use with the plugin that a PUZZLE argument means.
func (a *app) withPlugin(ctx context.Context, puzzle string, use func(*launch.Plugin) error) error {
	p, err := a.catalog().Open(ctx, puzzle)
	if err == nil {
		defer p.Close()
		err = use(p)
	}
	if slow, ok := errors.AsType[*protocol.TimeoutError](err); ok && slow.After == a.timeout {
		return fmt.Errorf("%w (--timeout allows more)", err)
	}
	return err
}

// printJSON prints a value on one line.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(jsonWriter{a.out})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// screen returns how to draw on stdout: in colour and within its width only if
// it is a terminal.
func (a *app) screen() render.Options {
	width, _, err := term.GetSize(int(a.stdout.Fd()))
	if err != nil {
		return render.Options{}
	}
	return render.Options{Width: width, Color: a.color}
}
