package sdk

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// Reject refuses the value just read, for a reason that a range cannot state.
// The format, as for [fmt.Sprintf], says what was wanted instead:
//
//	in.Reject("a time after %d", last) // turn time: got 3, want a time after 8
func (r *Reader) Reject(want string, args ...any) {
	if r.err == nil {
		r.err = r.problem(fmt.Sprintf("%s: got %s, want %s", r.name, r.found(), fmt.Sprintf(want, args...)))
	}
}

// Err returns the first error, or nil.
func (r *Reader) Err() error {
	if r.err == nil {
		return nil
	}
	return fmt.Errorf("%d:%d: %s", r.err.Line, r.err.Column, r.err.Message)
}

// found describes the last value read.
func (r *Reader) found() string {
	value := r.text[r.start:r.end]
	switch {
	case r.end == 0:
		return "an empty input"
	case value == "":
		return "the end of the input"
	case len(value) > 40:
		return fmt.Sprintf("%.24q…", value)
	case strings.Trim(value, "-0123456789") == "":
		return value
	}
	return strconv.Quote(value)
}

// problem places a message at the last value read.
func (r *Reader) problem(message string) *protocol.Problem {
	before := r.text[:r.start]
	return &protocol.Problem{
		Line:    uint32(1 + strings.Count(before, "\n")),
		Column:  uint32(1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])),
		Message: protocol.Valid(message),
	}
}

// either lists options as "a, b or c".
func either(options []string) string {
	last := len(options) - 1
	if last < 1 {
		return strings.Join(options, "")
	}
	return strings.Join(options[:last], ", ") + " or " + options[last]
}
