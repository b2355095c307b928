package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzlebox/puzzlebox/host/internal/judge"
)

// solverFlags adds the flags that say how solvers run, and returns what they set.
func solverFlags(cmd *cobra.Command) *judge.Options {
	o := new(judge.Options)
	flags := cmd.Flags()
	flags.DurationVar(&o.TimeLimit, "time-limit", 0, "CPU time for one input, such as 2s, with no language allowance")
	flags.Var((*byteSize)(&o.MemoryLimit), "memory-limit", "memory for one input, such as 128MiB, with no language allowance")
	flags.IntVarP(&o.Jobs, "jobs", "j", 0, "solver runs at once (default: one for each core)")
	flags.BoolVar(&o.PyPy, "pypy", false, "run Python source files with PyPy")
	return o
}

// checkSolverFlags checks what solverFlags set, and decides whether the solvers are confined.
func (a *app) checkSolverFlags(ctx context.Context, cmd *cobra.Command, o *judge.Options, solvers string) (err error) {
	switch {
	case cmd.Flags().Changed("time-limit") && (o.TimeLimit <= 0 || o.TimeLimit > 24*time.Hour):
		return usagef("--time-limit: got %v, want more than 0 and at most 24h", o.TimeLimit)
	case cmd.Flags().Changed("jobs") && (o.Jobs < 1 || o.Jobs > 1024):
		return usagef("--jobs: got %d, want 1 to 1024", o.Jobs)
	}
	o.Unconfined, err = a.unconfined(ctx, solvers)
	return err
}

// A byteSize is a flag such as 128MiB. As on judges, MB means the same.
type byteSize int64

func (b *byteSize) Type() string { return "size" }

func (b *byteSize) String() string {
	if *b == 0 {
		return ""
	}
	return mebibytes(int64(*b))
}

func (b *byteSize) Set(s string) error {
	number := strings.TrimRight(strings.ToLower(s), "kmgib")
	unit := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(s)[len(number):], "b"), "i")
	n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	n *= map[string]float64{"k": 1 << 10, "m": 1 << 20, "g": 1 << 30}[unit]
	if inRange := n >= 1<<20 && n <= 1<<40; err != nil || !inRange {
		return errors.New("want a size from 1MiB to 1024GiB, with its unit")
	}
	*b = byteSize(n)
	return nil
}

func mebibytes(n int64) string {
	return fmt.Sprintf("%s MiB", strings.TrimSuffix(strconv.FormatFloat(float64(n)/(1<<20), 'f', 1, 64), ".0"))
}
