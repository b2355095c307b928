package sdktest

import (
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// Fuzz is the body of a fuzz target for the puzzle's Parse, seeded with its
// examples. Parse must not panic, and what it accepts within the bounds must
// run to the same answer as its canonical text.
//
//	func FuzzParse(f *testing.F) { sdktest.Fuzz(f, puzzle) }
func Fuzz(f *testing.F, p sdk.Puzzle) {
	f.Helper()
	server, err := protocol.NewServer(p)
	if err != nil {
		f.Fatal(err)
	}
	info, err := server.Describe(f.Context(), &protocol.DescribeRequest{})
	if err != nil {
		f.Fatal(err)
	}
	f.Add("")
	for _, e := range info.Examples {
		f.Add(e.Input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		input = protocol.Valid(input)
		o, err := run(p, &protocol.RunRequest{Inputs: []string{input}, ParseOnly: true, Detail: true})
		if err != nil {
			t.Fatal(err)
		}
		if o.Parsed.Error != nil || len(o.Parsed.Warnings) > 0 {
			return
		}
		want, err := Solve(p, input)
		if err != nil {
			t.Fatal(err)
		}
		if canonical := o.Parsed.Canonical; canonical != "" {
			if got, err := Solve(p, canonical); got != want || err != nil {
				t.Fatalf("the input gives %q, and its canonical text %q gives %q, %v", want, canonical, got, err)
			}
		}
	})
}
