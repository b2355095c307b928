package explain

import (
	"context"
	"math"

	"github.com/puzzlebox/puzzlebox/host/internal/edit"
	"github.com/puzzlebox/puzzlebox/host/internal/explain/mend"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
)

// findEdits finds an edit that mends the program, and those that mend some of its failures.
func (q *inquiry) findEdits(ctx context.Context) (findings []Finding, _ error) {
	const weakest = 0.005
	cases, err := q.cases()
	if err != nil {
		return nil, err
	}
	in, _ := q.inside()
	result, err := mend.Find(ctx, mend.Request{
		File: in.File, Lab: in.Lab, Cases: cases, Suspicion: q.suspicion(ctx), Without: q.Without,
		EditsPerCopy: q.inspection.EditsPerCopy, BuildTime: q.inspection.BuildTime, Vet: q.vet,
	})
	q.log("edits", "tried", result.Tried, "cases", len(cases))
	for _, c := range result.Credits {
		// Beside a whole fix, an edit that breaks something is noise. So is a stray success where nothing can be broken.
		if result.Fix != nil && c.Kept < c.Passing || c.Passing == 0 && 2*c.Mended < c.Failing {
			continue
		}
		if strength := strengthOf(c); strength >= weakest {
			findings = append(findings, found(PartialFix, Tested, c.Line, strength, messages.New("explained:partial-fix", c.Mended, c.Failing, c.Kept, c.Passing)))
		}
	}
	if result.Fix != nil {
		findings = append(findings, fixFindings(result.Fix)...)
	}
	return findings, err
}

// strengthOf rates from 0 to 1 how far an edit that helps speaks for its line. An odd one often only patches
// a symptom, and it counts for little that one broke nothing if there was little to break.
func strengthOf(c mend.Credit) float64 {
	mended, kept := float64(c.Mended)/float64(c.Failing), float64(c.Kept+1)/float64(c.Passing+2)
	return mended * math.Pow(kept, 4) * math.Pow(c.Prior, 0.125)
}

func fixFindings(fix *mend.Fix) []Finding {
	first := found(Fix, Tested, fix.Line, 1, messages.New("explained:change-mends"))
	if first.Fix = fix; fix.Kind == edit.Added {
		first.Message = messages.New("explained:add-mends")
	}
	findings := []Finding{first}
	for _, line := range fix.Also {
		findings = append(findings, found(AlsoFixed, Tested, line, 1, messages.New("explained:also-mends")))
	}
	return findings
}

// suspicion rates lines from 0 to 1 by the other evidence, so that their edits come first.
func (q *inquiry) suspicion(ctx context.Context) map[int]float64 {
	scores := map[int]float64{}
	if busy, _ := q.busy(); busy != nil {
		for line := range busy.Lines {
			scores[line] = 0.8
		}
	}
	for _, find := range []func(context.Context) ([]Finding, error){q.findCrash, q.findOrigin, q.findLoop, q.findCoverage, q.findStep} {
		findings, _ := find(ctx)
		for _, f := range findings {
			scores[f.Line] = max(scores[f.Line], f.strength)
		}
	}
	return scores
}
