// Package testenv gives tests and benchmarks the real binaries, and the tools
// and files that not every machine has.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// Root returns the top folder of the repository.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..", "..")
}

// Need returns the path of a tool. If it is absent the test is skipped, or
// fails when CI is set.
func Need(t testing.TB, tool string) string {
	t.Helper()
	path, err := exec.LookPath(tool)
	if err != nil {
		Missing(t, tool+" is not installed")
	}
	return path
}

// Missing skips the test for want of something optional, or fails it when CI is set.
func Missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Shared returns a path in the folder of public samples and reference solvers
// that may lie beside the repository. Without it the test is skipped.
func Shared(t testing.TB, elem ...string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		t.Skip("no ../shared folder")
	}
	return path
}

var (
	built string // the folder of the binaries, once there is one
	build = sync.OnceValue(func() (err error) {
		if built, err = os.MkdirTemp("", "puzzlebox-bin"); err != nil {
			return err
		}
		plugins, _ := filepath.Glob(filepath.Join(Root(), "plugins", "*", "cmd", "*"))
		return goBuild(built+string(filepath.Separator), append(plugins, "./host/cmd/puzzlebox")...)
	})
)

// Bin returns a folder that holds puzzlebox and every plugin, built once for
// each test binary. A package that calls it must have Main as its TestMain.
func Bin(t testing.TB) string {
	t.Helper()
	dir, err := Built()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// Built is Bin for where there is no test to fail.
func Built() (string, error) {
	err := build()
	return built, err
}

// Build builds one main package, given by its path from the top of the
// repository, as a file of the given name in a fresh folder, and returns its path.
func Build(t testing.TB, pkg, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := goBuild(path, "./"+pkg); err != nil {
		t.Fatal(err)
	}
	return path
}

func goBuild(output string, packages ...string) error {
	cmd := exec.Command("go", append([]string{"build", "-ldflags=-s -w", "-o", output}, packages...)...)
	cmd.Dir, cmd.Env = Root(), append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build %s: %w\n%s", strings.Join(packages, " "), err, out)
	}
	return nil
}

// Main runs a package's tests and then removes what Bin built.
func Main(m *testing.M) {
	m.Run()
	if built != "" {
		_ = os.RemoveAll(built)
	}
}

// Misfit builds the plugin that misbehaves as its input says, and returns its path.
func Misfit(t testing.TB) string {
	t.Helper()
	return Build(t, "host/internal/testenv/testdata/misfit", "puzzlebox-plugin-misfit")
}
