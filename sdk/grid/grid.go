package grid

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A Grid holds a value for each cell of a rectangle.
type Grid[T any] struct {
	Rows, Cols int // as given to New
	cells      []T
}

// New returns a grid of zero values.
func New[T any](rows, cols int) *Grid[T] {
	return &Grid[T]{rows, cols, make([]T, rows*cols)}
}

// Has reports whether p lies on the grid.
func (g *Grid[T]) Has(p Point) bool {
	return uint(p.Row) < uint(g.Rows) && uint(p.Col) < uint(g.Cols)
}

// OnBorder reports whether p lies in the first or last row or column.
func (g *Grid[T]) OnBorder(p Point) bool {
	return p.Row == 0 || p.Col == 0 || p.Row == g.Rows-1 || p.Col == g.Cols-1
}

// At returns the value at p, which must lie on the grid.
func (g *Grid[T]) At(p Point) T { return g.Row(p.Row)[p.Col] }

// Set stores v at p, which must lie on the grid.
func (g *Grid[T]) Set(p Point, v T) { g.Row(p.Row)[p.Col] = v }

// Row returns the cells of one row. It shares them with g.
func (g *Grid[T]) Row(row int) []T { return g.cells[row*g.Cols : (row+1)*g.Cols] }

// Clone returns a copy of g that shares nothing with it.
func (g *Grid[T]) Clone() *Grid[T] {
	return &Grid[T]{g.Rows, g.Cols, slices.Clone(g.cells)}
}

// All yields every cell and its value, row by row.
func (g *Grid[T]) All() iter.Seq2[Point, T] {
	return func(yield func(Point, T) bool) {
		for row := range g.Rows {
			for col, v := range g.Row(row) {
				if !yield(Point{row, col}, v) {
					return
				}
			}
		}
	}
}

// String returns the values as most problems give them: a line for each row,
// with spaces between. It has no final newline.
func (g *Grid[T]) String() string {
	lines := make([]string, g.Rows)
	for row := range lines {
		line := fmt.Sprint(g.Row(row))
		lines[row] = line[1 : len(line)-1] // without the brackets
	}
	return strings.Join(lines, "\n")
}

// Flood yields start and every cell that can be reached from it through
// neighbours for which open is true, nearest first, each with its distance.
// It costs time and memory in proportion to the cells it reaches.
func (g *Grid[T]) Flood(start Point, open func(Point) bool) iter.Seq2[Point, int] {
	return func(yield func(Point, int) bool) {
		// A cell's neighbours lie in the ring before or after its own, so nothing
		// older need be remembered.
		var inner, ring, outer pointSet
		ring.add(start)
		for distance := 0; len(ring.points) > 0; distance++ {
			for _, p := range ring.points {
				if !yield(p, distance) {
					return
				}
				for _, h := range Headings() {
					if q := p.Next(h); g.Has(q) && open(q) && !inner.has[q] && !outer.has[q] {
						outer.add(q)
					}
				}
			}
			clear(inner.has)
			inner, ring, outer = ring, outer, pointSet{inner.points[:0], inner.has}
		}
	}
}

// A pointSet is a set of points that keeps their order.
type pointSet struct {
	points []Point
	has    map[Point]bool
}

func (r *pointSet) add(p Point) {
	if r.has == nil {
		r.has = map[Point]bool{}
	}
	r.points, r.has[p] = append(r.points, p), true
}
