package edit

import "strings"

// A Kind says what an edit does.
type Kind int

// The kinds. Changed is within a statement, and the others are of whole statements.
const (
	Changed Kind = iota
	Removed
	Moved
	Added
)

// An Edit is one small change to a program.
type Edit struct {
	Line    int      // where a person would look, counted from 1
	Changes []Change // in the order of the text, and not overlapping
	Kind    Kind
	// Operator names the one that proposed it.
	Operator string
	// Idea is the test or the text that it brings in. Edits that share one differ in where or how they use it.
	Idea string
	// Alone says that it cannot be woven, and is likely enough to be worth a build of its own.
	Alone bool
	// Prior is how often authors need such an edit, from 0 to 1.
	Prior float64
	// Reach holds the lines of which a run must execute one for the edit to
	// affect it. It is zero if the edit may affect any run.
	Reach Lines

	parts []part // the changes, as places in the tree
	signs sign
}

// Lines are those from First to Last, both included.
type Lines struct{ First, Last int }

// A Change replaces the bytes from Start up to End.
type Change struct {
	Start, End int
	Text       string
}

// Apply returns the source with the edit made.
func (e Edit) Apply(source string) string { return splice(source, 0, len(source), e.Changes...) }

// splice returns a part of the source with some changes made, which are in the order of the text.
func splice(source string, start, end int, changes ...Change) string {
	var b strings.Builder
	for _, c := range changes {
		b.WriteString(source[start:c.Start])
		b.WriteString(c.Text)
		start = c.End
	}
	b.WriteString(source[start:end])
	return b.String()
}
