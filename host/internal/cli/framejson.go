package cli

import (
	"cmp"
	"slices"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

// The JSON of a frame has names where the wire has numbers, and leaves out a
// cell's zero fields.
type (
	jsonFrame struct {
		Step    int          `json:"step"`
		Caption string       `json:"caption"`
		Figures []jsonFigure `json:"figures"`
		Panels  []jsonPanel  `json:"panels"`
	}
	jsonFigure struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
	jsonPanel struct {
		Title  string     `json:"title"`
		Layout string     `json:"layout"`
		Rows   int        `json:"rows"`
		Cols   int        `json:"cols"`
		Spin   sdk.Spin   `json:"spin,omitempty"`
		Cells  []jsonCell `json:"cells"`
	}
	jsonCell struct {
		Row       int      `json:"row"`
		Col       int      `json:"col"`
		Text      string   `json:"text,omitempty"`
		Color     string   `json:"color,omitempty"`
		Heat      float64  `json:"heat,omitempty"`
		Shape     string   `json:"shape,omitempty"`
		Arrow     string   `json:"arrow,omitempty"`
		Highlight bool     `json:"highlight,omitempty"`
		Walls     []string `json:"walls,omitempty"`
	}
)

func frameJSON(step int, f *sdk.Frame) jsonFrame {
	out := jsonFrame{step, f.Caption, []jsonFigure{}, []jsonPanel{}}
	for _, figure := range f.Figures {
		out.Figures = append(out.Figures, jsonFigure(figure))
	}
	for _, p := range f.Panels {
		cells := make([]jsonCell, 0, len(p.Cells))
		for at, c := range p.Cells {
			cells = append(cells, cellJSON(at, c))
		}
		slices.SortFunc(cells, func(a, b jsonCell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
		layout := [...]string{"board", "net", "ring"}[p.Layout]
		out.Panels = append(out.Panels, jsonPanel{p.Title, layout, p.Rows, p.Cols, p.Spin, cells})
	}
	return out
}

func cellJSON(at grid.Point, c sdk.Cell) jsonCell {
	out := jsonCell{
		Row: at.Row, Col: at.Col, Text: c.Text, Heat: c.Heat, Highlight: c.Highlight,
		Color: [...]string{"", "white", "gray", "black", "red", "orange", "yellow", "green", "blue", "purple"}[c.Color],
		Shape: [...]string{"", "circle", "diamond", "cross"}[c.Shape],
	}
	for _, h := range grid.Headings() {
		if c.Arrow == h {
			out.Arrow = h.String()
		}
		if c.Walls.Has(h) {
			out.Walls = append(out.Walls, h.String())
		}
	}
	return out
}
