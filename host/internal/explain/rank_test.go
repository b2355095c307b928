package explain

import (
	"fmt"
	"slices"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/explain/mend"
)

func ranked(findings ...Finding) (list []string) {
	for _, f := range (Subject{}).rank(settle(findings)) {
		list = append(list, fmt.Sprint(f.Kind, " ", f.Line))
	}
	return list
}

func TestRanking(t *testing.T) {
	fix := found(Fix, Tested, 9, 1, nil)
	fix.Fix = &mend.Fix{Line: 9}
	survived := found(Undefined, Observed, 4, 1, nil)
	survived.survived = true
	partial := func(line int, strength float64) Finding { return found(PartialFix, Tested, line, strength, nil) }
	for name, test := range map[string]struct{ got, want []string }{
		"evidence on one line adds up, and a guess beside it goes unsaid": {
			ranked(partial(2, 0.31), partial(7, 0.3), found(Coverage, Ranked, 7, 1, nil)), []string{"partial-fix 7", "partial-fix 2"},
		},
		"a fix comes first, and what has no line last": {
			ranked(found(Step, Observed, 0, 0, nil), found(Crash, Observed, 3, 1, nil), partial(9, 1), fix, found(Coverage, Ranked, 5, 1, nil)),
			[]string{"fix 9", "crash 3", "step 0"},
		},
		"only a warning is told beyond three lines": {
			ranked(partial(1, 1), partial(2, 0.9), partial(3, 0.8), partial(4, 0.7), found(Compiler, Ranked, 5, 1, nil)),
			[]string{"partial-fix 1", "partial-fix 2", "partial-fix 3", "compiler-warning 5"},
		},
		"a print only shows what a step got wrong": {
			ranked(found(Step, Observed, 0, 0, nil), found(WrongPrint, Observed, 8, 1, nil)), []string{"step 0"},
		},
		"undefined behaviour is the crash if nothing else explains": {ranked(survived), []string{"crash 4"}},
		"and else a warning": {ranked(survived, fix), []string{"fix 9", "undefined 4"}},
	} {
		if !slices.Equal(test.got, test.want) {
			t.Errorf("%s: got %q, want %q", name, test.got, test.want)
		}
	}
}

func TestWhatEveryRunDoesPredictsNothing(t *testing.T) {
	all := tally{failing: 5, passing: 20}
	if always, only, some := all.predicts(all), (tally{5, 0}).predicts(all), (tally{5, 5}).predicts(all); always != 0 || only != 1 || some <= 0 || some >= 1 {
		t.Errorf("got %v, %v and %v, want 0, 1 and between", always, only, some)
	}
}
