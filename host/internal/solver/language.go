package solver

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const mib = 1 << 20

// A Language is how one kind of source file is built and run.
type Language struct {
	Name       string
	Extensions []string
	allowance  allowance

	tool        *tool
	interpreted bool   // the program is the source itself, once its syntax is checked
	suffix      string // of the built program's name
	// compile returns the program's bytes.
	compile func(context.Context, *build) ([]byte, error)
	// launch returns the arguments that run the program within so much memory.
	// If it is nil, the program is an executable.
	launch func(p *Program, memory int64) []string
	// sample prints "ok". If it does not build, the toolchain is at fault.
	sample string
}

// An allowance widens a puzzle's limits for a slower language. The zero value does not.
type allowance struct {
	timeFactor   int64
	extraTime    time.Duration
	memoryFactor int64
	extraMemory  int64
}

// Allow returns the limits that a solver in this language gets for a puzzle's own.
func (l *Language) Allow(cpu time.Duration, memory int64) (time.Duration, int64) {
	a := l.allowance
	return cpu*time.Duration(max(a.timeFactor, 1)) + a.extraTime, memory*max(a.memoryFactor, 1) + a.extraMemory
}

// native stands for every executable that is not a Python or JavaScript script.
var native = &Language{Name: "executable"}

// Plugin stands for a plugin as a solver. It may be in any language and carries
// a gRPC server, so it gets the widest allowance.
var Plugin = &Language{Name: "plugin", allowance: allowance{3, 2 * time.Second, 2, 128 * mib}}

// Languages are all the languages. Of two with the same extension, the first is the default.
var Languages = []*Language{
	{
		Name: "C", Extensions: []string{".c"}, tool: cc, suffix: ".exe",
		compile: compileC,
		sample:  "#include <stdio.h>\nint main(void) { puts(\"ok\"); }\n",
	},
	{
		Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".C"}, tool: cxx, suffix: ".exe",
		compile: compileCXX,
		sample:  "#include <cstdio>\nint main() { std::puts(\"ok\"); }\n",
	},
	{
		Name: "Python", Extensions: []string{".py"}, tool: python, suffix: ".py", interpreted: true,
		allowance: allowance{3, 2 * time.Second, 2, 32 * mib},
		compile:   checkPython, launch: launchPython,
		sample: "print('ok')\n",
	},
	{
		Name: "PyPy", Extensions: []string{".py"}, tool: pypy, suffix: ".py", interpreted: true,
		allowance: allowance{3, 2 * time.Second, 2, 128 * mib},
		compile:   checkPython, launch: launchPython,
		sample: "print('ok')\n",
	},
	{
		Name: "Java", Extensions: []string{".java"}, tool: javac, suffix: ".jar",
		allowance: allowance{2, time.Second, 2, 16 * mib},
		compile:   compileJava, launch: launchJava,
		sample: "class Main { public static void main(String[] args) { System.out.println(\"ok\"); } }\n",
	},
	{
		Name: "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"}, tool: node, interpreted: true,
		allowance: allowance{3, 2 * time.Second, 2, 0},
		compile:   checkJavaScript, launch: launchNode,
		sample: "console.log('ok');\n",
	},
	{
		Name: "Go", Extensions: []string{".go"}, tool: golang, suffix: ".exe",
		compile: compileGo,
		sample:  "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"ok\\n\") }\n",
	},
	{
		Name: "Rust", Extensions: []string{".rs"}, tool: rustc, suffix: ".exe",
		compile: compileRust,
		sample:  "fn main() { println!(\"ok\"); }\n",
	},
}

// languageOf returns the language of a source file, or nil.
func languageOf(path string, preferPyPy bool) *Language {
	for _, ext := range []string{filepath.Ext(path), strings.ToLower(filepath.Ext(path))} {
		for _, l := range Languages {
			if slices.Contains(l.Extensions, ext) && (l.tool != python || !preferPyPy) {
				return l
			}
		}
	}
	return nil
}

func launchPython(p *Program, _ int64) []string {
	return []string{p.tool.path, "-I", "-X", "utf8", p.file}
}

func launchJava(p *Program, memory int64) []string {
	young := min(max(memory/8, mib), 64*mib)
	return []string{
		filepath.Join(filepath.Dir(p.tool.path), "java"+filepath.Ext(p.tool.path)),
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2", "-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr",
		// A small young generation leaves room for one large array.
		fmt.Sprintf("-Xmn%dm", young/mib), fmt.Sprintf("-Xms%dm", 2*young/mib), fmt.Sprintf("-Xmx%dm", heapFor(memory)/mib),
		fmt.Sprintf("-Xss%dm", stackFor(memory)/mib),
		"-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", p.file, p.mainClass,
	}
}

func launchNode(p *Program, memory int64) []string {
	args := []string{p.tool.path, fmt.Sprintf("--max-old-space-size=%d", heapFor(memory)/mib)}
	if runtime.GOOS == "linux" { // elsewhere the system's stack stays small
		args = append(args, fmt.Sprintf("--stack-size=%d", stackFor(memory)/1024*3/4))
	}
	return append(args, p.file)
}

// heapFor leaves a virtual machine room for itself, so that it collects
// garbage before the garbage breaks the limit.
func heapFor(memory int64) int64 { return max(memory-40*mib, memory/2, 8*mib) }

func stackFor(memory int64) int64 { return min(max(memory, mib), 1024*mib) }

// outOfMemory are the starts of the lines with which runtimes die for lack of memory.
var outOfMemory = []string{
	"terminate called after throwing an instance of 'std::bad_alloc'",
	"libc++abi: terminating due to uncaught exception of type std::bad_alloc",
	"MemoryError",
	"OSError: [Errno 12]",
	"Terminating due to java.lang.OutOfMemoryError",
	`Exception in thread "main" java.lang.OutOfMemoryError`,
	"FATAL ERROR: Reached heap limit",
	"FATAL ERROR: Ineffective mark-compacts",
	"FATAL ERROR: CALL_AND_RETRY_LAST",
	"FATAL ERROR: invalid table size",
	"FATAL ERROR: invalid array length",
	"# Fatal JavaScript invalid size error",
	"# Fatal JavaScript out of memory",
	"# Fatal javascript OOM",
	"RangeError: Array buffer allocation failed",
	"fatal error: runtime: out of memory",
	"fatal error: out of memory",
	"memory allocation of ",
}

// OutOfMemory reports whether a crashed program's stderr says that its runtime
// ran out of memory. One huge request fails before any of it is used.
func OutOfMemory(stderr string) bool {
	for line := range strings.Lines(stderr) {
		if slices.ContainsFunc(outOfMemory, func(start string) bool { return strings.HasPrefix(line, start) }) {
			return true
		}
	}
	return false
}
