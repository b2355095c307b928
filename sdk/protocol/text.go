package protocol

import "strings"

// SameOutput reports whether two answers are equal but for CRLF, spaces at the
// end of a line, and blank lines or a missing newline at the end.
func SameOutput(a, b string) bool {
	const blank = " \t\r"
	a, b = strings.TrimRight(a, blank+"\n"), strings.TrimRight(b, blank+"\n")
	for a != "" || b != "" {
		var lineA, lineB string
		lineA, a, _ = strings.Cut(a, "\n")
		lineB, b, _ = strings.Cut(b, "\n")
		if strings.TrimRight(lineA, blank) != strings.TrimRight(lineB, blank) {
			return false
		}
	}
	return true
}

// Valid returns s as valid UTF-8, which is all that protobuf's strings carry.
func Valid(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }

// clip shortens s to about n bytes.
func clip(s string, n int) string {
	if len(s) <= n {
		return s
	}
	return strings.ToValidUTF8(s[:n], "") + "…"
}
