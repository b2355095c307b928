package solver

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// A tool is a compiler or an interpreter.
type tool struct {
	names   []string // to look for on PATH, the best first
	install string   // what to tell a user who lacks it
	version string   // the argument that prints its version
	// self are arguments that make it print its real path, or the folder that
	// has it in bin. Only a version manager's shim is asked.
	self []string
	// read lists what it needs beside the system's libraries, as patterns.
	// Relative ones start at the folder above its bin folder.
	read []string
}

var (
	cc = &tool{
		names: []string{"gcc", "clang", "cc"}, install: "GCC or Clang (Debian, Ubuntu: apt install gcc)", version: "--version",
		read: []string{"bin", "lib", "lib64", "libexec", "include", "*-linux-*", "/usr/include", "/usr/local/include"},
	}
	cxx = &tool{
		names: []string{"g++", "clang++", "c++"}, install: "G++ or Clang (Debian, Ubuntu: apt install g++)", version: "--version",
		read: cc.read,
	}
	python = &tool{
		names: []string{"python3", "python"}, install: "Python 3 (Debian, Ubuntu: apt install python3)", version: "--version",
		self: []string{"-I", "-S", "-c", "import sys; print(sys.executable)"},
		read: []string{"lib", "lib64", "pyvenv.cfg"},
	}
	pypy = &tool{
		names: []string{"pypy3", "pypy"}, install: "PyPy 3 (Debian, Ubuntu: apt install pypy3)", version: "--version",
		self: python.self,
		read: []string{"lib", "lib_pypy", "lib-python", "bin/libpypy*"},
	}
	node = &tool{
		names: []string{"node", "nodejs"}, install: "Node.js (Debian, Ubuntu: apt install nodejs)", version: "--version",
		self: []string{"-p", "process.execPath"},
		read: []string{"lib", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies"},
	}
	javac = &tool{
		names: []string{"javac"}, install: "a JDK (Debian, Ubuntu: apt install default-jdk-headless)", version: "-version",
		self: []string{"-J-XshowSettings:properties", "-version"},
		read: []string{"bin", "lib", "conf", "jre", "release", "/etc/java*", "/etc/crypto-policies"},
	}
	golang = &tool{
		names: []string{"go"}, install: "Go (Debian, Ubuntu: apt install golang-go)", version: "version",
		self: []string{"env", "GOROOT"},
		read: []string{"pkg/tool"},
	}
	rustc = &tool{
		names: []string{"rustc"}, install: "Rust (Debian, Ubuntu: apt install rustc)", version: "--version",
		self: []string{"--print", "sysroot"},
		read: []string{"lib"},
	}
)

// A MissingError says that a toolchain is not installed. That is no fault of the solver's.
type MissingError struct {
	Tool    string
	Install string
}

func (e *MissingError) Error() string {
	return fmt.Sprintf("no working %s on PATH: install %s", e.Tool, e.Install)
}

// An installed tool is one that has been found.
type installed struct {
	path string
	read []string
}

// searches holds a func() (installed, error) for each tool and PATH.
var searches sync.Map

// find returns the real program behind the tool's name.
func (t *tool) find() (installed, error) { return t.findAs(t.names...) }

// findAs is find for given names, which may be paths.
func (t *tool) findAs(names ...string) (installed, error) {
	key := strings.Join(append([]string{os.Getenv("PATH")}, names...), "\x00")
	search, _ := searches.LoadOrStore(key, sync.OnceValues(func() (installed, error) {
		for _, name := range names {
			for _, path := range candidates(name) {
				if path, err := t.resolve(path); err == nil {
					return installed{path, t.readable(path)}, nil
				}
			}
		}
		return installed{}, &MissingError{names[0], t.install}
	}))
	return search.(func() (installed, error))()
}

// candidates returns every executable of that name on PATH, since the first
// may be a shim with nothing behind it.
func candidates(name string) (paths []string) {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	if filepath.IsAbs(name) {
		dirs = []string{""}
	}
	for _, dir := range dirs {
		// A relative entry could be the folder of submissions.
		if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil && filepath.IsAbs(path) && !isWrapper(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// isWrapper reports whether path is a compiler cache, which needs the user's home.
func isWrapper(path string) bool {
	return slices.Contains([]string{"ccache", "sccache", "distcc"}, filepath.Base(followLinks(path)))
}

func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// resolve follows links and shims. A shim needs the user's home and
// environment, which a sandbox hides, and can cost 100 ms a run.
func (t *tool) resolve(path string) (string, error) {
	target := followLinks(path)
	if t.self != nil && isShim(target) {
		out, err := ask(context.Background(), nil, path, t.self...)
		if err != nil {
			return "", err
		}
		if _, home, ok := strings.Cut(out, "java.home = "); ok {
			out = home
		}
		self := firstLine(out)
		if info, err := os.Stat(self); err == nil && info.IsDir() {
			self = filepath.Join(self, "bin", filepath.Base(path))
		}
		return exec.LookPath(followLinks(self))
	}
	if t == cxx && !strings.Contains(filepath.Base(target), "++") {
		// clang++ is a link to clang, and goes by the name that it is called by.
		return path, nil
	}
	return target, nil
}

func isShim(path string) bool {
	name := strings.TrimSuffix(filepath.Base(path), ".exe")
	if slices.Contains([]string{"rustup", "mise", "volta-shim", "snap"}, name) || filepath.Base(filepath.Dir(path)) == "shims" {
		return true
	}
	head, _ := readHead(path)
	return strings.HasPrefix(head, "#!")
}

// ask runs one of the user's own tools, unconfined, on nothing that a solver
// wrote. It runs far from the submissions, where a shim would read their
// settings. The answer is stdout, followed by stderr.
func ask(ctx context.Context, env []string, path string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir, cmd.WaitDelay = filepath.VolumeName(path)+string(filepath.Separator), time.Second
	cmd.Env = slices.Concat(os.Environ(), []string{"RUSTUP_AUTO_INSTALL=0", "GOTOOLCHAIN=local"}, env)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s: %w: %s", filepath.Base(path), err, firstLine(stderr.String()))
	}
	return stdout.String() + stderr.String(), nil
}

func firstLine(s string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(s), "\n")
	return strings.TrimSpace(line)
}

// readable returns what the tool at path must be able to read. That is never
// its whole prefix, which may be ~/.local or the home itself.
func (t *tool) readable(path string) []string {
	prefix := filepath.Dir(filepath.Dir(path))
	read := []string{path}
	for _, pattern := range t.read {
		if !filepath.IsAbs(pattern) {
			pattern = filepath.Join(prefix, pattern)
		}
		if !strings.Contains(filepath.Base(pattern), "*") {
			read = append(read, pattern)
			continue
		}
		matches, _ := filepath.Glob(pattern)
		read = append(read, matches...)
	}
	return read
}
