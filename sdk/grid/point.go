// Package grid is the geometry that puzzles on a board have in common: points,
// headings, and a rectangle of values that can be searched. It knows no rules.
//
// Rows run from north to south and columns from west to east, both from 0.
package grid

// A Point is the position of a cell.
type Point struct{ Row, Col int }

// Pt is shorthand for Point{Row: row, Col: col}.
func Pt(row, col int) Point { return Point{row, col} }

// Next returns the neighbour of p in the direction h.
func (p Point) Next(h Heading) Point {
	return Point{p.Row + offsets[h].Row, p.Col + offsets[h].Col}
}

// A Heading is a direction on the board. The zero Heading points nowhere.
type Heading uint8

// The headings, clockwise.
const (
	North Heading = iota + 1
	East
	South
	West
)

var offsets = [...]Point{North: {-1, 0}, East: {0, 1}, South: {1, 0}, West: {0, -1}}

// Headings returns the four headings, clockwise from North.
func Headings() [4]Heading { return [...]Heading{North, East, South, West} }

// Right returns h after a quarter turn clockwise.
func (h Heading) Right() Heading { return h%4 + 1 }

// Left returns h after a quarter turn anticlockwise.
func (h Heading) Left() Heading { return (h+2)%4 + 1 }

// Back returns the opposite of h.
func (h Heading) Back() Heading { return (h+1)%4 + 1 }

// String returns "north", "east", "south", "west" or "nowhere".
func (h Heading) String() string {
	if h < North || h > West {
		return "nowhere"
	}
	return [...]string{"north", "east", "south", "west"}[h-North]
}

// Sides is a set of a cell's edges, such as those that carry a wall. The zero
// value is the empty set.
type Sides uint8

// With returns s and the edge that faces h.
func (s Sides) With(h Heading) Sides { return s | 1<<(h-North) }

// Has reports whether s holds the edge that faces h.
func (s Sides) Has(h Heading) bool { return s&(1<<(h-North)) != 0 }
