package replay

import (
	"iter"

	"github.com/puzzlebox/puzzlebox/sdk"
)

// ahead yields what frames does, but fetches the next lot while the caller
// works on this one. Nothing touches frames once it has returned.
func ahead(frames iter.Seq2[*sdk.Frame, error]) iter.Seq2[*sdk.Frame, error] {
	return func(yield func(*sdk.Frame, error) bool) {
		lots, done := make(chan []*sdk.Frame), make(chan struct{})
		var err error
		go func() {
			defer close(lots)
			err = gather(frames, lots, done)
		}()
		defer func() {
			close(done)
			for range lots { //nolint:revive // waits for the goroutine
			}
		}()
		for lot := range lots {
			for _, f := range lot {
				if !yield(f, nil) {
					return
				}
			}
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// gather sends lots that start small, as the caller may soon stop, and that
// stay small in memory.
func gather(frames iter.Seq2[*sdk.Frame, error], lots chan<- []*sdk.Frame, done <-chan struct{}) error {
	const maxWeight = 200_000 // in cells
	var lot []*sdk.Frame
	weight, limit := 0, 1
	defer func() { lots <- lot }()
	for f, err := range frames {
		if err != nil {
			return err
		}
		lot, weight = append(lot, f), weight+weigh(f)
		if weight >= limit {
			lots <- lot
			lot, weight, limit = nil, 0, min(2*weight, maxWeight)
		}
		select {
		case <-done:
			return nil
		default:
		}
	}
	return nil
}

// weigh guesses the memory of f, in cells.
func weigh(f *sdk.Frame) int {
	const cell = 64 // bytes
	bytes := 8*cell + len(f.Caption)
	for _, figure := range f.Figures {
		bytes += cell + len(figure.Name) + len(figure.Value)
	}
	for _, p := range f.Panels {
		bytes += cell + len(p.Title)
		for _, c := range p.Cells {
			bytes += cell + len(c.Text)
		}
	}
	return bytes / cell
}
