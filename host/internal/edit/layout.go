package edit

import (
	"fmt"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// A place is where in the tree a change is made.
type place struct {
	node *node
	side side
}

// A side is how a change stands to its node. All but the first are for statements.
type side uint8

const (
	within side = iota
	instead
	before
	after
)

// A part is one change of an edit. The zero value is one that the layout does not allow.
type part struct {
	Change
	place
	code string // unless it is within its node, the statements that it puts there, not indented
	test string // that it brings in, if any
}

func replace(n *node, text string) part {
	return part{Change: Change{n.Start, n.End, text}, place: place{n, within}}
}

// respell changes a node's own word or sign.
func respell(n *node, text string) part {
	return part{Change: Change{n.At, n.At + len(n.Text), text}, place: place{n, within}}
}

func (p *program) exchange(a, b *node) []part {
	return []part{replace(a, p.fitted(a, p.Text(b), p.level(b))), replace(b, p.fitted(b, p.Text(a), p.level(a)))}
}

// indent returns the blanks with which the line of a node starts.
func (p *program) indent(n *node) string {
	line := p.Source[p.LineStart(n.Line):n.Start]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (p *program) startsLine(n *node) bool { return p.LineStart(n.Line)+len(p.indent(n)) == n.Start }

// lineEnd returns the end of a node's last line, and whether only a comment lies between.
func (p *program) lineEnd(n *node) (int, bool) {
	rest, _, _ := strings.Cut(p.Source[n.End:], "\n")
	text := strings.TrimSpace(rest)
	return n.End + len(rest), text == "" || text[0] == '#' || strings.HasPrefix(text, "//")
}

func indented(code, indent string) string { return strings.ReplaceAll(code, "\n", "\n"+indent) }

// code returns the text of a statement, not indented.
func (p *program) code(s *node) string { return strings.ReplaceAll(p.Text(s), "\n"+p.indent(s), "\n") }

// conditional returns a statement under a condition, laid out as the neighbours of s are.
func (p *program) conditional(s *node, condition, code string) string {
	step := "    "
	if strings.HasPrefix(p.indent(s), "\t") {
		step = "\t"
	}
	return fmt.Sprintf(strings.Replace(p.when, "\t", step, 1), condition, indented(code, step))
}

// rewrite puts code in the place of a statement.
func (p *program) rewrite(s *node, code string) part {
	if _, last := p.lineEnd(s); p.isPython() && strings.Contains(code, "\n") && (!last || !p.startsLine(s)) {
		return part{}
	}
	return part{Change: Change{s.Start, s.End, indented(code, p.indent(s))}, place: place{s, instead}, code: code}
}

func (p *program) remove(s *node) part {
	removal := p.rewrite(s, p.nothing)
	if end, last := p.lineEnd(s); last && p.startsLine(s) && s.Parent.Is(syntax.Block) && len(s.Parent.List) > 1 {
		// It takes the line break before it, so that a statement can be added where its line ended.
		if removal.Change = (Change{p.LineStart(s.Line) - 1, end, ""}); s.Line == 1 {
			removal.Change = Change{0, min(end+1, len(p.Source)), ""}
		}
	}
	return removal
}

// insert puts code in a gap, which is a place before or after a statement.
func (p *program) insert(gap place, code string) part {
	s := gap.node
	end, last := p.lineEnd(s)
	separator := "\n" + p.indent(s)
	if !p.startsLine(s) || gap.side == after && !last {
		if separator, end = " ", s.End; p.isPython() && strings.Contains(code, "\n") {
			return part{}
		} else if p.isPython() {
			separator = "; "
		}
	}
	text := indented(code, p.indent(s))
	c := Change{s.Start, s.Start, text + separator}
	if gap.side == after {
		c = Change{end, end, separator + text}
	}
	if !s.Parent.Is(syntax.Block) { // a body with no braces
		c = Change{s.Start, s.End, "{ " + text + " " + p.Text(s) + " }"}
		if gap.side == after {
			c.Text = "{ " + p.Text(s) + " " + text + " }"
		}
	}
	return part{Change: c, place: gap, code: code}
}

// runs reports whether a node is a statement of a body that runs, so that another can stand in its place.
func (p *program) runs(s *node) bool {
	up := s.Parent
	if up == nil || !s.IsStatement() || s.Is(syntax.Block, syntax.Case, syntax.Macro) || s.Is(syntax.Other) && s.Text == "#" {
		return false
	} else if !up.Is(syntax.Block) {
		return !p.isPython() && (up.Body == s || up.Else == s && !s.Is(syntax.If))
	}
	callsConstructor := s.Is(syntax.Simple) && among(called(s.Value), "this super") && !p.isPython()
	return !up.Parent.Is(syntax.Class, syntax.New) && up.Parent != nil && !callsConstructor && (p.isPython() || function(s) != nil) ||
		up.Parent == nil && p.isPython()
}

// gapsAt returns the gap before a statement, and the one after it if it is the last. So each gap has one name.
func (p *program) gapsAt(s *node) (gaps []place) {
	if !p.runs(s) {
		return nil
	}
	isPreamble := s.Is(syntax.Import, syntax.Function, syntax.Class) || s.Is(syntax.Other) && among(s.Text, "global nonlocal")
	if !isPreamble && !leaves(sibling(s, -1)) {
		gaps = append(gaps, place{s, before})
	}
	if sibling(s, 1) == nil && !leaves(s) {
		gaps = append(gaps, place{s, after})
	}
	return gaps
}

// gapsIn returns those of a body, but not of the bodies inside it.
func (p *program) gapsIn(body *node) (gaps []place) {
	for _, s := range statements(body) {
		gaps = append(gaps, p.gapsAt(s)...)
	}
	return gaps
}

// previous returns the statement that comes before a gap in its body, or nil.
func (gap place) previous() *node {
	if gap.side == after {
		return gap.node
	}
	return sibling(gap.node, -1)
}

func (gap place) isEdge() bool { return gap.side == after || gap.previous() == nil }

// hasCode reports whether a statement surely counts as run, as a declaration or a docstring may not.
func hasCode(s *node) bool {
	return s.Is(syntax.Simple) && !s.Value.Is(syntax.String) || s.Is(syntax.If) || isJump(s) || s.IsLoop()
}

// reach returns the lines of which one runs whenever n does.
func (p *program) reach(n *node) Lines {
	s := n.Statement()
	for s.Parent != nil && !hasCode(s) && !s.Is(syntax.Function, syntax.Class) {
		s = s.Parent.Statement()
	}
	if s.Parent == nil || s.Is(syntax.Class) || s.Is(syntax.Function) && (s == n || !s.Body.Holds(n)) {
		return Lines{}
	}
	return p.lines(s)
}
