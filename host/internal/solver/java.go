package solver

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// javaToken matches comments and literals, so that they hide what is in them,
// and then words and the punctuation that outlineJava follows.
var javaToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\pL\pN\pM_$]+|[{}(;.]`)
})

// outlineJava finds the two names that Java insists on: the file's, which is
// that of its public class, and the binary name of the class to run, which is
// empty if none has a main method.
func outlineJava(text string) (file, mainClass string) {
	tokens := slices.DeleteFunc(javaToken().FindAllString(text, -1), func(t string) bool { return t[0] == '/' })
	var (
		pkg, public, declared string
		isPublic              bool
		open                  []string // for each open brace, the class that it starts, if any
		mains                 []string
	)
	for i := 0; i+2 < len(tokens); i++ {
		switch next := tokens[i+1]; tokens[i] {
		case "package":
			if end := slices.Index(tokens[i:], ";"); end > 0 && pkg == "" {
				pkg = strings.Join(tokens[i+1:i+end], "") + "."
			}
		case "public":
			isPublic = true
		case "class", "interface", "enum", "record":
			if (i == 0 || tokens[i-1] != ".") && !strings.ContainsAny(next, `{}(;."'`) {
				declared = next
				if isPublic && len(open) == 0 {
					public = cmp.Or(public, next)
				}
			}
		case "void":
			if next == "main" && tokens[i+2] == "(" && !slices.Contains(open, "") {
				mains = append(mains, cmp.Or(strings.Join(open, "$"), "Main"))
			}
		case "{":
			open, declared, isPublic = append(open, declared), "", false
		case "}":
			open, isPublic = open[:max(len(open)-1, 0)], false
		case ";":
			declared, isPublic = "", false
		}
	}
	file = cmp.Or(public, "Main") + ".java"
	for _, name := range slices.Concat([]string{public, "Main"}, mains) {
		if slices.Contains(mains, name) {
			return file, pkg + name
		}
	}
	return file, ""
}

func compileJava(ctx context.Context, b *build) ([]byte, error) {
	classes := filepath.Join(b.dir, "classes")
	if err := os.Mkdir(classes, 0o700); err != nil {
		return nil, err
	}
	err := b.run(ctx, b.tool.path, "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:ActiveProcessorCount=2",
		"-J-Xmx1g", "-J-Xss16m", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", "classes", b.name)
	if err != nil {
		return nil, err
	}
	if _, mainClass := outlineJava(b.text); mainClass == "" {
		return nil, &CompileError{Message: "no class has a main method"}
	}
	return jar(os.DirFS(classes))
}

// jar packs classes into one file, uncompressed so that they load fast.
func jar(classes fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := fs.WalkDir(classes, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		class, err := fs.ReadFile(classes, name)
		if err != nil {
			return err
		}
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil {
			_, err = w.Write(class)
		}
		return err
	})
	if err == nil {
		err = archive.Close()
	}
	return packed.Bytes(), err
}
