package edit

import (
	"os"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

func FuzzPropose(f *testing.F) {
	languages := []syntax.Language{syntax.Python, syntax.C, syntax.CXX, syntax.Java}
	for i, name := range []string{"walk.py", "walk.c", "walk.cpp", "walk.java"} {
		source, err := os.ReadFile("testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source), uint8(i))
	}
	f.Add("n: int\nn: int = 0\nfor a in b:\n    a.k -= 1; a[0] = []; b.append(*a); print(*a, c=(d := 1))\n    return ()\n", uint8(0))
	f.Add("int n; struct P { int x, y; } p; void f() { for (;;) { ::n = 1; p = {.x = 1}; (*q)++; ++*q; ; p.P::x--; } }", uint8(2))
	f.Fuzz(func(t *testing.T, source string, language uint8) {
		file, err := syntax.Parse(source, languages[int(language)%len(languages)])
		if err != nil {
			return
		}
		for _, e := range Propose(file) {
			if edited := e.Apply(source); e.Line < 1 || e.Line > file.Line(len(source)) {
				t.Fatalf("%s at line %d made\n%s", e.Operator, e.Line, edited)
			}
		}
	})
}
