package explain

import (
	"cmp"
	"math"
	"slices"
)

// mostLines is how many lines an explanation asks a learner to look at.
const mostLines = 3

// weights say what a finding of each kind adds to its line's score, times its strength. They are fitted
// to 321 real submissions and their authors' fixes, as "make score SCORE=-fit" does it. A kind that none of those had gets 1.
var weights = map[Kind]float64{
	Fix: math.Inf(1), AlsoFixed: 100, // not fitted: the lines of the one edit that was vetted always come first

	PartialFix: 6.2,
	Crash:      1.2, Caller: 0.62, Origin: 0.35, Undefined: 0.42, ArraySize: 2.4, Compiler: 1,
	DebugPrint: 1.6, Layout: 1.1, WrongPrint: 2.9,
	EndlessLoop: 1.2, LongLoop: 0.45, Stall: 1, Slow: 1.1,
	StepLine: 0.29, Coverage: 0.77, Branch: 0.24, Unreached: 0.53,
}

// alwaysTold are the kinds that are listed even if their lines are not among the likeliest.
var alwaysTold = []Kind{Fix, Crash, EndlessLoop, Undefined, Compiler, DebugPrint}

// settle drops and changes the findings that others make needless or untrue.
func settle(findings []Finding) []Finding {
	e := Explanation{Findings: findings}
	// Undefined behaviour that a run survives is often harmless, so it is called
	// the crash only if nothing else explains the failure.
	if i := slices.IndexFunc(findings, func(f Finding) bool { return f.survived }); i >= 0 && e.First(Fix, Step, Crash, EndlessLoop, LongLoop, Slow) == nil {
		findings[i].Kind = Crash
	}
	// To say that all is well up to the answer takes no evidence against it.
	doubted, mended := e.First(Crash, Undefined, Compiler) != nil, e.First(Fix) != nil
	wentWrongEarlier := e.First(Fix, Step) != nil
	return slices.DeleteFunc(findings, func(f Finding) bool {
		return f.Kind == RightSteps && doubted || f.Kind == WrongPrint && wentWrongEarlier || mended && (f.Kind == Coverage || f.Kind == Branch || f.Kind == Unreached)
	})
}

// rank keeps the strongest finding of each kind on each line, orders them by their lines'
// scores, and drops those that are not worth a learner's time.
func (s Subject) rank(findings []Finding) []Finding {
	worth := func(f Finding) float64 { return weights[f.Kind] * f.strength }
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(worth(b), worth(a)) })
	var e Explanation
	scores := map[int]float64{0: -1}
	for _, f := range findings {
		if !slices.ContainsFunc(e.Findings, func(kept Finding) bool { return kept.Line == f.Line && kept.Kind == f.Kind }) {
			s.log("evidence", "kind", string(f.Kind), "line", f.Line, "strength", f.strength)
			if e.Findings = append(e.Findings, f); f.Line > 0 {
				scores[f.Line] += worth(f)
			}
		}
	}
	slices.SortStableFunc(e.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(scores[b.Line], scores[a.Line]), a.Line-b.Line)
	})

	likeliest, known, fixed := e.Lines(), map[int]bool{}, 0
	if fix := e.Fix(); fix != nil {
		fixed = fix.Line
	}
	return slices.DeleteFunc(e.Findings, func(f Finding) bool {
		// A line that has a better reason needs no guess, nor a partial fix beside the whole.
		needless := known[f.Line] && (f.Basis == Ranked && f.Kind != Stall || f.Kind == PartialFix && f.Line == fixed)
		known[f.Line] = true
		return f.Line > 0 && !slices.Contains(alwaysTold, f.Kind) && (needless || !slices.Contains(likeliest, f.Line))
	})
}
