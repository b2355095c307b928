package cfamily

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/language"
	"github.com/puzzlebox/puzzlebox/host/internal/runner"
	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// runtimeFiles are built into every copy. Each name has .txt after it, so that Go does not take it for cgo.
//
//go:embed runtime
var runtimeFiles embed.FS

func inspection(in syntax.Language) language.Inspection {
	return language.Inspection{
		Syntax: in, ReadCrash: readCrash, ReadCheck: readCheck,
		NewCopier: newCopier, EditsPerCopy: 800, BuildTime: 700 * time.Millisecond,
	}
}

// A copier builds the copies of one program.
type copier struct {
	*language.Workshop
	runtime func() (*runtimeBuild, error)

	mu      sync.Mutex
	recipes []recipe // that may suit the program, the likeliest first
}

// A recipe is one way to compile the learner's file. The wrong one just fails.
type recipe struct {
	dialect string
	lean    bool // with leanLibrary
}

// A runtimeBuild is the runner, compiled.
type runtimeBuild struct {
	object string
	// fillsLocals says that the compiler can give a local that has no value one that stands out.
	fillsLocals bool
}

const fillLocals = "-ftrivial-auto-var-init=pattern"

func newCopier(ctx context.Context, w *language.Workshop) (language.Copier, error) {
	c := &copier{Workshop: w}
	c.runtime = sync.OnceValues(func() (*runtimeBuild, error) { return c.buildRuntime(ctx, false) })
	if strings.Contains(w.Source, wholeLibrary) {
		c.recipes = []recipe{{dialects(w.Name)[0], true}}
	}
	for _, dialect := range dialects(w.Name) {
		c.recipes = append(c.recipes, recipe{dialect: dialect})
	}
	return c.copy, nil
}

// newBuild returns a build of a text, with the runtime's files beside it.
func (c *copier) newBuild(text string) (*language.Build, error) {
	b, err := c.NewBuild(text)
	if err != nil {
		return nil, err
	}
	return b, writeRuntime(b)
}

func writeRuntime(b *language.Build) error {
	files, err := fs.ReadDir(runtimeFiles, "runtime")
	for _, file := range files {
		content, _ := runtimeFiles.ReadFile("runtime/" + file.Name())
		err = cmp.Or(err, b.Write(strings.TrimSuffix(file.Name(), ".txt"), string(content)))
	}
	return err
}

// compileRunner returns the object of the runner, whose files the build has, for a source.
func compileRunner(ctx context.Context, b *language.Build, source string, flags ...string) (object string, err error) {
	args := []string{b.Tool.Path, "-w", "-pipe", "-c", "-o", "runner.o", "-x", "c", "runner.c", fmt.Sprint("-DSOURCE_LINES=", 2+strings.Count(source, "\n"))}
	_, err = b.Run(ctx, append(args, flags...)...)
	return filepath.Join(b.Dir, "runner.o"), err
}

func (c *copier) buildRuntime(ctx context.Context, warm bool) (*runtimeBuild, error) {
	b, err := c.newBuild("")
	if err != nil {
		return nil, err
	}
	_, err = b.Run(ctx, c.Tool, fillLocals, "-fsyntax-only", "-x", "c", "probes.h")
	built := &runtimeBuild{fillsLocals: err == nil}
	built.object, err = compileRunner(ctx, b, c.Source, fmt.Sprint("-DWARM=", map[bool]int{true: 1}[warm]))
	return built, err
}

func (c *copier) copy(ctx context.Context, f *syntax.File, purpose language.Purpose) (*runner.Copy, []language.Warning, error) {
	var (
		b      *language.Build
		output string
		err    error
	)
	switch purpose {
	case language.Warm:
		b, err = c.buildWarm(ctx)
	case language.Counted:
		b, _, err = c.build(ctx, withProbes(f, runner.Nothing), "-w", "-fsanitize=return")
	case language.Watched:
		flags := []string{"-Wreturn-type", "-Wformat", "-fsanitize=return,bounds,signed-integer-overflow,integer-divide-by-zero,shift"}
		b, output, err = c.build(ctx, withProbes(f, runner.Variables), flags...)
		if _, refused := errors.AsType[*language.CompileError](err); refused { // a variable may be of a kind that cannot be followed
			b, output, err = c.build(ctx, withProbes(f, runner.Lines), flags...)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	built := &runner.Copy{Job: c.Command("", filepath.Join(b.Dir, language.Executable)), StepTime: 25 * time.Nanosecond, StartTime: 600 * time.Microsecond}
	built.Job.Fork = true
	built.Job.Memory += 256 * language.MiB // for a stack that is not optimised, and for the record
	if runtime.GOOS == "windows" {
		built.StartTime = 8 * time.Millisecond // of a whole process
	}
	return built, compilerWarnings(output, c.Name, f), os.Chmod(built.Job.Path, 0o700) // a confined linker cannot set modes
}

func (c *copier) buildWarm(ctx context.Context) (*language.Build, error) {
	own, err := c.buildRuntime(ctx, true)
	if err != nil {
		return nil, err
	}
	b, err := c.NewBuild(c.Source)
	if err != nil {
		return nil, err
	}
	return b, compileWith(ctx, b, own.object)
}

// optimisePragma matches a request to optimise, which would only slow a build.
var optimisePragma = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*pragma[ \t]+GCC[ \t]+optimize[^/\n]*`)
})

// build compiles a text that has probes, and returns the compiler's words too. Once one
// recipe has worked, no other is tried. If none does, the first one's error stands.
func (c *copier) build(ctx context.Context, text string, flags ...string) (*language.Build, string, error) {
	b, err := c.newBuild(optimisePragma().ReplaceAllString(text, ""))
	if err != nil {
		return nil, "", err
	}
	own, err := c.runtime()
	if err != nil {
		return nil, "", err
	}
	foreign, err := foreignFlags(b)
	if err != nil {
		return nil, "", err
	}
	flags = slices.Concat(flags, c.commonFlags(own), foreign, []string{"-c", "-o", "program.o", b.Name})
	c.mu.Lock()
	recipes := c.recipes
	c.mu.Unlock()
	var first error
	for _, r := range recipes {
		output, err := c.compile(ctx, b, r, flags)
		if err == nil {
			c.mu.Lock()
			c.recipes = []recipe{r}
			c.mu.Unlock()
			return b, output, link(ctx, b, own.object)
		}
		refusal, refused := errors.AsType[*language.CompileError](err)
		if !refused || refusal.Reason != nil { // no recipe helps a compiler that broke a limit
			return nil, "", err
		}
		refusal.Lines = refusedLines(refusal.Output, b.Name)
		first = cmp.Or(first, err)
	}
	return nil, "", first
}

// commonFlags are the same for counted and watched copies, so that a run ends alike in both.
func (c *copier) commonFlags(own *runtimeBuild) []string {
	flags := []string{
		"-O0", "-pipe", "-fno-stack-protector", "-fdiagnostics-color=never", "-include", "probes.h",
		// Each library's checks of its containers, in each of its versions.
		"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
	}
	if own.fillsLocals {
		flags = append(flags, fillLocals)
	}
	if strings.Contains(filepath.Base(c.Tool), "clang") || runtime.GOOS == "darwin" {
		return append(flags, "-ferror-limit=0", "-fno-caret-diagnostics")
	}
	return append(flags, "-fno-diagnostics-show-caret")
}

func (c *copier) compile(ctx context.Context, b *language.Build, r recipe, flags []string) (string, error) {
	args := []string{c.Tool, r.dialect}
	if r.lean {
		args = append(args, "-Ilean")
		if err := writeFile(filepath.Join(b.Dir, "lean", wholeLibrary), []byte(leanLibrary(b.Source))); err != nil {
			return "", err
		}
	}
	return b.Run(ctx, append(args, flags...)...)
}

func link(ctx context.Context, b *language.Build, runtimeObject string) error {
	flags := []string{"-Wl,-z,now"} // so that no run looks a function up again
	if runtime.GOOS != "linux" {
		flags = linkFlags(ctx, b)
	}
	// The runner's object is first, since on macOS that is what starts it first.
	_, err := b.Run(ctx, slices.Concat([]string{b.Tool.Path, "-pthread", "-o", language.Executable, runtimeObject, "program.o", "-lm"}, flags)...)
	return err
}

// refusedLine matches an error, or the place at which a template or a macro that has one is used.
var refusedLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^([^:\n]+):(\d+):\d+: +(?:error|required from here|note: in expansion of macro|note: .* requested here)`)
})

func refusedLines(output, name string) (lines []int) {
	for _, match := range refusedLine().FindAllStringSubmatch(output, -1) {
		if line, _ := strconv.Atoi(match[2]); match[1] == name {
			lines = append(lines, line)
		}
	}
	return lines
}

// writeFile writes a file, and makes the folders above it.
func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}
