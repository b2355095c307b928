// Awkward is a plugin that counts to its input. Its mistakes end in every way
// that a mistake can, and its caption is an attack on a terminal.
package main

import (
	"context"
	"errors"
	"os"
	"strconv"

	"github.com/puzzlebox/puzzlebox/sdk"
)

type counter struct {
	at, goal, stride, crashAt int
	blind, mute               bool
}

func (c *counter) Parse(in *sdk.Reader) error {
	if c.blind {
		return errors.New("not today")
	}
	c.goal = in.Int("goal", 0, 1000)
	return in.Err()
}

func (c *counter) Step(context.Context) (bool, error) {
	if c.at == c.crashAt {
		panic("lost count")
	}
	if c.at == c.goal {
		return false, nil
	}
	c.at += c.stride
	return true, nil
}

func (c *counter) Render(f *sdk.Frame) {
	if c.at == 666 {
		os.Exit(1)
	}
	f.Caption = "뱀 \x1b[?1049l<b>"
	f.Figure("count", c.at)
}

func (c *counter) Result() string {
	if c.mute {
		panic("no comment")
	}
	return strconv.Itoa(c.at)
}

func main() {
	sdk.Main(sdk.Puzzle{
		Name: "awkward",
		New:  func() sdk.Simulator { return &counter{stride: 1, crashAt: -1} },
		Mistakes: []sdk.Mistake{
			sdk.NewMistake("crashes", "Hint.", func(c *counter) { c.crashAt = 2000 }, func(c *counter) { c.crashAt = 3 }),
			sdk.NewMistake("strides", "Hint.", func(c *counter) { c.stride = 2 }),
			sdk.NewMistake("blind", "Hint.", func(c *counter) { c.blind = true }),
			sdk.NewMistake("mute", "Hint.", func(c *counter) { c.mute = true }),
		},
	})
}
