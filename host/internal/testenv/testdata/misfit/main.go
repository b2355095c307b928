// Misfit is a plugin for tests. Its input is one word, which says how to misbehave.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/hashicorp/go-hclog"

	"github.com/puzzlebox/puzzlebox/sdk"
)

// stderr is the real one: go-plugin replaces os.Stderr once it serves.
var stderr = os.Stderr

var words = []string{
	"behave", "panic", "crash", "exit", "error", "hang", "endless", "flood-stdout", "flood-stderr",
	"absurd-frame", "log", "bad-log", "spy", "markup",
}

func main() {
	sdk.Main(sdk.Puzzle{Name: "misfit", New: func() sdk.Simulator { return &misfit{} }})
}

type misfit struct {
	word, result string
}

func (m *misfit) Parse(in *sdk.Reader) error {
	m.word = words[in.OneOf("word", words...)]
	return in.Err()
}

func (m *misfit) Step(ctx context.Context) (bool, error) {
	m.result = "done"
	switch m.word {
	case "panic":
		panic("in a step")
	case "crash":
		go panic("in a goroutine")
		time.Sleep(time.Minute)
	case "exit":
		fmt.Fprintln(stderr, "goodbye")
		os.Exit(7)
	case "error":
		return false, errors.New("it went wrong")
	case "hang":
		hclog.FromContext(ctx).Debug("hanging")
		time.Sleep(time.Minute)
	case "endless":
		return true, nil
	case "flood-stdout", "flood-stderr":
		out := map[string]*os.File{"flood-stdout": os.Stdout, "flood-stderr": stderr}[m.word]
		fmt.Fprint(out, strings.Repeat("x", 8<<20))
		time.Sleep(time.Minute)
	case "log":
		hclog.FromContext(ctx).Debug("quiet")
		hclog.FromContext(ctx).Warn("mind the \x1b[2Jgap", "width", 3, "side", "left")
	case "bad-log":
		fmt.Fprint(stderr, `{"@message":1}`, "\n", `{"@level":[],"@message":"x","@timestamp":2}`, "\n")
	case "spy":
		info, _ := os.Stdin.Stat()
		m.result = fmt.Sprint(os.Environ(), info.Mode().Type())
	case "markup":
		m.result = "<b>\x1b[31m"
	}
	return false, nil
}

func (m *misfit) Render(f *sdk.Frame) {
	f.Caption = m.result
	if m.word == "absurd-frame" {
		f.Grid("", 1<<30, 1<<30)
	}
}

func (m *misfit) Result() string { return m.result }
