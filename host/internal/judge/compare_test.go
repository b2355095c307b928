package judge

import "testing"

func TestCompare(t *testing.T) {
	for _, c := range []struct{ want, got, says string }{
		{"1\n2\n", "1 \r\n2\r\n\r\n\n", ""},
		{"1\n2\n", "1\n2", ""},
		{"1\n", "\n1\n", `line 1: expected "1", got a blank line`},
		{"1\n", " 1\n", `expected "1", got " 1"`},
		{"1\n", "", `expected "1", got nothing`},
		{"1\n2\n", "1\n", `line 2: expected "2", got nothing`},
		{"1\n2\n", "2\n1\n", `line 1: expected "1", got "2"`},
		{"1\n2\n", "1\nn = 2\n2\n", `the answer is there, but line 2, "n = 2", looks like a debug print`},
		{"1\n2\n", "n = 2\n1\n3\n", `line 1: expected "1", got "n = 2"`},
		{"1\n", "\x1b[2J", `expected "1", got "\x1b[2J"`},
	} {
		says := ""
		if d := Compare(c.want, c.got); d != nil {
			says = d.String()
		}
		if says != c.says {
			t.Errorf("%q against %q: got %s, want %s", c.got, c.want, says, c.says)
		}
	}
}
