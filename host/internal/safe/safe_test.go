package safe

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestLineAndText(t *testing.T) {
	for _, tt := range []struct{ in, line, text string }{
		{"뱀 <b>é</b> \\ \ufffd", "뱀 <b>é</b> \\ \ufffd", "뱀 <b>é</b> \\ \ufffd"},
		{"\x1b[2J\a", `\x1b[2J\x07`, `\x1b[2J\x07`},
		{"a\tb\r\nc", `a\tb\r\nc`, "a\tb\\r\nc"},
		{"\u009b\u202e\u2028\uffff", `\u009b\u202e\u2028\uffff`, `\u009b\u202e\u2028\uffff`},
		{"\x9b31m\xff", `\x9b31m\xff`, `\x9b31m\xff`},
	} {
		if line, text := Line(tt.in), Text(tt.in); line != tt.line || text != tt.text {
			t.Errorf("%q gives %q and %q, want %q and %q", tt.in, line, text, tt.line, tt.text)
		}
	}
}

func TestLineOfAnyBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got := Line(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")))
		if !utf8.ValidString(got) || strings.ContainsFunc(got, acts) || Line(got) != got {
			t.Fatalf("got %q", got)
		}
	})
}

func writing(s string, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, werr := io.WriteString(w, s)
		return errors.Join(werr, err)
	}
}

// holds checks the text of path, and that nothing lies beside it.
func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Errorf("the file holds %.20q, %v; want %q", got, err, want)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWriteFileIsWholeOrNothing(t *testing.T) {
	path, failure := filepath.Join(t.TempDir(), "out"), errors.New("no more")
	if err := WriteFile(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	if err := WriteFile(path, writing(strings.Repeat("x", 1<<20), failure)); !errors.Is(err, failure) {
		t.Errorf("got %v, want %v", err, failure)
	}
	holds(t, path, "old")
}

func TestWriteFileKeepsModeAndLink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions")
	}
	path, link := filepath.Join(t.TempDir(), "out"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink(path, link), WriteFile(link, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	holds(t, path, "new")
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 {
		t.Errorf("the file is %v, %v", info, err)
	}
}

func TestErrorsNameThePath(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{dir, filepath.Join(dir, "missing", "out")} {
		err := WriteFile(path, writing("", nil))
		if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".puzzlebox-") {
			t.Errorf("writing %s: %v", path, err)
		}
	}
}

func TestCreateReplacesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	rival := func(io.Writer) error { return Create(path, writing("first", nil)) }
	for _, write := range []func(io.Writer) error{rival, writing("later", nil)} {
		if err := Create(path, write); !errors.Is(err, fs.ErrExist) {
			t.Errorf("got %v, want %v", err, fs.ErrExist)
		}
		holds(t, path, "first")
	}
}
