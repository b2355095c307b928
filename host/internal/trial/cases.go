package trial

import (
	"context"
	"slices"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/runner"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

// A Case is an input, and what the learner's own program does on it.
type Case struct {
	*corpus.Sample
	Original Outcome
	Lines    map[int]int // how often each ran
	Checks   []watch.Check
	// Allowance is the most steps that an edited program gets.
	Allowance int64
}

// Reaches reports whether the program ran any of some lines.
func (c *Case) Reaches(first, last int) bool {
	for line := first; line <= last; line++ {
		if c.Lines[line] > 0 {
			return true
		}
	}
	return false
}

// Measure runs a watched copy on an input for at most so many steps.
func (l *Lab) Measure(ctx context.Context, watched *runner.Copy, x *corpus.Sample, steps int64) (*Case, error) {
	o, err := l.Run(ctx, watched, x, runner.Request{Steps: steps, Watch: runner.Lines})
	run := read(o.Reply)
	return &Case{Sample: x, Original: o, Lines: run.Counts, Checks: run.Checks}, err
}

const (
	surveyBudget = 1200 * time.Millisecond
	surveyBatch  = 12
	// A small input needs far less than longestCase, unless the program is a slow search.
	shortestCase, longestCase = 3 * time.Millisecond, 60 * time.Millisecond
)

// Survey measures the program on the failing case and then on other small inputs, in their
// order, until its budget is spent. A run that it has to cut counts as a failure if the
// failing case did not end either, and is otherwise left out.
func (l *Lab) Survey(ctx context.Context, watched *runner.Copy, failing *Case, others []*corpus.Sample) ([]*Case, error) {
	cases, spent, steps := []*Case{failing}, time.Duration(0), StepsIn(watched, longestCase)
	if failing.Original.Ended() {
		steps = max(steps, 3*failing.Original.Steps)
	}
	for samples := range slices.Chunk(others, surveyBatch) {
		batch := make([]*Case, len(samples))
		err := l.Each(ctx, len(batch), func(ctx context.Context, i int) (err error) {
			batch[i], err = l.Measure(ctx, watched, samples[i], steps)
			return err
		})
		if err != nil {
			return nil, err
		}
		for _, c := range batch {
			if spent += c.Original.Cost; c.Original.Ending != runner.Declined && (c.Original.Ended() || !failing.Original.Ended()) {
				cases = append(cases, c)
			}
		}
		if spent > surveyBudget {
			break
		}
		// A program that often runs on without end must leave time for the inputs on which it does not.
		if longest := longestRight(cases); longest > 0 {
			steps = min(steps, max(20*longest, StepsIn(watched, shortestCase)))
		}
	}
	allow(cases, StepsIn(watched, longestCase))
	return cases, nil
}

func longestRight(cases []*Case) (steps int64) {
	for _, c := range cases {
		if c.Original.Right {
			steps = max(steps, c.Original.Steps)
		}
	}
	return steps
}

// allow sets each case's allowance. The program's own steps are no guide where it stops too soon or
// never, so its right runs on inputs of like size say what a step of the puzzle takes. With none, unknown stands.
func allow(cases []*Case, unknown int64) {
	const slower, least, perByte, alike = 4, 1000, 20, 10
	right := slices.DeleteFunc(slices.Clone(cases), func(c *Case) bool { return !c.Original.Right })
	for _, c := range cases {
		var expected int64
		if len(right) == 0 {
			expected = unknown / slower
		}
		unlike := func(other *Case) int { return max(other.Tokens-c.Tokens, c.Tokens-other.Tokens) }
		slices.SortStableFunc(right, func(a, b *Case) int { return unlike(a) - unlike(b) })
		for _, other := range right[:min(len(right), alike)] {
			expected = max(expected, other.Original.Steps*int64(1+c.Steps)/int64(1+other.Steps))
		}
		if c.Original.Ended() {
			expected = max(expected, c.Original.Steps)
		}
		c.Allowance = slower*expected + least + perByte*int64(len(c.Input))
	}
}
