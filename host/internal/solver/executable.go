package solver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/sandbox"
)

// Command returns how to start an executable file. A script is started through
// the real interpreter behind its #! line, and may read that and itself, but
// never its own folder.
func Command(path string) (sandbox.Command, error) {
	command, _, err := executable(path)
	return command, err
}

// executable is Command, and also tells whose allowance the file gets.
func executable(path string) (sandbox.Command, *Language, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return sandbox.Command{}, nil, err
	}
	head, err := readHead(path)
	if err != nil {
		return sandbox.Command{}, nil, err
	}
	if !strings.HasPrefix(head, "#!") {
		return sandbox.Command{Path: path, Args: []string{path}}, native, nil
	}
	name, args := parseShebang(head)
	if name == "" {
		return sandbox.Command{}, nil, errors.New("its #! line names no interpreter")
	}
	language, found, err := interpreter(name)
	if err != nil {
		return sandbox.Command{}, nil, err
	}
	return sandbox.Command{
		Path: found.path,
		Args: slices.Concat([]string{found.path}, args, []string{path}),
		Read: append([]string{path}, found.read...),
		Fork: language == native, // a shell does nothing without it
	}, language, nil
}

// interpreter finds the program that a #! line means. The script's author
// chose the name, so it is only ever looked for on the user's own PATH or
// among the system's programs.
func interpreter(name string) (*Language, installed, error) {
	base := filepath.Base(name)
	system := []string{"/usr/bin/" + base, "/bin/" + base}
	for _, l := range Languages {
		if l.interpreted && slices.Contains(l.tool.names, strings.TrimRight(base, "0123456789.")) {
			names := append([]string{base}, l.tool.names...)
			if slices.Contains(system, name) || slices.Contains(candidates(base), name) {
				names = append([]string{name}, names...)
			}
			found, err := l.tool.findAs(names...)
			return l, found, err
		}
	}
	for _, path := range system {
		if _, err := exec.LookPath(path); err == nil {
			return native, installed{path: path}, nil
		}
	}
	return nil, installed{}, fmt.Errorf("its #! line names %q, which is neither Python, Node.js nor a program in /usr/bin", name)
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
