package render

import (
	"math"
	"slices"
	"strconv"
)

type point struct{ x, y float64 }

// polar returns the point at radius r, the given turns clockwise from 12 o'clock.
func polar(r, turns float64) point { return point{0, -r}.turned(turns) }

func (p point) turned(turns float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// toward returns the point at distance d from p on the way to q, but no further
// than half way.
func (p point) toward(q point, d float64) point {
	t := min(0.5, d/math.Hypot(q.x-p.x, q.y-p.y))
	return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t}
}

// A Path is an area to fill. There are no strokes, which keeps the rasteriser
// small. An outline that runs the other way round is a hole.
type Path []segment

// A segment is a command of SVG's path syntax: M, L, Q or C.
type segment struct {
	op byte
	to [3]point
}

func (s segment) points() []point {
	switch s.op {
	case 'C':
		return s.to[:3]
	case 'Q':
		return s.to[:2]
	}
	return s.to[:1]
}

// MarshalText returns p in SVG's syntax.
func (p Path) MarshalText() ([]byte, error) { return p.appendTo(nil), nil }

func (p Path) appendTo(b []byte) []byte {
	for _, s := range p {
		b = append(b, s.op)
		for i, pt := range s.points() {
			if i > 0 {
				b = append(b, ' ')
			}
			b = appendNumber(append(appendNumber(b, pt.x), ' '), pt.y)
		}
	}
	return b
}

func appendNumber(b []byte, v float64) []byte {
	return strconv.AppendFloat(b, math.Round(v*100)/100+0, 'f', -1, 64) // -0 + 0 is 0
}

func (p Path) mapped(f func(point) point) Path {
	p = slices.Clone(p)
	for i := range p {
		for j, pt := range p[i].to {
			p[i].to[j] = f(pt)
		}
	}
	return p
}

func (p Path) turned(turns float64) Path {
	return p.mapped(func(pt point) point { return pt.turned(turns) })
}

func (p Path) moved(dx, dy float64) Path {
	return p.mapped(func(pt point) point { return point{pt.x + dx, pt.y + dy} })
}

// mirrored swaps left and right, and so also turns an area into a hole.
func (p Path) mirrored() Path {
	return p.mapped(func(pt point) point { return point{-pt.x, pt.y} })
}

// polygon joins corners, rounding each over the distance round.
func polygon(round float64, corners ...point) Path {
	var p Path
	for i, c := range corners {
		if round <= 0 {
			p = append(p, segment{'L', [3]point{c}})
			continue
		}
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		p = append(p, segment{'L', [3]point{c.toward(before, round)}}, segment{'Q', [3]point{c, c.toward(after, round)}})
	}
	p[0].op = 'M'
	return p
}

func rect(x, y, w, h, round float64) Path {
	return polygon(round, point{x, y}, point{x + w, y}, point{x + w, y + h}, point{x, y + h})
}

// box is a rectangle centred on the origin.
func box(w, h, round float64) Path { return rect(-w/2, -h/2, w, h, round) }

func disc(r float64) Path {
	const handle = 0.5523 // makes a cubic curve a quarter circle
	p := Path{{'M', [3]point{{0, -r}}}}
	for q := range 4 {
		p = append(p, Path{{'C', [3]point{{r * handle, -r}, {r, -r * handle}, {r, 0}}}}.turned(float64(q)/4)...)
	}
	return p
}

// hollow cuts inner, which is symmetric about the upright axis, out of outer.
func hollow(outer, inner Path) Path { return slices.Concat(outer, inner.mirrored()) }
