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
	if n, _ := ctx.Value(notesKey{}).(*notes); n != nil {
		n.add(label)
	}
}

type notesKey struct{}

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
