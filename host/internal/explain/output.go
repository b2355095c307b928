package explain

import (
	"cmp"
	"context"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/judge"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
	"github.com/puzzlebox/puzzlebox/host/internal/watch"
)

// findWrongPrint finds the print at which the output goes wrong. That is the fault itself if only blanks differ.
func (q *inquiry) findWrongPrint(ctx context.Context) ([]Finding, error) {
	f := q.failure
	if f.Verdict != judge.WrongAnswer {
		return nil, nil
	}
	run, err := q.failingRun(ctx)
	if err != nil {
		return nil, err
	}
	line := firstWrongPrint(run.Prints, f.Result)
	switch {
	case line == 0 || !strings.HasPrefix(withoutBlanks(f.Output), withoutBlanks(run.Output())): // a watched run may end otherwise
		return nil, nil
	case withoutBlanks(f.Output) == withoutBlanks(f.Result):
		return []Finding{found(Layout, Observed, line, 1, messages.New("explained:layout"))}, nil
	}
	const fewLines = 4 // the more there are, the less likely it is to be this one
	strength := fewLines / float64(max(fewLines, len(run.Counts)))
	return []Finding{found(WrongPrint, Observed, line, strength, messages.New("explained:wrong-print"))}, nil
}

func withoutBlanks(text string) string { return strings.Join(strings.Fields(text), "") }

// firstWrongPrint returns the line that prints the first character which does not fit the answer, or 0.
func firstWrongPrint(prints []watch.Print, answer string) int {
	rest, spare := answer, 0 // spare is the line of a space that fits only if nothing follows it
	for _, p := range prints {
		for _, c := range strings.ReplaceAll(p.Text, "\r", "") {
			after, fits := strings.CutPrefix(rest, string(c))
			switch {
			case fits, c == '\n' && rest == "":
				rest, spare = after, 0
			case c == ' ' && (rest == "" || rest[0] == '\n'):
				spare = cmp.Or(spare, p.Line)
			default:
				return cmp.Or(spare, p.Line)
			}
		}
	}
	return 0
}
