// Package python holds all that is particular to Python, under CPython and PyPy.
package python

import (
	"context"
	"regexp"
	"runtime"
	"sync"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/messages"
	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
	"github.com/puzzlebox/puzzlebox/host/internal/toolchain"
)

// CPython is Python under its usual interpreter.
var CPython = describe("Python", 32*language.MiB, 16*language.MiB, &toolchain.Tool{
	Names: cpythonNames(), Install: messages.New("toolchain:install-python", toolchain.Packages{
		Debian: "python3", Fedora: "python3", MacOS: "brew install python", Windows: "winget install Python.Python.3.13",
	}),
	Version: "--version",
	Self:    printSelf, Active: "VIRTUAL_ENV", Complete: withPackages,
	// Since 3.14 it measures its stack, and takes it for a small one if it cannot.
	Read: []string{"lib", "lib64", sandbox.OwnMemoryMap},
})

// PyPy is Python under PyPy.
var PyPy = describe("PyPy", 128*language.MiB, 96*language.MiB, &toolchain.Tool{
	Names: []string{"pypy3", "pypy"}, Install: messages.New("toolchain:install-pypy", toolchain.Packages{
		Debian: "pypy3", Fedora: "pypy3", MacOS: "brew install pypy3", Windows: "https://pypy.org/download.html",
	}),
	Version: "--version",
	Self:    printSelf, Active: "VIRTUAL_ENV", Complete: withPackages,
	Read: []string{"lib", "lib_pypy", "lib-python", "bin/libpypy*"},
})

func cpythonNames() []string {
	if runtime.GOOS == "windows" {
		// A virtual environment has only the first. The installer puts only the last on PATH, unless asked.
		return []string{"python", "python3", "py"}
	}
	return []string{"python3", "python"}
}

var printSelf = []string{"-I", "-S", "-X", "utf8", "-c", "import sys; print(sys.executable)"}

func describe(name string, extraMemory, runtimeSize int64, tool *toolchain.Tool) *language.Language {
	return &language.Language{
		Name: name, Extensions: []string{".py"}, Suffix: ".py", Interpreted: true, Tool: tool,
		Allowance:   language.Allowance{TimeFactor: 3, ExtraTime: 2 * time.Second, MemoryFactor: 2, ExtraMemory: extraMemory},
		RuntimeSize: runtimeSize,
		Compile:     checkSyntax, Launch: launch,
		OutOfMemory: []string{"MemoryError", "OSError: [Errno 12]"},
		ThreadCrash: threadCrash,
		Sample:      "print('ok')\n",
		Teller:      teller,
		Inspection: language.Inspection{
			Syntax: syntax.Python, ReadCrash: readCrash,
			NewCopier: newCopier, EditsPerCopy: 400, BuildTime: 40 * time.Millisecond,
		},
	}
}

// codingLine matches the declaration of a Python file's encoding.
var codingLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?)coding[:=]`) })

// withoutCoding disarms a source's declaration of its encoding. The text is
// UTF-8 by now, whatever it says of itself.
func withoutCoding(source string) string {
	return codingLine().ReplaceAllString(source, "${1}coding was")
}

func checkSyntax(ctx context.Context, b *language.Build) ([]byte, error) {
	text := withoutCoding(b.Source)
	if err := b.Write(b.Name, text); err != nil {
		return nil, err
	}
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	_, err := b.Run(ctx, b.Tool.Path, "-I", "-S", "-X", "utf8", "-W", "ignore", "-c", check, b.Name)
	return []byte(text), err
}

func launch(p *language.Program, _ int64) []string {
	return []string{p.Tool.Path, "-X", "utf8", p.File}
}
