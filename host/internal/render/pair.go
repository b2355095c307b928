package render

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/puzzlebox/puzzlebox/sdk"
)

// Pair is like the function [Pair].
func (c *Camera) Pair(a, b *sdk.Frame, titleA, titleB string, o Options) string {
	const divider = " │ "
	p := pen(o.Color)
	width, height := o.size()
	half := max(1, (width-ansi.StringWidth(divider))/2)
	views := [2]view{viewOf(a, b), viewOf(b, a)}

	var heads, bodies, feet [2]block
	for side, title := range [...]string{titleA, titleB} {
		heads[side] = append(block{p.style(bold, plain(title, min(half, maxLine)))}, Wrap(views[side].caption, half, 2)...)
	}
	level(&heads)
	room := func() int {
		feet = [2]block{p.figures(views[0], half), p.figures(views[1], half)}
		return height - len(heads[0]) - max(len(feet[0]), len(feet[1]))
	}
	all := arrange(c.measure(0, views[0], p), half, room(), half)
	if len(all.lines) > room() || all.rows > 1 && (all.cropped || o.Height == 0) {
		views = [2]view{views[0].differences(), views[1].differences()}
	}

	panels := [2][]textPanel{c.measure(0, views[0], p), c.measure(1, views[1], p)}
	for i := range min(len(panels[0]), len(panels[1])) {
		face := max(panels[0][i].face, panels[1][i].face)
		panels[0][i].face, panels[1][i].face = face, face
	}
	for side := range bodies {
		bodies[side] = c.fit(side, panels[side], half, room()).cut(half, max(1, room()))
	}
	level(&bodies)
	left := slices.Concat(heads[0], bodies[0], feet[0]).cut(half, height)
	right := slices.Concat(heads[1], bodies[1], feet[1]).cut(half, height)
	if o.Width > 0 && o.Height > 0 {
		left[0] = padRight(left[0], half) // the divider stays put from frame to frame
	}
	return beside(" "+p.style(faint, "│")+" ", left, right).cut(width, height).String()
}

// differences returns v with only the panels that differ, if any does.
func (v view) differences() view {
	kept := slices.DeleteFunc(slices.Clone(v.panels), func(p panelView) bool { return !p.differs })
	if len(kept) > 0 {
		v.hidden += len(v.panels) - len(kept)
		v.panels = kept
	}
	return v
}

// level makes two blocks equally tall.
func level(b *[2]block) {
	for side := range b {
		for len(b[side]) < len(b[1-side]) {
			b[side] = append(b[side], "")
		}
	}
}

// Wrap makes s harmless and breaks it into at most height lines of width
// columns. An ellipsis stands for what is left over.
func Wrap(s string, width, height int) []string {
	if s == "" {
		return nil
	}
	lines := strings.Split(ansi.Wrap(plain(s, maxLine), width, ""), "\n")
	if len(lines) > height {
		lines[height-1] = strings.Join(lines[height-1:], " ")
		lines = lines[:height]
	}
	return block(lines).cut(width, height)
}
