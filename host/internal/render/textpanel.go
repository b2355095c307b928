package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

// maxTextSide is the most rows or columns of a board that are ever printed.
const maxTextSide = 100

// A textPanel is a panel measured for the terminal.
type textPanel struct {
	panelView
	pen   pen
	face  int  // columns inside a cell's brackets
	walls bool // whether cells stand apart, to leave room for walls
	last  shot
}

func measure(v panelView, p pen, last shot) textPanel {
	t := textPanel{panelView: v, pen: p, face: max(1, last.face), last: last}
	for _, c := range v.Cells {
		t.face = max(t.face, cellWidth(c))
		t.walls = t.walls || c.Walls != 0
	}
	return t
}

// draw returns the panel in at most width by height, unless even one cell or a
// whole ring needs more, and what it showed.
func (t textPanel) draw(width, height int) (block, shot) {
	title := plain(t.Title, min(width, 80))
	if t.differs && len(t.marks) == 0 {
		title += "*"
	}
	if t.isRing() {
		b := t.ring()
		if title != "" {
			b = append(block{centre(t.pen.style(bold, title), b.width())}, b...)
		}
		return b, shot{window: whole(t.Panel), face: t.face}
	}
	var b block
	if title = strings.TrimSpace(title + " " + spinGlyph(t.Spin)); title != "" {
		b = block{spaces(t.gutter()+1) + t.pen.style(bold, title)}
	}
	t.face = max(1, min(t.face, width-t.gutter()-4))
	w := t.window(width, height-len(b))
	b = append(b, t.board(w)...)
	if w != whole(t.Panel) {
		b = append(b, t.pen.style(faint, ansi.Truncate(t.extent(w), width, "…")))
	}
	return b, shot{window: w, face: t.face}
}

// extent says which part of the panel w is.
func (p panelView) extent(w window) string {
	return fmt.Sprintf("rows %d–%d, cols %d–%d of %d×%d", p.label(w.rows.lo), p.label(w.rows.hi-1),
		p.label(w.cols.lo), p.label(w.cols.hi-1), p.Rows, p.Cols)
}

func spinGlyph(s sdk.Spin) string { return [...]string{"↺", "", "↻"}[s-sdk.Anticlockwise] }

// gutter is the width of the row numbers, with the line that sets them off.
func (t textPanel) gutter() int {
	if t.Numbering == sdk.Unnumbered {
		return 0
	}
	return len(strconv.Itoa(t.label(t.Rows-1))) + 1
}

// edge is the thickness of the space between cells.
func (t textPanel) edge() int {
	if t.walls {
		return 1
	}
	return 0
}

func (t textPanel) pitch() int { return t.face + 2 + t.edge() }

func (t textPanel) window(width, height int) window {
	height -= t.edge()
	if t.Numbering != sdk.Unnumbered {
		height--
	}
	cols := max(1, min(maxTextSide, (width-t.gutter()-t.edge())/t.pitch()))
	rows := min(maxTextSide, height/(1+t.edge()))
	if rows < t.Rows || cols < t.Cols {
		rows = min(maxTextSide, (height-1)/(1+t.edge())) // a line goes to saying so
	}
	rows = max(1, rows)
	if t.last.held {
		return window{
			spanAt(t.last.rows.lo, min(rows, t.Rows), t.Rows),
			spanAt(t.last.cols.lo, min(cols, t.Cols), t.Cols),
		}
	}
	return focusOf(t.Panel, t.marks).frame(t.Panel, rows, cols, t.last.window)
}

func (t textPanel) board(w window) block {
	var b block
	if t.Numbering != sdk.Unnumbered {
		b = append(b, t.pen.style(faint, t.columnNumbers(w.cols)))
	}
	empty := t.pen.cell(sdk.Cell{}, false, t.face)
	if t.Layout == sdk.Net {
		empty = spaces(t.face + 2)
	}
	for row := w.rows.lo; row < w.rows.hi; row++ {
		if t.walls {
			b = append(b, t.wallsAbove(row, w.cols))
		}
		var line strings.Builder
		if t.Numbering != sdk.Unnumbered {
			line.WriteString(t.pen.style(faint, padLeft(strconv.Itoa(t.label(row))+"│", t.gutter())))
		}
		for col := w.cols.lo; col < w.cols.hi; col++ {
			at := grid.Pt(row, col)
			line.WriteString(t.wallLeftOf(at))
			if _, ok := t.Cells[at]; ok || t.marks[at] {
				line.WriteString(t.cell(at))
			} else {
				line.WriteString(empty)
			}
		}
		b = append(b, line.String()+t.wallLeftOf(grid.Pt(row, w.cols.hi)))
	}
	if t.walls {
		b = append(b, t.wallsAbove(w.rows.hi, w.cols))
	}
	return b
}

func (t textPanel) cell(at grid.Point) string {
	c := t.Cells[at]
	// A star takes the closing bracket's place. The opening one alone is worth
	// keeping only where it is part of the difference.
	if t.marks[at] && t.other.Cells[at].Highlight {
		c.Highlight = false
	}
	return t.pen.cell(c, t.marks[at], t.face)
}

// columnNumbers ends each number above its cell's text, and skips those that
// would touch.
func (t textPanel) columnNumbers(cols span) string {
	line := ""
	for col := cols.lo; col < cols.hi; col++ {
		number := strconv.Itoa(t.label(col))
		end := t.gutter() + (col-cols.lo+1)*t.pitch() - 1
		if gap := end - len(number) - len(line); gap > 0 {
			line += spaces(gap) + number
		}
	}
	return line
}

// hasWall reports whether either cell that shares an edge puts a wall on it.
func hasWall(p *sdk.Panel, at grid.Point, h grid.Heading) bool {
	return p.Cells[at].Walls.Has(h) || p.Cells[at.Next(h)].Walls.Has(h.Back())
}

func (t textPanel) wallLeftOf(at grid.Point) string {
	if t.walls && hasWall(t.Panel, at, grid.West) {
		return "┃"
	}
	return spaces(t.edge())
}

func (t textPanel) wallsAbove(row int, cols span) string {
	line := spaces(t.gutter())
	for col := cols.lo; col < cols.hi; col++ {
		stroke := " "
		if hasWall(t.Panel, grid.Pt(row, col), grid.North) {
			stroke = "━"
		}
		line += " " + strings.Repeat(stroke, t.face+2)
	}
	return line
}

// ring sets the cells round an ellipse, at most two to a line, with the spin
// in the middle.
func (t textPanel) ring() block {
	radius := (t.Cols + 3) / 4
	slots, cell := 4*radius, t.face+2
	reach := max(radius, 2) * (cell + 1) / 2
	lines := make([][2]string, 2*radius+1) // the left and the right half
	for i := range t.Cols {
		slot := (i*slots + t.Cols/2) / t.Cols
		face := t.cell(grid.Pt(0, i))
		x := int(math.Round(float64(reach) * math.Sin(2*math.Pi*float64(slot)/float64(slots))))
		if slot <= slots/2 {
			lines[slot][1] = padLeft(face, reach+x+cell)
		} else {
			lines[slots-slot][0] = padLeft(face, reach+x+cell)
		}
	}
	hub := &lines[radius][0]
	*hub = padRight(*hub, reach+cell/2) + t.pen.style(bold, spinGlyph(t.Spin))
	var b block
	for _, halves := range lines {
		left, right := halves[0], halves[1]
		b = append(b, padRight(left+strings.TrimPrefix(right, spaces(ansi.StringWidth(left))), 2*reach+cell))
	}
	return b
}
