package solver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
)

// Command returns how to start an executable file. A script is started through
// the real interpreter behind its #! line, and may read that and itself, but
// never its own folder.
func Command(path string) (sandbox.Command, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return sandbox.Command{}, err
	}
	head, err := readHead(path)
	if err != nil {
		return sandbox.Command{}, err
	}
	if !strings.HasPrefix(head, "#!") {
		return sandbox.Command{Path: path, Args: []string{path}}, nil
	}
	name, args := parseShebang(head)
	if name == "" {
		return sandbox.Command{}, errors.New("its #! line names no interpreter")
	}
	t, names := interpreter(name)
	if t == nil {
		return sandbox.Command{}, fmt.Errorf("its #! line names %q, which is no known interpreter (%s)", name, knownInterpreters)
	}
	found, err := t.findAs(names...)
	if err != nil {
		return sandbox.Command{}, err
	}
	// A shell or BusyBox goes by the name that it is called by. Python finds its library by it.
	argv0 := found.path
	if t.self == nil {
		argv0 = filepath.Base(name)
	}
	return sandbox.Command{
		Path: found.path,
		Args: slices.Concat([]string{argv0}, args, []string{path}),
		Read: append([]string{path}, found.read...),
		Fork: t.self == nil,
	}, nil
}

const knownInterpreters = "python, pypy, node, sh, bash, dash, zsh, awk, perl, ruby, lua, php"

// interpreter returns the toolchain that a #! line means, and the names to try for it.
func interpreter(name string) (*tool, []string) {
	base := filepath.Base(name)
	family := strings.TrimRight(base, "0123456789.")
	names := []string{base}
	// The script's author chooses the path, and a shim is asked unconfined, so
	// only a path that is the system's or on the user's own PATH is believed.
	if dir := filepath.Dir(name); filepath.IsAbs(name) && (dir == "/bin" || dir == "/usr/bin" || slices.Contains(candidates(base), name)) {
		names = []string{name, base}
	}
	switch family {
	case "python":
		return python, append(names, python.names...)
	case "pypy":
		return pypy, append(names, pypy.names...)
	case "node", "nodejs":
		return node, append(names, node.names...)
	case "sh", "bash", "dash", "zsh", "awk", "perl", "ruby", "lua", "php":
		return &tool{install: family, read: []string{"/etc/alternatives"}}, names
	}
	return nil, nil
}

// parseShebang returns the program on a #! line, seen through env, and its arguments.
func parseShebang(head string) (name string, args []string) {
	line, _, _ := strings.Cut(head[len("#!"):], "\n")
	words := strings.Fields(line)
	if len(words) > 0 && filepath.Base(words[0]) == "env" {
		words = words[1:]
		for len(words) > 0 && (words[0][0] == '-' || strings.Contains(words[0], "=")) {
			words = words[1:]
		}
	}
	if len(words) == 0 {
		return "", nil
	}
	return words[0], words[1:]
}

// readHead returns as much of a file's start as the kernel reads of a #! line.
func readHead(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	var head [256]byte
	n, err := f.Read(head[:])
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return string(head[:n]), err
}
