package sdk_test

import (
	"context"
	"fmt"
	"strconv"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
	"github.com/puzzlebox/puzzlebox/sdk/sdktest"
)

// A sum adds up a list of digits, one in each step.
type sum struct {
	digits     []int
	added, sum int
}

func (s *sum) Parse(in *sdk.Reader) error {
	count := in.Size("count", 1, 10, 1000)
	in.EndLine()
	for range in.Items(count) {
		s.digits = append(s.digits, in.Int("digit", 0, 9))
	}
	in.EndLine()
	return in.Err()
}

func (s *sum) Step(context.Context) (bool, error) {
	if s.added == len(s.digits) {
		return false, nil
	}
	s.sum += s.digits[s.added]
	s.added++
	return true, nil
}

func (s *sum) Render(f *sdk.Frame) {
	f.Figure("sum", s.sum)
	row := f.Grid("digits", 1, len(s.digits))
	for i, digit := range s.digits {
		row.Cells[grid.Pt(0, i)] = sdk.Cell{Text: strconv.Itoa(digit), Highlight: i == s.added-1}
	}
}

func (s *sum) Result() string { return strconv.Itoa(s.sum) }

// A plugin's main function would pass this puzzle to [sdk.Main].
func Example() {
	puzzle := sdk.Puzzle{
		Name: "sum",
		New:  func() sdk.Simulator { return &sum{} },
		Generate: func(g *sdk.Gen) {
			var digits []int
			for range g.List(1, 10) {
				digits = append(digits, g.Int(0, 9))
			}
			g.Line(len(digits))
			g.Line(digits)
		},
		Mistakes: []sdk.Mistake{
			sdk.NewMistake("starts-at-one", "The sum must start at 0.", func(s *sum) { s.sum = 1 }),
		},
	}
	fmt.Println(sdktest.Solve(puzzle, "3\n4 5 6\n"))
	// Output: 15 <nil>
}

// Errors name the place, the value and what was wanted.
func ExampleReader() {
	puzzle := sdk.Puzzle{Name: "sum", New: func() sdk.Simulator { return &sum{} }}
	for _, input := range []string{"2\n4 12\n", "2\n4\n", "2\n4 5 6\n"} {
		_, err := sdktest.Solve(puzzle, input)
		fmt.Println(err)
	}
	// Output:
	// 2:3: digit: got 12, want 0 to 9
	// 2:2: digit: got the end of the input, want 0 to 9
	// 2:5: after the last digit: got 6, want the end of the input
}
