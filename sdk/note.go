package sdk

import (
	"context"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// Note labels something that happened in a step, such as "bit its tail". The
// host counts the labels of each generated input, and spends a solver's time on
// the inputs that differ. Label what is rare, and what a solver could get wrong.
// Use constant labels: Note then costs next to nothing.
func Note(ctx context.Context, label string) {
	if _, unwanted := ctx.(*noNotes); !unwanted {
		note(ctx, label)
	}
}

func note(ctx context.Context, label string) {
	if n, ok := ctx.Value(notesKey{}).(*notes); ok {
		n.add(label)
	}
}

type notesKey struct{}

// noNotes marks the usual context, so that Note need not search it.
type noNotes struct{ context.Context }

// context returns the context for Step. A nil n collects nothing.
func (n *notes) context(ctx context.Context) context.Context {
	if n == nil {
		return &noNotes{ctx}
	}
	return context.WithValue(ctx, notesKey{}, n)
}

// notes counts labels, in the order of their first use.
type notes struct {
	list  []*protocol.Note
	index map[string]*protocol.Note
}

func (n *notes) add(label string) {
	note := n.index[label]
	if note == nil {
		if len(n.list) == protocol.MaxNotes {
			return
		}
		note = &protocol.Note{Label: protocol.Valid(label)}
		n.list, n.index[label] = append(n.list, note), note
	}
	note.Count++
}
