package explain

import (
	"context"
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

// findOrigin goes back from a crash to where the values that its line uses came from.
func (q *inquiry) findOrigin(ctx context.Context) ([]Finding, error) {
	if q.failure.Verdict != judge.RuntimeError {
		return nil, nil
	}
	records, err := q.watch(ctx, q.failure.Input)
	if err != nil {
		return nil, err
	}
	run, _ := records[0].Read() // what comes before a malformed event still counts
	if c := q.failure.Crash; run.End != watch.Crash || c != nil && c.Line > 0 && c.Line != run.EndLine {
		return nil, nil
	}
	in, _ := q.inside()
	return origins(in.File, run), nil
}

// origins returns the line on which a call of the crashing line had just ended,
// or else those that last set the variables which it reads, the latest first.
func origins(f *syntax.File, run *watch.Run) (findings []Finding) {
	const most = 2
	var used []*syntax.Variable
	for _, n := range f.Find(syntax.Name) {
		if n.Line == run.EndLine && n.Variable != nil && !n.IsWritten() && !slices.Contains(used, n.Variable) {
			used = append(used, n.Variable)
		}
	}
	isLatest := true
	for _, moment := range slices.Backward(run.Lines) {
		line := int(moment)
		if line == run.EndLine || len(findings) == most {
			continue
		}
		for i, v := range used {
			if d := v.Declared; isLatest && d.Is(syntax.Function) && d.Line < line && line <= f.LastLine(d) && (run.EndLine < d.Line || run.EndLine > f.LastLine(d)) {
				return []Finding{found(Origin, Observed, line, 1, messages.New("explained:returned", v.Name, run.EndLine))}
			} else if v.IsData() && isSetOn(v, line) {
				findings = append(findings, found(Origin, Observed, line, 0.5/float64(1+len(findings)), messages.New("explained:set-last", v.Name, run.EndLine)))
				used = slices.Delete(used, i, i+1)
				break
			}
		}
		isLatest = false
	}
	return findings
}

// isSetOn reports whether a line that runs surely gives a variable a value as a whole.
func isSetOn(v *syntax.Variable, line int) bool {
	sets := func(n *syntax.Node) bool {
		s := n.Statement()
		isConditional := s.Within(syntax.If) != nil && s.Within(syntax.If).Line == line
		return n.Line == line && (n.IsWritten() || n.Is(syntax.Declarator) && n.Value != nil) && s.Is(syntax.Simple, syntax.Declaration, syntax.ForEach) && !isConditional
	}
	return sets(v.Declared) || slices.ContainsFunc(v.Uses, sets)
}
