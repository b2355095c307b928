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
	run, err := q.failingRun(ctx)
	if err != nil {
		return nil, err
	}
	if c := q.failure.Crash; run.End != watch.Crash || c != nil && c.Line > 0 && c.Line != run.EndLine {
		return nil, nil
	}
	in, _ := q.inside()
	return origins(in.File, run), nil
}

// origins returns the line on which a call by the crashing line had just ended,
// or else those that last set the variables which it reads, the latest first.
func origins(f *syntax.File, run *watch.Run) (findings []Finding) {
	const most = 2
	crash, lines := run.EndLine, run.Lines
	for len(lines) > 0 && int(lines[len(lines)-1]) == crash {
		lines = lines[:len(lines)-1]
	}
	var used []*syntax.Variable
	for _, n := range f.Find(syntax.Name) {
		v := n.Variable
		if n.Line != crash || v == nil || n.IsWritten() || slices.Contains(used, v) {
			continue
		}
		if used = append(used, v); v.Declared.Is(syntax.Function) && endsWithCall(f, lines, crash, v.Declared) {
			return []Finding{found(Origin, Observed, int(lines[len(lines)-1]), 1, messages.New("explained:returned", v.Name, crash))}
		}
	}
	for _, line := range slices.Backward(lines) {
		i := slices.IndexFunc(used, func(v *syntax.Variable) bool { return v.IsData() && isSetOn(v, int(line), crash) })
		if i < 0 || int(line) == crash {
			continue
		}
		findings = append(findings, found(Origin, Observed, int(line), 0.5/float64(1+len(findings)), messages.New("explained:set-earlier", used[i].Name, crash)))
		if used = slices.Delete(used, i, i+1); len(findings) == most {
			break
		}
	}
	return findings
}

// endsWithCall reports whether the last of some lines that ran is in a function, which a line outside it had entered.
func endsWithCall(f *syntax.File, lines []int32, caller int, function *syntax.Node) bool {
	last := f.LastLine(function)
	isInside := func(line int32) bool { return function.Line <= int(line) && int(line) <= last }
	if len(lines) == 0 || !isInside(lines[len(lines)-1]) || isInside(int32(caller)) {
		return false
	}
	for _, n := range function.Variable.Uses {
		// Another call may be the one that has just ended.
		if n.Line != caller && !function.Holds(n) && lastRun(lines, n.Line) > lastRun(lines, caller) {
			return false
		}
	}
	return lastRun(lines, caller) >= 0
}

// lastRun returns when a line last ran, or -1.
func lastRun(lines []int32, line int) int {
	for moment, ran := range slices.Backward(lines) {
		if int(ran) == line {
			return moment
		}
	}
	return -1
}

// isSetOn reports whether a line, if it runs before another, surely gives a variable a value as a whole.
func isSetOn(v *syntax.Variable, line, later int) bool {
	sets := func(n *syntax.Node) bool {
		if n.Line != line || !n.IsWritten() && (!n.Is(syntax.Declarator) || n.Value == nil) {
			return false
		}
		s := n.Statement()
		if s.Is(syntax.ForEach) { // which may have had no items, unless the later line is in it
			return slices.ContainsFunc(slices.Collect(s.Body.All()), func(m *syntax.Node) bool { return m.Line == later })
		}
		around := s.Within(syntax.If, syntax.While, syntax.For, syntax.ForEach)
		return s.Is(syntax.Simple, syntax.Declaration) && (around == nil || around.Line != line || around.Init == s)
	}
	return sets(v.Declared) || slices.ContainsFunc(v.Uses, sets)
}
