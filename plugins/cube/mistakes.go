package cube

import (
	"sync"

	"github.com/puzzlebox/puzzlebox/sdk"
)

var mistakes = []sdk.Mistake{
	sdk.NewMistake("face-does-not-spin",
		"The ring around the face moves, but the face's own stickers stay put. They must rotate a quarter too.",
		unspunFaces()...),
	sdk.NewMistake("wrong-side",
		"A face turns the wrong way. Clockwise is as seen looking at that face, so D and B go against U and F.",
		reversedFaces()...),
	sdk.NewMistake("strip-reversed",
		"A strip of three stickers is copied in the wrong order. Check its direction in the ring of the turn shown.",
		reversedStrips()...),
	sdk.NewMistake("not-reset",
		"One case leaks into the next. Reset all six faces before each case.",
		partialResets()...),
}

// edit returns a variant that changes the table of turns.
func edit(change func(*[12]shuffle)) func(*cube) {
	table := sync.OnceValue(func() *[12]cycles {
		changed := shuffles
		change(&changed)
		return new(cyclesOf(changed))
	})
	return func(c *cube) { c.cycles = table() }
}

// onFaces returns a variant for each set of faces, with the change made to each face in it.
func onFaces(sets [][]int, change func(table *[12]shuffle, face int)) (variants []func(*cube)) {
	for _, set := range sets {
		variants = append(variants, edit(func(table *[12]shuffle) {
			for _, face := range set {
				change(table, face)
			}
		}))
	}
	return variants
}

func unspunFaces() []func(*cube) {
	return onFaces([][]int{{0, 1, 2, 3, 4, 5}, {0}, {1}, {2}, {3}, {4}, {5}}, func(table *[12]shuffle, face int) {
		for i := 9 * face; i < 9*face+9; i++ {
			table[2*face][i], table[2*face+1][i] = uint8(i), uint8(i)
		}
	})
}

func reversedFaces() []func(*cube) {
	return onFaces([][]int{{1}, {3}, {1, 3}, {4}, {5}, {1, 3, 4}}, func(table *[12]shuffle, face int) {
		table[2*face], table[2*face+1] = table[2*face+1], table[2*face]
	})
}

// reversedStrips reverses each strip of each ring, in the ways that programs do.
func reversedStrips() (variants []func(*cube)) {
	for face := range faces {
		plus, minus := 2*face, 2*face+1
		for side := range faces {
			var strip []int
			for i := 9 * side; i < 9*side+9; i++ {
				if side != face && shuffles[plus][i] != uint8(i) {
					strip = append(strip, i)
				}
			}
			if strip == nil {
				continue
			}
			var flip shuffle
			for i := range flip {
				flip[i] = uint8(i)
			}
			flip[strip[0]], flip[strip[2]] = flip[strip[2]], flip[strip[0]]
			variants = append(variants,
				edit(func(t *[12]shuffle) { // listed backwards in a table of rings
					t[plus], t[minus] = chain(flip, t[plus], flip), chain(flip, t[minus], flip)
				}),
				edit(func(t *[12]shuffle) { // written backwards, where - is + three times
					t[plus] = chain(t[plus], flip)
					t[minus] = chain(t[plus], t[plus], t[plus])
				}),
				edit(func(t *[12]shuffle) { t[plus] = chain(t[plus], flip) }), // in one of twelve typed cases
				edit(func(t *[12]shuffle) { t[minus] = chain(t[minus], flip) }),
			)
		}
	}
	return variants
}

// chain returns the shuffle that does the given ones in turn.
func chain(first shuffle, rest ...shuffle) shuffle {
	for _, next := range rest {
		before := first
		for to, from := range next {
			first[to] = before[from]
		}
	}
	return first
}

func partialResets() []func(*cube) {
	variants := []func(*cube){func(c *cube) { c.reset = func(*stickers) {} }}
	for face := range faces {
		variants = append(variants, func(c *cube) {
			c.reset = func(s *stickers) {
				old := *s
				*s = solved
				copy(s[9*face:9*face+9], old[9*face:])
			}
		})
	}
	return variants
}
