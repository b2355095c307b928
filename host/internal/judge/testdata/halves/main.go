// Halves is a puzzle with many right answers: print two numbers that add up to
// N. On some inputs it misbehaves, which is for its use as a solver.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/puzzlebox/puzzlebox/sdk"
)

type halves struct {
	n    int
	hold []byte
}

func (h *halves) Parse(in *sdk.Reader) error {
	h.n = in.Size("N", 0, 100, 1000)
	in.EndLine()
	return in.Err()
}

func (h *halves) Step(context.Context) (bool, error) {
	switch h.n {
	case 91:
		panic("unlucky")
	case 92:
		for start := time.Now(); time.Since(start) < 20*time.Second; {
			continue
		}
	case 93:
		time.Sleep(20 * time.Second)
	case 94:
		h.hold = bytes.Repeat([]byte{1}, 96<<20)
	}
	return false, nil
}

func (h *halves) Render(*sdk.Frame) {}

func (h *halves) Result() string { return fmt.Sprintln(h.n/2, h.n-h.n/2) }

func main() {
	sdk.Main(sdk.Puzzle{
		Name: "halves",
		New:  func() sdk.Simulator { return new(halves) },
		Check: func(finished sdk.Simulator, output string) error {
			var a, b int
			if _, err := fmt.Sscan(output, &a, &b); err != nil || a+b != finished.(*halves).n {
				return errors.New("they do not add up")
			}
			return nil
		},
	})
}
