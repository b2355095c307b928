package edit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

// The programs call what their harness defines: show prints a number, and tick ends a run that goes on too long.
const (
	pythonSample = `step = [1, -1]
def walk(n, m):
	total = 0
	for i in range(n):
		if i == m: continue
		elif i > 2: total += step[1]; m += 1
		else:
			total += i
		show(total)
	return total
k = 0
while k < 2:
	k += 1
	show(walk(4, k))
`
	bracesSample = `static int n = 4, m = 2;
static int walk(int k) {
	int total = 0, last = -1;
	for (int i = 0; i < n; i++) {
		if (i == m) continue;
		else if (i > k) total += last;
		else { total += i; last = i; }
		show(total);
	}
	while (k < 2) { k++; }
	return total + k;
}
static int main() { show(walk(1)); return 0; }
`
)

// ticking makes each turn of a loop call tick.
func ticking(t *testing.T, source string, in syntax.Language) string {
	var changes []Change
	for _, loop := range parse(t, source, in).Find(syntax.For, syntax.While) {
		changes = append(changes, Change{loop.Body.Start, loop.Body.Start, "if (tick()) "})
	}
	return Edit{Changes: changes}.Apply(source)
}

// run writes a file and returns what the last of some commands prints in its folder.
func run(t *testing.T, name, text string, commands ...[]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	var out []byte
	for _, words := range commands {
		command := exec.CommandContext(t.Context(), strings.Replace(words[0], "./", dir+"/", 1), words[1:]...)
		command.Dir = dir
		var err error
		if out, err = command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%.3000s", words, err, out)
		}
	}
	return string(out)
}

// sampled returns about so many of a source's edits that can be woven, and the weave of all.
func sampled(t *testing.T, source string, in syntax.Language, count int) (edits []Edit, choices []int, woven *Woven) {
	f := parse(t, source, in)
	all := Propose(f, "missing-print") // the harnesses have no such stream
	all = all[:min(len(all), 800)]     // as many as share a copy
	woven = Weave(f, all)
	for i := 0; i < len(all); i += max(1, len(all)/count) {
		if woven.Choice[i] > 0 {
			edits, choices = append(edits, all[i]), append(choices, woven.Choice[i])
		} else if !all[i].Alone {
			t.Errorf("not woven: %v", all[i].Changes)
		}
	}
	return edits, choices, woven
}

// compare takes two lines for each edit: what the applied one printed, and then the woven one.
func compare(t *testing.T, edits []Edit, output string) {
	t.Helper()
	lines := strings.Split(output, "\n")
	if len(lines) != 2*len(edits)+1 || len(slices.Compact(slices.Sorted(slices.Values(lines)))) < 4 {
		t.Fatalf("%d edits printed\n%s", len(edits), output)
	}
	for i, e := range edits {
		if lines[2*i] != lines[2*i+1] {
			t.Errorf("%s %v: applied %q, woven %q", e.Operator, e.Changes, lines[2*i], lines[2*i+1])
		}
	}
}

func TestWovenPythonBehavesAsApplied(t *testing.T) {
	testenv.Need(t, "python3")
	edits, choices, woven := sampled(t, pythonSample, syntax.Python, 1000)
	script := `import sys
def run(code, variant):
    shown, left = [], [5000]
    def tick(frame, event, argument):
        left[0] -= 1
        if left[0] < 0: raise TimeoutError
        return tick
    sys.settrace(tick)
    try: exec(code, {"show": shown.append, "puzzlebox_variant": variant})
    except TimeoutError: shown = "endless"
    except Exception: shown.append("crash")
    sys.settrace(None)
    print(shown)
` + fmt.Sprintf("woven = compile(%q, '', 'exec')\n", woven.Source)
	var calls strings.Builder
	for i, e := range edits {
		fmt.Fprintf(&calls, "run(compile(%q, '', 'exec'), 0); run(woven, %d)\n", e.Apply(pythonSample), choices[i])
	}
	compare(t, edits, run(t, "a.py", script+calls.String(), []string{"python3", "-W", "ignore", "a.py"}))
}

func TestWovenCXXBehavesAsApplied(t *testing.T) {
	testenv.Need(t, "g++")
	edits, choices, woven := sampled(t, bracesSample, syntax.CXX, 150)
	text, calls := `extern "C" int printf(const char *, ...);
int puzzlebox_variant, left;
void show(int n) { printf("%d ", n); }
bool tick() { if (--left < 0) throw 0; return true; }
void run(int f()) { left = 50; try { f(); } catch (int) {} printf("\n"); }
`, ""
	// As members of a struct, the globals start afresh in each run, after the variant is set.
	body := func(source string) string {
		return strings.ReplaceAll(ticking(t, source, syntax.CXX), "static ", "")
	}
	text += "struct woven {\n" + body(woven.Source) + "};\n"
	for i, e := range edits {
		text += fmt.Sprintf("struct applied%d {\n%s};\n", i, body(e.Apply(bracesSample)))
		calls += fmt.Sprintf("run([] { return applied%d().main(); }); puzzlebox_variant = %d; run([] { return woven().main(); });\n", i, choices[i])
	}
	compare(t, edits, run(t, "a.cpp", text+"int main() {\n"+calls+"}\n", []string{"g++", "-std=c++17", "-o", "a.exe", "a.cpp"}, []string{"./a.exe"}))
}

func TestWovenJavaBehavesAsApplied(t *testing.T) {
	testenv.Need(t, "javac")
	source := "class P {\n" + strings.NewReplacer("static ", "", "total = 0, last = -1;", "total, last = -1; total = 0;").Replace(bracesSample) + "}\n"
	edits, choices, woven := sampled(t, source, syntax.Java, 100)
	class := func(name, source string) string {
		return strings.Replace(ticking(t, source, syntax.Java), "class P", "static class "+name, 1)
	}
	text, calls := `package puzzlebox;
public class Probe {
static int variant, left;
static void show(int n) { System.out.print(n + " "); }
static boolean tick() { if (--left < 0) throw new IllegalStateException(); return true; }
static void run(int i) { left = 50; try { call(i); } catch (IllegalStateException e) {} System.out.print("\n"); }
`+class("Woven", woven.Source), ""
	for i, e := range edits {
		// A weave of no edits only sets the variables that this one may have left unset.
		text += class(fmt.Sprint("Applied", i), Weave(parse(t, e.Apply(source), syntax.Java), nil).Source)
		calls += fmt.Sprintf("if (i == %d) new Applied%d().main();\nif (i == %d) { variant = %d; new Woven().main(); }\n", 2*i, i, 2*i+1, choices[i])
	}
	text += fmt.Sprintf("static void call(int i) {\n%s}\npublic static void main(String[] a) { for (int i = 0; i < %d; i++) run(i); } }\n", calls, 2*len(edits))
	compare(t, edits, run(t, "Probe.java", text, []string{"javac", "-d", ".", "Probe.java"}, []string{"java", "-cp", ".", "puzzlebox.Probe"}))
}

func TestWovenCChangesConstantInitialisers(t *testing.T) {
	testenv.Need(t, "gcc")
	const source = "#define STEP 5\nint printf(const char *, ...);\nconst int dx[] = {1, 7};\nint main() { printf(\"%d %d\", dx[1], STEP); }\n"
	f := parse(t, source, syntax.C)
	edits := Propose(f)
	woven := Weave(f, edits)
	for number, want := range map[string]string{"8}": "8 5", "STEP 6": "7 6"} {
		i := slices.IndexFunc(edits, func(e Edit) bool { return len(e.Changes) == 1 && strings.Contains(e.Apply(source), number) })
		text := fmt.Sprintf("int puzzlebox_variant = %d;\n%s", woven.Choice[i], woven.Source)
		if got := run(t, "a.c", text, []string{"gcc", "-o", "a.exe", "a.c"}, []string{"./a.exe"}); got != want {
			t.Errorf("got %q, want %q from\n%s", got, want, text)
		}
	}
}

func TestBlameNamesTheEditOfALine(t *testing.T) {
	f := parse(t, bracesSample, syntax.CXX)
	woven := Weave(f, Propose(f))
	version := regexp.MustCompile(`^(?:if \()?puzzlebox_variant == (\d+)(?: \?|\) \{ )`)
	for i, line := range strings.Split(woven.Source, "\n") {
		blamed := woven.Blame(i + 1)
		if m := version.FindStringSubmatch(line); m != nil && (len(blamed) != 1 || strconv.Itoa(woven.Choice[blamed[0]]) != m[1]) {
			t.Errorf("%v is blamed for %s", blamed, line)
		}
	}
	if blamed := woven.Blame(strings.Count(woven.Source, "\n")); blamed != nil {
		t.Errorf("%v is blamed for the last line", blamed)
	}
}
