package solver

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFind(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"s/b/뱀.py": "", "s/a.CPP": "", "s/script": "#!/bin/sh\n",
		"s/README.md": "all of these have the executable mode", "s/._a.CPP": "", "s/.git/hook.py": "", "private": "",
	} {
		if os.MkdirAll(filepath.Dir(name), 0o700) != nil || os.WriteFile(name, []byte(text), 0o700) != nil {
			t.Fatal("cannot write", name)
		}
	}
	for link, target := range map[string]string{"s/copy.py": "b/뱀.py", "s/leak.py": "../private", "s/loop": ".", "alias": "s"} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	got, skipped, err := Find("alias", "./alias/a.CPP")
	if want := []string{"alias/a.CPP", "alias/b/뱀.py", "alias/copy.py", "alias/script"}; !slices.Equal(got, want) || skipped != 4 || err != nil {
		t.Errorf("got %q, %d skipped, %v; want %q, 4 skipped", got, skipped, err, want)
	}
	for _, bad := range []string{"missing.py", "s/README.md", t.TempDir(), os.DevNull} {
		if _, _, err := Find(bad); err == nil {
			t.Errorf("%s is taken for a solver", bad)
		}
	}
}

func TestOutlineJava(t *testing.T) {
	const main = " static public void main (String... a) {} "
	for _, c := range []struct{ text, file, mainClass string }{
		{"class A {" + main + "}", "Main.java", "A"},
		{"package a . b; import c.D; public final class E {" + main + "}", "E.java", "a.b.E"},
		{"class A {" + main + "} class Main {" + main + "}", "Main.java", "Main"},
		{"public class A { Class<?> c = A.class; char q = '{'; public static class B {" + main + "} }", "A.java", "A$B"},
		{"@SuppressWarnings({\"a\"}) public class A { int record; /*" + main + "*/ }", "A.java", ""},
		{"void main() {}", "Main.java", "Main"},
		{"}} package", "Main.java", ""},
	} {
		if file, mainClass := outlineJava(c.text); file != c.file || mainClass != c.mainClass {
			t.Errorf("%s: got %s and %q, want %s and %q", c.text, file, mainClass, c.file, c.mainClass)
		}
	}
}
