package hunt

import (
	"iter"
	"slices"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// simplerChoices yields the choices with items deleted or values lowered.
func simplerChoices(c *protocol.Choices) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for from, to := range chunks(len(c.Items)) {
			var kept []uint64
			gone := make([]bool, len(c.Values))
			for _, item := range c.Items[from:to] {
				for i := item.Start; i < item.End; i++ {
					gone[i] = true
				}
			}
			for i, v := range c.Values {
				if !gone[i] {
					kept = append(kept, v)
				}
			}
			if !yield(kept) {
				return
			}
		}
		for i, v := range c.Values[:min(len(c.Values), 300)] { // sizes and styles come first
			for lower := range below(int(min(v, 1<<30))) {
				values := slices.Clone(c.Values)
				if values[i] = uint64(lower); !yield(values) {
					return
				}
			}
		}
	}
}

// chunks yields ranges of n items to delete: all, halves, quarters and so on
// down to single ones. Among few items it yields every pair and triple too.
func chunks(n int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for size := n; size > 0; {
			stride, next := size, (size+1)/2
			if size <= 4 {
				next = size - 1
				if n <= 40 {
					stride = 1
				}
			}
			for to := n; to > 0; to -= stride { // from the end, where less depends on an item
				if from := to - size; (from >= 0 || stride > 1) && !yield(max(from, 0), to) {
					return
				}
			}
			size = next
		}
	}
}

// below yields the numbers under a small v, and some ever closer to a large one.
func below(v int) iter.Seq[int] {
	return func(yield func(int) bool) {
		first, last := 3, -1 // lower bounds are seldom above 2
		if v <= 10 {
			first = v
		}
		for lower := range first {
			if last = lower; !yield(lower) {
				return
			}
		}
		for gap := v / 2; gap > 0; gap /= 2 {
			if v-gap > last && !yield(v-gap) {
				return
			}
		}
	}
}
