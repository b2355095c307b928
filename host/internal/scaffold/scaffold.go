// Package scaffold writes a new plugin project that already works.
package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// A Project is a plugin that is about to be written.
type Project struct {
	Name, Dir string
	// InTree is set for a folder under plugins/ in puzzlebox's own repository.
	// Any other project is a module that carries a copy of the SDK.
	InTree bool
}

// Plan checks a name and decides where its project goes, if dir does not say.
func Plan(name, dir string) (Project, error) {
	if err := protocol.CheckName(name); err != nil {
		return Project{}, fmt.Errorf("NAME: %w", err)
	}
	if dir == "" {
		dir = name
		if root := repository("."); root != "" {
			dir = filepath.Join(root, "plugins", name)
		}
	}
	p := Project{Name: name, Dir: dir}
	if root := repository(dir); root != "" {
		home, _ := filepath.Abs(filepath.Join(root, "plugins", name))
		abs, _ := filepath.Abs(dir)
		p.InTree = abs == home
	}
	if p.InTree && slices.Contains([]string{"internal", "testdata", "vendor"}, name) {
		return p, fmt.Errorf("NAME: Go gives a folder called %s a meaning of its own", name)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return p, err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() != ".git" }) {
		return p, fmt.Errorf("%s is not empty, and nothing is overwritten: choose another NAME or --dir", dir)
	}
	return p, nil
}

// repository returns the top of the puzzlebox checkout that holds dir, or "".
func repository(dir string) string {
	for last := ""; ; dir = filepath.Join(dir, "..") {
		abs, err := filepath.Abs(dir)
		if err != nil || abs == last {
			return ""
		}
		last = abs
		if data, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			words := append(strings.Fields(string(data)), "", "")
			if _, err := os.Stat(filepath.Join(dir, "plugins")); err != nil || words[1] != module {
				return ""
			}
			return dir
		}
	}
}
