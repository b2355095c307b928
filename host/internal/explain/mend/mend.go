// Package mend tries small edits of a wrong program. One that passes every trial and a
// vetting is a fix, and one that mends only some inputs is still evidence for its line.
// It knows no puzzle and no language.
package mend

import (
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/puzzlebox/puzzlebox/host/internal/edit"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
)

// A Request is a wrong program, and all that is known of where it goes wrong.
type Request struct {
	File  *syntax.File
	Lab   *trial.Lab
	Cases []*trial.Case // the failing case first
	// Suspicion rates lines from 0 to 1.
	Suspicion map[int]float64
	Without   []string // operators that are not to be used

	EditsPerCopy int
	BuildTime    time.Duration

	// Vet judges thoroughly a source that is mended at a line. With a refusal, it returns the case that broke the source, if one did.
	Vet func(ctx context.Context, source string, line int, v trial.Variant) (ok bool, broke *trial.Case, err error)
}

// A Result is what a search found.
type Result struct {
	Fix     *Fix     // nil if no edit passed the vetting
	Credits []Credit // of the edits that mended some input, the best first
	Tried   int      // edits
}

// A Fix is an edit that passed the vetting.
type Fix struct {
	Line     int   // in the original
	Also     []int // the further lines that it changes
	Kind     edit.Kind
	Operator string
	Prior    float64
	Diff     string // unified
	Source   string // the whole mended file
}

// A Credit is how an edit did.
type Credit struct {
	edit.Edit
	Mended, Failing int // of the cases that the program fails, and that the edit was tried on
	Kept, Passing   int // likewise, of those that it passes

	variant trial.Variant
	right   map[*trial.Case]bool
	vetted  bool
	outdone bool // by another on its line, so that its trial was given up
}

// Worth rates an edit from 0 to 1. Many edits mend an input by chance, and most of those break others.
func (c Credit) Worth() float64 {
	return float64(c.Mended) / float64(max(c.Failing, 1)) * math.Pow(float64(c.Kept+1)/float64(c.Passing+1), 4)
}

func (c Credit) passesAll() bool { return c.Mended == c.Failing && c.Kept == c.Passing }

func (c Credit) awaitsVetting() bool { return c.passesAll() && !c.vetted }

// The processor time, as trials reckon it, that is spent on single edits and then on second ones.
const firstBudget, secondBudget = 9 * time.Second, 2500 * time.Millisecond

// rivalsBudget is spent between an edit that passes and its vetting, since a plainer one may pass too.
const rivalsBudget = 700 * time.Millisecond

// Find tries edits, the likeliest first, until one passes the vetting or the budget is
// spent. If ctx ends, it returns what it has with that error.
func Find(ctx context.Context, r Request) (Result, error) {
	first := newSearch(r, firstBudget)
	err := first.run(ctx)
	result := Result{Credits: first.credits, Tried: first.tried}
	if first.fix != nil {
		result.Fix = r.fixOf(*first.fix, first.fix.Apply(r.File.Source))
	}
	if base, ok := first.base(); ok && result.Fix == nil && err == nil {
		result.Fix, err = r.buildOn(ctx, base, first.agenda.promise)
	}
	if result.Fix != nil {
		result.Fix.leadWithLikeliest(r.Suspicion)
	}
	return result, err
}

// leadWithLikeliest makes the most suspect of the lines that a fix changes its own.
func (f *Fix) leadWithLikeliest(suspicion map[int]float64) {
	for i, line := range f.Also {
		if suspicion[line] > suspicion[f.Line] {
			f.Line, f.Also[i] = line, f.Line
		}
	}
}

func (r *Request) fixOf(c Credit, source string) *Fix {
	fix := &Fix{Line: c.Line, Kind: c.Kind, Operator: c.Operator, Prior: c.Prior, Source: source}
	for _, change := range c.Changes {
		if c.Kind == edit.Changed {
			fix.also(r.File.Line(change.Start))
		}
	}
	return fix
}

func (f *Fix) also(line int) {
	if line != f.Line && !slices.Contains(f.Also, line) {
		f.Also = append(f.Also, line)
	}
}

// buildOn looks for a second edit that mends what a first one leaves, as two slips need.
func (r *Request) buildOn(ctx context.Context, base Credit, promise map[int]float64) (*Fix, error) {
	source := base.Apply(r.File.Source)
	file, err := syntax.Parse(source, r.File.Language)
	if err != nil {
		return nil, err
	}
	added := strings.Count(source, "\n") - strings.Count(r.File.Source, "\n")
	original := func(line int) int {
		if line > base.Line {
			return max(base.Line, line-added)
		}
		return line
	}
	next := *r
	next.File, next.Cases, next.Suspicion = file, nil, map[int]float64{}
	for line := range file.Line(len(source)) + 1 {
		next.Suspicion[line] = max(r.Suspicion[original(line)], math.Sqrt(promise[original(line)]))
	}
	for _, c := range r.Cases {
		if right, tried := base.right[c]; tried {
			next.Cases = append(next.Cases, &trial.Case{Sample: c.Sample, Original: trial.Outcome{Right: right}, Allowance: c.Allowance})
		}
	}
	second := newSearch(next, secondBudget)
	if err := second.run(ctx); second.fix == nil {
		return nil, err
	}
	fix := r.fixOf(base, second.fix.Apply(source))
	fix.also(original(second.fix.Line))
	return fix, nil
}

// Diff returns the unified diff between two texts of a file.
func Diff(name, before, after string) string {
	// The first line is a command, which is no part of the format.
	_, unified, _ := strings.Cut(string(diff.Diff(name, []byte(before), name, []byte(after))), "\n")
	return unified
}
