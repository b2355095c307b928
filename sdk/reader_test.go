package sdk

import (
	"errors"
	"fmt"
	"testing"
)

// read parses a format that uses every kind of value.
func read(in *Reader) error {
	rows := in.Size("rows", 1, 3, 5)
	in.OneOf("turn", "L", "Right")
	in.EndLine()
	for range in.Items(rows) {
		for i, c := range in.Letters("row", 3, "#.O가") {
			if i == 0 && c == 'O' {
				in.Reject("no hole at the %s", "edge")
			}
		}
		in.EndLine()
	}
	if in.Int("value", -1, 9) == 7 {
		return errors.New("seven is unlucky")
	}
	return in.Err()
}

func TestReaderErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                      "1:1: rows: got an empty input, want 1 to 3",
		"0":                     "1:1: rows: got 0, want 1 to 3",
		"x":                     `1:1: rows: got "x", want 1 to 3`,
		"6":                     "1:1: rows: got 6, want 1 to 3 (at most 5 beyond the problem's bounds)",
		"99999999999999999999":  "1:1: rows: got 99999999999999999999, want 1 to 3 (at most 5 beyond the problem's bounds)",
		"1 up":                  `1:3: turn: got "up", want L or Right`,
		"1 L\n\n":               "1:4: row: got the end of the input, want 3 characters with no space between, each #, ., O or 가",
		"1 L\n# . #":            `2:1: row: got "#", want 3 characters with no space between, each #, ., O or 가`,
		"1 L\n 가x#":             `2:3: row: got "x", want #, ., O or 가`,
		"1 L\no.. 1":            `2:1: row: got "o", want no hole at the edge`,
		"1 L\n... 10":           "2:5: value: got 10, want -1 to 9",
		"1 L\n... 7":            "2:5: seven is unlucky",
		"1 L\n... 1\n\n\textra": `4:2: after the last value: got "extra", want the end of the input`,
	} {
		in := &Reader{text: input}
		in.finish(read(in))
		if got := fmt.Sprint(in.Err()); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", input, got, want)
		}
	}
}

func TestCanonicalTextAndWarnings(t *testing.T) {
	in := &Reader{text: " +04\nrIGHT ... #o#\n\n가..\t### 008 ", detail: true}
	reply := in.finish(read(in))
	if want := "4 Right\n...\n#O#\n가..\n###\n8\n"; reply.Canonical != want {
		t.Errorf("got %q (%v), want %q", reply.Canonical, reply.Error, want)
	}
	if len(reply.Warnings) != 1 || reply.Warnings[0].Message != "rows: got 4, beyond the problem's bounds of 1 to 3" {
		t.Errorf("got the warnings %v", reply.Warnings)
	}
}

func TestListsStopAtAnError(t *testing.T) {
	in := &Reader{text: "4 5"}
	var got []int
	for range in.Items(1 << 40) {
		got = append(got, in.Int("item", 1, 5))
	}
	if fmt.Sprint(got) != "[4 5 1]" {
		t.Errorf("got %v, want the two that are there, and the least allowed for the one that is not", got)
	}
}
