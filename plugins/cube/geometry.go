package cube

import "slices"

// A vector's axes point to the right, up, and to the front.
type vector [3]int

func (a vector) dot(b vector) int { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func (a vector) cross(b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// plus returns a + k×b.
func (a vector) plus(k int, b vector) vector {
	return vector{a[0] + k*b[0], a[1] + k*b[1], a[2] + k*b[2]}
}

// faces gives, for each face, the way it looks and the way its rows go down on the net.
var faces = [6]struct {
	name      string
	colour    byte
	out, down vector
}{
	{"up", 'w', vector{0, 1, 0}, vector{0, 0, 1}},
	{"down", 'y', vector{0, -1, 0}, vector{0, 0, -1}},
	{"front", 'r', vector{0, 0, 1}, vector{0, -1, 0}},
	{"back", 'o', vector{0, 0, -1}, vector{0, -1, 0}},
	{"left", 'g', vector{-1, 0, 0}, vector{0, -1, 0}},
	{"right", 'b', vector{1, 0, 0}, vector{0, -1, 0}},
}

// A shuffle says, for each sticker's place, where its next colour comes from.
type shuffle [54]uint8

// cycles is a shuffle in the form that is quickest to apply: places that hand
// their colours round in fours. A true turn has five.
type cycles [][4]uint8

func (c cycles) apply(s *stickers) {
	for i := range c {
		w, x, y, z := c[i][0], c[i][1], c[i][2], c[i][3]
		s[w], s[x], s[y], s[z] = s[x], s[y], s[z], s[w]
	}
}

// cyclesOf converts the twelve turns. A mistake can give one a cycle of another
// length: a longer one takes several fours, and a shorter repeats its last place.
func cyclesOf(table [12]shuffle) (all [12]cycles) {
	for turn, sh := range table {
		for first := range uint8(len(sh)) {
			var cycle []uint8
			for place := first; sh[place] != place; place, sh[place] = sh[place], place {
				cycle = append(cycle, place)
			}
			for i, last := 0, len(cycle)-1; i < last; i += 3 {
				all[turn] = append(all[turn], [4]uint8{cycle[i], cycle[i+1], cycle[min(i+2, last)], cycle[min(i+3, last)]})
			}
		}
	}
	return all
}

var trueCycles = cyclesOf(shuffles)

// shuffles holds the twelve turns. A turn rotates the stickers of one outer
// layer by a right angle about the face's axis, on a cube whose side is 6.
var shuffles = func() (all [12]shuffle) {
	var centres [54]vector
	for i := range centres {
		f, row, col := faces[i/9], i%9/3-1, i%3-1
		centres[i] = vector{}.plus(3, f.out).plus(2*row, f.down).plus(2*col, f.out.cross(f.down))
	}
	for turn := range all {
		axis, sense := faces[turn/2].out, 1-2*(turn%2)
		for to, v := range centres {
			if height := axis.dot(v); height >= 2 {
				v = vector{}.plus(height, axis).plus(sense, axis.cross(v))
			}
			all[turn][to] = uint8(slices.Index(centres[:], v))
		}
	}
	return all
}()
