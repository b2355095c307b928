package solver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
)

// A source file can make a compiler loop, swell or babble too.
var compilerLimits = sandbox.Limits{CPU: 30 * time.Second, Wall: 30 * time.Second, Memory: 2048 * mib, Disk: 256 * mib, Output: 4 * mib}

// A CompileError is the solver's fault: its source does not build.
type CompileError struct {
	Message string // the compiler's own
	limit   bool   // the compiler broke a limit, so trying other options is pointless
}

func (e *CompileError) Error() string { return "does not compile: " + firstLine(e.Message) }

// A build is one source file on its way to a program, in a folder of its own.
type build struct {
	*Builder
	tool installed
	dir  string
	name string // of the source file in dir
	text string
}

// output is what compilers are told to write. Windows runs nothing without the suffix.
const output = "out.exe"

// run runs one confined step of the build.
func (b *build) run(ctx context.Context, args ...string) error {
	result, err := b.runner.Run(ctx, sandbox.Job{
		Command: sandbox.Command{
			Path: args[0], Args: args, Dir: b.dir, Read: b.tool.read, Fork: true, Unconfined: b.options.Unconfined,
			Env: []string{"GOMAXPROCS=4", "PATH=" + toolPath(b.tool)},
		},
		Limits: compilerLimits,
	})
	name, message := filepath.Base(args[0]), string(result.Stdout)+string(result.Stderr)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	case result.OK():
		return nil
	case result.Exceeded == sandbox.Starved:
		return fmt.Errorf("%s: the machine is too busy", name)
	case result.Exceeded != "":
		return &CompileError{Message: fmt.Sprintf("the compiler %v\n%s", result.Exit, message), limit: true}
	case result.Signal == syscall.SIGKILL || strings.Contains(message, "Killed signal terminated program"):
		return fmt.Errorf("%s was killed from outside", name)
	case DiskFull(message):
		return fmt.Errorf("%s: no space left in %s", name, filepath.Dir(b.dir))
	}
	return &CompileError{Message: message}
}

// DiskFull reports whether a failed program says that the disk was full.
func DiskFull(message string) bool {
	message = strings.ToLower(message)
	return strings.Contains(message, "no space left on device") || strings.Contains(message, "disk quota exceeded")
}

// toolPath is the PATH on which a compiler finds its assembler and linker.
func toolPath(t installed) string {
	rest := "/usr/bin:/bin"
	if runtime.GOOS == "windows" {
		rest = os.Getenv("PATH")
	}
	return filepath.Dir(t.path) + string(os.PathListSeparator) + rest
}

// anyDialect runs a compiler with each dialect's flag until one builds, since
// each version of a language rejects some code that another takes. If none
// does, the first one's message stands.
func (b *build) anyDialect(ctx context.Context, dialects []string, args ...string) ([]byte, error) {
	var first error
	for _, dialect := range dialects {
		err := b.run(ctx, slices.Concat([]string{b.tool.path, dialect}, args)...)
		if err == nil {
			return os.ReadFile(filepath.Join(b.dir, output))
		}
		if failure, ok := errors.AsType[*CompileError](err); !ok || failure.limit {
			return nil, err
		}
		if first == nil {
			first = err
		}
	}
	return nil, first
}

func compileC(ctx context.Context, b *build) ([]byte, error) {
	return b.anyDialect(ctx, []string{"-std=gnu11", "-std=gnu2x"}, b.gccArgs(ctx, "libc.a")...)
}

func compileCXX(ctx context.Context, b *build) ([]byte, error) {
	return b.anyDialect(ctx, []string{"-std=gnu++17", "-std=gnu++2a", "-std=gnu++11"}, b.gccArgs(ctx, "libc.a", "libstdc++.a")...)
}

// gccArgs links statically if the libraries for it are installed, which halves a short run.
func (b *build) gccArgs(ctx context.Context, libraries ...string) []string {
	args := []string{"-O2", "-w", "-DONLINE_JUDGE", "-pthread", "-o", output, b.name, "-lm"}
	switch runtime.GOOS { // where the linker, and not the sandbox, sizes the stack
	case "darwin":
		return append(args, "-Wl,-stack_size,0x10000000")
	case "windows":
		return append(args, "-Wl,--stack,0x10000000")
	}
	for _, library := range libraries {
		if path, _ := ask(ctx, nil, b.tool.path, "-print-file-name="+library); !filepath.IsAbs(path) {
			return args
		}
	}
	return append(args, "-static", "-s")
}

func compileRust(ctx context.Context, b *build) ([]byte, error) {
	args := []string{"-O", "-A", "warnings", "-C", "strip=symbols", "-o", output, b.name}
	if runtime.GOOS != "windows" {
		linker, err := cc.find()
		if err != nil {
			return nil, fmt.Errorf("linking Rust: %w", err)
		}
		b.tool.read = slices.Concat(b.tool.read, linker.read)
		args = append(args, "-C", "linker="+linker.path)
	}
	return b.anyDialect(ctx, []string{"--edition=2021", "--edition=2024", "--edition=2015"}, args...)
}

// codingLine matches the declaration of a Python file's encoding.
var codingLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?)coding[:=]`) })

func checkPython(ctx context.Context, b *build) ([]byte, error) {
	// The text is UTF-8 by now, whatever it says of itself.
	text := codingLine().ReplaceAllString(b.text, "${1}coding was")
	if err := os.WriteFile(filepath.Join(b.dir, b.name), []byte(text), 0o600); err != nil {
		return nil, err
	}
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	return []byte(text), b.run(ctx, b.tool.path, "-I", "-S", "-W", "ignore", "-c", check, b.name)
}

func checkJavaScript(ctx context.Context, b *build) ([]byte, error) {
	return []byte(b.text), b.run(ctx, b.tool.path, "--check", b.name)
}
