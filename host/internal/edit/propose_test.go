package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

func parse(t *testing.T, source string, in syntax.Language) *syntax.File {
	t.Helper()
	f, err := syntax.Parse(source, in)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return f
}

// In a source, «a¦b» is a before the edit and b after it.
var marked = regexp.MustCompile(`«([^¦]*)¦([^»]*)»`)

func TestOperatorsMendSlips(t *testing.T) {
	const py, cxx, java = syntax.Python, syntax.CXX, syntax.Java
	for _, c := range []struct {
		operator string
		in       syntax.Language
		line     int
		source   string
	}{
		{"boundary", py, 2, "n = 1\nif 0 <= n «<=¦<» 4: n = 2\n"},
		{"off-by-one", py, 2, "n = 1\nprint(f'{«n¦n + 1»}')\n"},
		{"off-by-one", py, 1, "print(«10**4¦10**4 + 1»)\n"},
		{"variable", cxx, 3, "int n, m;\nint f() {\n  return «n¦m»;\n}"},
		{"field", java, 3, "class P { int r, c;\n int f(P o) {\n  return o.«r¦c»; } }"},
		{"tie-break", java, 2, "class P { int r, c; int f(P o) {\n if (this.«r¦c» != o.«r¦c») return 1;\n return this.«c¦r» - o.«c¦r»; } }"},
		{"twins", py, 2, "n = m = 1\nfor i in range(«m¦n»):\n    for j in range(«m¦n»): print(i)\n"},
		{"loop-order", py, 1, "for «i in range(2)¦j in range(3)»:\n    for «j in range(3)¦i in range(2)»: print(i)\n"},
		{"guard", py, 5, "dead = [0]\nfor i in range(1):\n    if dead[i]: print(i)\nfor k in range(1):\n    «¦if dead[k]:\n        continue\n    »print(dead[k] + 1)\n"},
		{"clause", cxx, 3, "int f(int d, int b) {\n  d = b; b = -1; d++;\n  if («¦d != -1 && »d < b) b = d;\n  return b;\n}"},
		{"guard", java, 3, "class P { int k; void f(P[] all) { for (P p : all) {\n  all[0].k--;\n  «¦if (p.k <= 0) continue;\n  »f(all);\n} } }"},
		{"guard", java, 2, "class P { void f(java.util.Queue<P> q) { for (;;) { P p = q.poll();\n  «¦if (p == null) break;\n  »p.f(q);\n} } }"},
		{"guard", py, 4, "for i in range(3):\n    weak = min(i, 1)\n    strong = max(i, 1)\n    «¦if strong == weak:\n        break\n    »print(weak)\n"},
		{"clause", cxx, 3, "int wall[9][9];\nvoid f(int x, int y, int nx, int ny) { wall[x][y] = 2; wall[nx][ny]++;\n  if (nx < 9«¦ && wall[nx][ny] != 2») f(nx, ny, x, y);\n}"},
		{"condition", py, 3, "seen = []\nfor i in [1, 1]:\n    «¦if i not in seen:\n        »seen.append(i)\n"},
		{"brackets", py, 2, "a = b = 1\nwhile not «a and b¦(a and b)»: a += 1\n"},
		{"directions", py, 1, "dx = [«-1, 0, 1, 0¦0, 1, 0, -1»]\ndy = [«0, 1, 0, -1¦1, 0, -1, 0»]\n"},
		{"directions", cxx, 1, "int d[4][2] = {{0, 1}, «{-1, 0}, {0, -1}, {1, 0}¦{1, 0}, {-1, 0}, {0, -1}»};"},
		{"twins", py, 1, "a = [«-10¦-11»]\n\n\n\nprint(a[0] == «-10¦-11»)\n"},
		{"product", cxx, 1, "void f(int n) { for (int i = n; i < 9; i «*=¦+=» n) f(i); }"},
		{"number-to-value", cxx, 3, "int n;\nint f() { cin >> n;\n  return «4¦n - 1»; }"},
		{"number-to-value", py, 3, "a, w = [1], len(input())\nhalf = w // 2\nprint(a[«2¦w // 2»])\n"},
		{"code", cxx, 2, "int g[9];\nint f(int i) { g[0] = 2; return g[i] «== 4¦!= 2»; }"},
		{"amount", cxx, 3, "int moved, crowd[9];\nvoid f(int i) { if (crowd[i])\n  moved«++¦ += crowd[i]»; }"},
		{"exchange", py, 2, "old, new = [1, 2], [0, 0]\nnew[0] = old[«0¦1»]\nnew[1] = old[«1¦0»]\n"},
		{"conversion", py, 2, "a = []\na.append(«input()¦int(input())»)\n"},
		{"equals", java, 1, "class A { boolean f(String s) { return «s == \"0\"¦s.equals(\"0\")»; } }"},
		{"missing-print", py, 1, "«int(input(), 16)¦print(int(input(), 16))»\n"},
		{"missing-return", py, 3, "def f(n, seen):\n    if n:\n        return n + 1, seen«¦\n    return 10**9, seen»\n"},
		{"missing-mark", java, 2, "class A { void f(boolean[] v, int i) { if (!v[i]) {\n  «¦v[i] = true;\n  »i++;\n} } }"},
		{"missing-mark", py, 4, "a = [True]\nif not a[0]:\n    print(0)\n«¦a[0] = False\n»print(1)\n"},
		{"missing-reset", py, 3, "s = 0\nfor i in range(3):\n    «¦s = 0\n    »s += i\n"},
		{"missing-call", py, 3, "def a(): pass\ndef b(): pass\na()«¦\nb()»\n"},
		{"missing-progress", cxx, 2, "void f(queue<int> q) { while (!q.empty()) {\n  q.front();«¦\n  q.pop();»\n} }"},
		{"missing-print", py, 2, "s = 0\nfor i in range(3): s += i«¦\nprint(s)»\n"},
		{"indentation", py, 4, "s = 0\nfor i in range(3):\n    s += i\n«    ¦»print(s)\n"},
		{"deep-copy", py, 2, "a = [[0]]\nb = «a[:]¦[row[:] for row in a]»\n"},
		{"deep-copy", java, 2, "class P { int r; boolean on; P(int r) { this.r = r; }\n P[] f(P[] a) { return «a.clone()¦java.util.Arrays.stream(a).map(" +
			"each -> { if (each == null) return null; P twin = new P(each.r); twin.on = each.on; return twin; }).toArray(P[]::new)»; } }"},
		{"negative-division", py, 2, "a = b = 1\nprint(«(a - b) // 4¦int((a - b) / 4)»)\n"},
		{"negative-division", cxx, 1, "int left(int d) { return (d - 1«¦ + 4») % 4; }"},
		{"infinite-start", py, 1, "best = «99¦10**9»\nfor i in range(3): best = min(best, i)\n"},
		{"infinite-start", py, 1, "MOST = «9 * 11¦10**9»\nbest = MOST\nfor i in range(3): best = min(best, i)\n"},
		{"idle-comparison", py, 2, "a = [1]\na[0] «==¦=» 0\n"},
		{"if-to-while", py, 2, "n = 9\n«if¦while» n > 4:\n    n -= 4\n"},
		{"separator", cxx, 1, "void f(int n) { cout << n << «endl¦\" \"»; }"},
		{"separator", py, 1, "for i in range(3): print(i«¦, end=' '»)\n"},
		{"array-size", cxx, 1, "#define N «100¦200»\nint a[N];"},
		{"wider-type", java, 2, "class A { void f(int[] a) {\n int i«, ¦; long »s = 0;\n for (i = 0; i < 2; i++) s += a[i];\n System.out.println(s); } }"},
	} {
		wrong, right := marked.ReplaceAllString(c.source, "$1"), marked.ReplaceAllString(c.source, "$2")
		if c.operator == "wider-type" {
			right = strings.Replace(right, "int[] a", "long[] a", 1)
		}
		f := parse(t, wrong, c.in)
		mends := func(e Edit) bool { return e.Apply(wrong) == right && e.Operator == c.operator }
		edits := Propose(f)
		if i := slices.IndexFunc(edits, mends); i < 0 {
			t.Errorf("%s does not make\n%s", c.operator, right)
		} else if e := edits[i]; e.Line != c.line || e.Reach != (Lines{}) && (e.Line < e.Reach.First || e.Line > e.Reach.Last) {
			t.Errorf("%s: line %d and reach %v, want line %d", c.operator, e.Line, e.Reach, c.line)
		}
		if slices.ContainsFunc(Propose(f, c.operator), mends) {
			t.Errorf("%s cannot be turned off", c.operator)
		}
	}
}

func TestEditsThatAreNeverProposed(t *testing.T) {
	const source = "total = 0\nbig = 10**9\ndef f(n):\n    count = total\n    if n: count += 1\n    return [0] * n, 10**4\ntotal = 1\nf(1)\n"
	banned := regexp.MustCompile(`(?m)11\*\*|\*\*5|\* big|break|continue|^ .*\btotal [-+]?= `)
	for _, e := range Propose(parse(t, source, syntax.Python)) {
		if edited := e.Apply(source); banned.MatchString(edited) && e.Kind != Moved && !among(e.Operator, "recursion-limit condition") {
			t.Errorf("%s made\n%s", e.Operator, edited)
		}
	}
	if edits := Propose(parse(t, strings.Repeat("n = 1 + 2\n", 7000), syntax.Python)); edits != nil {
		t.Errorf("a huge source got %d edits", len(edits))
	}
}

func TestSilence(t *testing.T) {
	const source = "n = input(«'n?'¦»)\nif n: «print(n,\n  1)¦pass\n»\nprint(n)\n"
	f := parse(t, marked.ReplaceAllString(source, "$1"), syntax.Python)
	if e, ok := Silence(f, 1, 3); !ok || e.Apply(f.Source) != marked.ReplaceAllString(source, "$2") {
		t.Errorf("got %v and\n%s", ok, e.Apply(f.Source))
	}
	if _, ok := Silence(f, 1, 5); ok {
		t.Error("muted a line with no print")
	}
}

func TestAFunctionThatOnlyPrintsIsMutedAtItsCalls(t *testing.T) {
	const source = `def show():
    for row in board:
        print(row)
def finish():
    board.clear()
    print(board)
show()
finish()
if not board:
    show()
`
	f, ran := parse(t, source, syntax.Python), map[int]int{2: 1, 3: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1}
	lines := AtCalls(f, []int{3, 6}, ran)
	if !slices.Equal(lines, []int{6, 7}) {
		t.Errorf("got the lines %v, want 6 and 7", lines)
	}
	if e, ok := Silence(f, lines...); !ok || !strings.Contains(e.Apply(source), "    pass\npass\nfinish()") {
		t.Errorf("got %v and\n%s", ok, e.Apply(source))
	}
}

func TestSizesAt(t *testing.T) {
	f := parse(t, "#define N 9\nint a[N + 1];\nint b[5];\nint c[7];\nint f(int i) { return a[b[i]]; }", syntax.CXX)
	for size, want := range map[int]string{0: "[2 3] [1]", 10: "[2] [1]", 5: "[3] []"} {
		if got := fmt.Sprint(SizesAt(f, 5, size)); got != want {
			t.Errorf("size %d: got the lines %s, want %s", size, got, want)
		}
	}
}

func TestStalls(t *testing.T) {
	const search = "q, seen = [], [[0]]\nwhile q:\n    x, y = q.pop()\n    if not seen[x][y]:\n        q.append((x, y))\n"
	for source, want := range map[string][]Stall{
		"q = [1]\nwhile q:\n    x = q[0]\n":            {{NeverTakes, 3, Lines{2, 3}}},
		"i = 0\nwhile i < 3:\n    print(i)\n":          {{NeverChanges, 2, Lines{2, 3}}},
		"i = 0\nwhile i < 3:\n    i += 1\n":            nil,
		"i = 0\nwhile i < 3:\n    if input(): break\n": nil,
		search:                              {{NeverMarks, 5, Lines{2, 5}}},
		search + "        seen[x][y] = 1\n": nil,
	} {
		if got := Stalls(parse(t, source, syntax.Python)); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v for\n%s", got, want, source)
		}
	}
}

func TestOneMoreIsLikelierThanTwiceAsMany(t *testing.T) {
	const source = "table = [0] * 10**4\n"
	edits := Propose(parse(t, source, syntax.Python))
	rank := func(text string) int {
		return slices.IndexFunc(edits, func(e Edit) bool { return strings.Contains(e.Apply(source), text) })
	}
	if more, twice := rank("(10**4 + 1)"), rank("20000"); more < 0 || more > twice {
		t.Errorf("one more is edit %d, and twice as many edit %d", more, twice)
	}
}
