package solver

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// compileGo calls the compiler and the linker itself. The go command would
// need a build cache that it can write, and so either share one between
// solvers or spend seconds on the standard library for each.
func compileGo(ctx context.Context, b *build) ([]byte, error) {
	root := filepath.Dir(filepath.Dir(b.tool.path))
	archives, err := b.goArchives(ctx, root)
	if err != nil {
		return nil, err
	}
	var config strings.Builder
	b.tool.read = slices.Clone(b.tool.read)
	for line := range strings.Lines(archives) {
		if _, archive, ok := strings.Cut(line, "="); ok && strings.HasPrefix(line, "packagefile ") {
			config.WriteString(line)
			b.tool.read = append(b.tool.read, strings.TrimSpace(archive))
		}
	}
	if err := os.WriteFile(filepath.Join(b.dir, "importcfg"), []byte(config.String()), 0o600); err != nil {
		return nil, err
	}
	tool := func(name string) string {
		return filepath.Join(root, "pkg", "tool", runtime.GOOS+"_"+runtime.GOARCH, name+filepath.Ext(b.tool.path))
	}
	if err := b.run(ctx, tool("compile"), "-p", "main", "-complete", "-trimpath", b.dir, "-importcfg", "importcfg", "-pack", "-o", "main.a", b.name); err != nil {
		return nil, err
	}
	if err := b.run(ctx, tool("link"), "-s", "-w", "-buildmode=exe", "-importcfg", "importcfg", "-o", output, "main.a"); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(b.dir, output))
}

var quotedPath = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("[\"`]([a-z][a-z0-9/]*)[\"`]") })

// goArchives has the go command build the standard packages that the source
// may import, and list them. All it gets from the source are names of folders
// in Go's own tree.
func (b *build) goArchives(ctx context.Context, root string) (string, error) {
	packages := []string{"runtime"}
	for _, match := range quotedPath().FindAllStringSubmatch(b.text, -1) {
		path := match[1]
		if _, err := os.Stat(filepath.Join(root, "src", path)); err == nil && !strings.HasPrefix(path, "cmd") && !slices.Contains(packages, path) {
			packages = append(packages, path)
		}
	}
	const format = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
	args := append([]string{"list", "-e", "-export", "-deps", "-f", format}, packages...)
	env := []string{"CGO_ENABLED=0", "GOENV=off", "GOFLAGS=", "GOEXPERIMENT=", "GOOS=", "GOARCH=", "GOAMD64=", "GOROOT=", "GO111MODULE=off"}
	list, err := ask(ctx, env, b.tool.path, args...)
	if err == nil && strings.Contains(list, "packagefile runtime=") {
		return list, nil
	}
	// The user's own build cache cannot be written.
	private, err := b.private()
	if err != nil {
		return "", err
	}
	return ask(ctx, append(env, "GOCACHE="+filepath.Join(private, "go"), "GOTMPDIR="+private), b.tool.path, args...)
}
