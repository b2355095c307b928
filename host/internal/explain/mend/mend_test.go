package mend

import (
	"slices"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/corpus"
	"github.com/puzzlebox/puzzlebox/host/internal/edit"
	"github.com/puzzlebox/puzzlebox/host/internal/trial"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

func failingCase(answer string, lines ...int) *trial.Case {
	c := &trial.Case{Sample: corpus.NewSample("1", &protocol.Outcome{Parsed: &protocol.ParseReply{}, Result: answer}), Lines: map[int]int{}}
	for _, line := range lines {
		c.Lines[line]++
	}
	return c
}

func TestAnEditThatHelpsBringsOnItsNeighboursAndItsLike(t *testing.T) {
	at := func(line int, prior float64, idea string) edit.Edit {
		return edit.Edit{Line: line, Prior: prior, Idea: idea, Reach: edit.Lines{First: line, Last: line}}
	}
	edits := []edit.Edit{at(99, 1, "never runs"), at(10, 0.5, "dead"), at(20, 0.1, "a"), at(11, 0.04, "b"), at(30, 0.01, "dead")}
	a := newAgenda(edits, []*trial.Case{failingCase("0", 10, 11, 20, 30)}, nil)
	first := a.take(1)[0]
	a.learn(Credit{Edit: first, Mended: 1, Failing: 2})
	order := []int{first.Line}
	for _, e := range a.take(9) {
		order = append(order, e.Line)
	}
	if want := []int{10, 11, 30, 20}; !slices.Equal(order, want) {
		t.Errorf("got the lines %v, want %v", order, want)
	}
}

func TestCasesWithNewAnswersAreChosenFirst(t *testing.T) {
	cases := []*trial.Case{failingCase("0"), failingCase("0"), failingCase("0"), failingCase("7")}
	if got := choose(cases, false, 3); !slices.Equal(got, []*trial.Case{cases[0], cases[3], cases[1]}) {
		t.Errorf("got %v of %v", got, cases)
	}
}

func TestAProbeThatIsMendedByChanceGoesLast(t *testing.T) {
	easy, hard := failingCase("0"), failingCase("7")
	s := newSearch(Request{Cases: []*trial.Case{easy, hard}}, 0)
	mends := map[*trial.Case]bool{easy: true}
	if s.changeProbes([]Credit{{Mended: 1, Kept: 9, Passing: 9, right: mends}}); s.failing[0] != easy {
		t.Error("a good edit moved the probe")
	}
	if s.changeProbes([]Credit{{Mended: 1, Passing: 2, right: mends}}); s.failing[0] != hard {
		t.Error("a hopeless edit did not move the probe")
	}
}

func TestAFixLeadsWithItsMostSuspectLine(t *testing.T) {
	fix := Fix{Line: 3, Also: []int{5, 8}}
	if fix.leadWithLikeliest(map[int]float64{5: 0.2, 8: 1}); fix.Line != 8 || !slices.Equal(fix.Also, []int{3, 5}) {
		t.Errorf("got line %d and %v", fix.Line, fix.Also)
	}
}
