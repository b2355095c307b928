package watch

import (
	"sort"
	"strconv"
	"strings"
)

// A Run is what a record tells. Its time is counted in moments: moment m is when
// Lines[m] has run. Moment 0 is before any line, and its line is 0.
type Run struct {
	Lines     []int32
	Variables []*Variable // in the order of their first mention
	Prints    []Print
	Counts    map[int]int // how often each line ran; one that calls a function may count again on the return
	Checks    []Check
	End       Ending
	EndLine   int
}

// An Ending is the way in which a record ends.
type Ending string

// The endings.
const (
	Exit  Ending = "exit"
	Crash Ending = "crash"
	Cut   Ending = "cut" // the run may have gone on
)

// A Print is some text that a line sent to stdout.
type Print struct {
	Moment, Line int
	Text         string
}

// A Check is undefined behaviour that a run met.
type Check struct {
	Line int
	Text string
}

// IsPastTheEnd reports whether the check is of an index that a larger array would have had.
func (c Check) IsPastTheEnd() bool {
	return strings.HasPrefix(c.Text, "index ") && !strings.HasPrefix(c.Text, "index -")
}

// ArraySize returns that of the array whose index was bad, or 0 if the check does not say.
func (c Check) ArraySize() int {
	_, rest, _ := strings.Cut(c.Text, "[")
	digits, _, _ := strings.Cut(rest, "]")
	size, _ := strconv.Atoi(digits)
	return size
}

// Global is the function of a variable that belongs to none.
const Global = "."

// A Variable is the history of one name in one function.
type Variable struct {
	Function, Name string
	Changes        []Change // at most one a moment
}

// A Change is the value that a variable has from a moment on.
type Change struct {
	Moment int
	Value  Value
}

// At returns the variable's value at a moment.
func (v *Variable) At(moment int) Value {
	after := sort.Search(len(v.Changes), func(i int) bool { return v.Changes[i].Moment > moment })
	if after == 0 {
		return Value{}
	}
	return v.Changes[after-1].Value
}

// Variable returns the variable of that function and name, or nil.
func (r *Run) Variable(function, name string) *Variable {
	for _, v := range r.Variables {
		if v.Name == name && v.Function == function {
			return v
		}
	}
	return nil
}

// Last returns the last moment.
func (r *Run) Last() int { return len(r.Lines) - 1 }

// Output returns all that was printed.
func (r *Run) Output() string {
	var output strings.Builder
	for _, p := range r.Prints {
		output.WriteString(p.Text)
	}
	return output.String()
}
