package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/puzzlebox/puzzlebox/sdk"
)

// addTitle returns the width of what it added.
func (s *Sheet) addTitle(p panelView, x int, anchor Anchor) int {
	const size = 14
	title, paint := plain(p.Title, 40), paintInk
	if anchor == anchorMiddle {
		title = plain(title, int(float64(s.Width)/(charWidth*size)))
	} else if p.Spin != sdk.Still {
		title += [...]string{" (anticlockwise)", "", " (clockwise)"}[p.Spin-sdk.Anticlockwise]
	}
	if p.differs && len(p.marks) == 0 {
		title, paint = title+"*", paintMark
	}
	s.addBold(x, titleHeight/2, title, size, paint, anchor)
	return textWidth(title, size)
}

// charWidth is a generous width of a terminal column, in units of the type
// size. The true width depends on the viewer's fonts.
const charWidth = 0.58

// textWidth is a closer guess than charWidth gives.
func textWidth(s string, size int) int {
	width := charWidth * float64(ansi.StringWidth(s))
	for _, r := range s {
		if strings.ContainsRune(" .,:;'()|fijlrt", r) {
			width -= 0.22
		} else if strings.ContainsRune("mwMW", r) {
			width += 0.3
		}
	}
	return int(width*float64(size) + 0.5)
}

// addText adds a line whose capitals are centred on y.
func (s *Sheet) addText(x, y int, text string, size int, p Paint, anchor Anchor) {
	s.addLine(x, y, Art{kind: artText, paint: p, size: size, a: int(anchor), text: text})
}

func (s *Sheet) addBold(x, y int, text string, size int, p Paint, anchor Anchor) {
	s.addLine(x, y, Art{kind: artText, paint: p, size: size, a: int(anchor), b: 1, text: text})
}

func (s *Sheet) addLine(x, y int, a Art) {
	if a.text != "" {
		s.add(x, y+(a.size*36+50)/100, a)
	}
}
