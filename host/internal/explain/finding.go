package explain

import (
	"github.com/puzzlebox/puzzlebox/host/internal/explain/mend"
	"github.com/puzzlebox/puzzlebox/host/internal/explain/parting"
	"github.com/puzzlebox/puzzlebox/host/internal/hunt"
	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
)

// A Finding is one piece of evidence.
type Finding struct {
	Kind    Kind
	Line    int // counted from 1, or 0 if it is about no line
	Basis   Basis
	Message *messages.Message

	Input   string           // on which undefined behaviour was seen
	Callers []language.Call  // of a crash, the innermost first
	Fix     *mend.Fix        // of the kind Fix
	Parting *parting.Parting // of the kind Step

	// strength is how good it is among those of its kind, from 0 to 1.
	strength float64
	// survived marks undefined behaviour in a failing run, which is the crash if nothing else explains the failure.
	survived bool
}

// A Basis is how a finding is known, and so how much its message may claim.
type Basis string

// The bases.
const (
	Observed Basis = "observed" // recorded in a run of the learner's program
	Tested   Basis = "tested"   // an altered copy was run, or the puzzle's own wrong rules were
	Ranked   Basis = "ranked"   // statistics or a reading alone: the line is worth a look
)

// A Kind is what a finding is of.
type Kind string

// The kinds.
const (
	Fix         Kind = "fix"
	AlsoFixed   Kind = "fix-line" // a further line that the fix changes
	PartialFix  Kind = "partial-fix"
	Crash       Kind = "crash"
	Caller      Kind = "caller"
	Origin      Kind = "origin" // of a value that the line of a crash uses
	EndlessLoop Kind = "endless-loop"
	LongLoop    Kind = "long-loop"
	Stall       Kind = "stall"
	Slow        Kind = "slow"
	Step        Kind = "step"
	StepLine    Kind = "step-line"
	RightSteps  Kind = "right-steps" // all that was followed agrees to the last step
	Undefined   Kind = "undefined"
	Compiler    Kind = "compiler-warning"
	DebugPrint  Kind = "debug-print"
	Layout      Kind = "layout"
	WrongPrint  Kind = "wrong-print"
	ArraySize   Kind = "array-size"
	Coverage    Kind = "coverage"
	Branch      Kind = "branch"
	Unreached   Kind = "unreached"
	Rule        Kind = "rule"
	Mistake     Kind = "mistake"
)

func found(kind Kind, basis Basis, line int, strength float64, message *messages.Message) Finding {
	return Finding{Kind: kind, Line: line, Basis: basis, Message: message, strength: strength}
}

// Named returns the finding of a diagnosis that names a mistake, or none.
func Named(d *hunt.Diagnosis) []Finding {
	if d == nil || d.State != hunt.Named {
		return nil
	}
	predicts := messages.New("count:more-inputs", d.Inputs)
	return []Finding{found(Mistake, Tested, 0, 1, messages.New("explained:named", d.Mistake.Id, predicts, d.Mistake.Hint))}
}
