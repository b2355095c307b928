// Embed drives a plugin through package host. It reads an input from stdin, and
// prints each step's caption and then the answer.
//
// Usage:
//
//	embed PUZZLE <FILE
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/puzzlebox/puzzlebox/host"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: embed PUZZLE <FILE")
	}
	if err := narrate(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func narrate(ctx context.Context, puzzle string) error {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	plugin, err := host.Open(ctx, puzzle, host.Options{})
	if err != nil {
		return err
	}
	defer plugin.Close()
	run, err := plugin.Parse(ctx, input)
	if err != nil {
		return err
	}
	defer run.Close()

	for moved := 1; moved > 0; {
		frame, err := run.Render(ctx)
		if err != nil {
			return err
		}
		fmt.Printf("%q\n", frame.Caption)
		if moved, err = run.Step(ctx, 1); err != nil {
			return err
		}
	}
	answer, err := run.Result(ctx)
	if err == nil {
		fmt.Printf("answer: %q\n", answer)
	}
	return err
}
