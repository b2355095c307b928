package solver

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// PluginPrefix starts the name of every plugin's file.
const PluginPrefix = "puzzlebox-plugin-"

// IsPlugin reports whether path names a plugin, which is judged on its Result.
func IsPlugin(path string) bool {
	return strings.HasPrefix(filepath.Base(path), PluginPrefix) && isExecutable(path)
}

// Check returns an error unless path is a file that can be a solver.
func Check(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: no such file or folder", path)
	case err != nil:
		return err
	case info.IsDir():
		_, err := os.ReadDir(path)
		return cmp.Or(err, fmt.Errorf("%s is a folder, not one solver", path))
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a regular file", path)
	case languageOf(path, false) != nil || isExecutable(path):
		return nil
	}
	var extensions []string
	for _, l := range Languages {
		extensions = append(extensions, l.Extensions[0])
	}
	return fmt.Errorf("%s is neither an executable nor a source file (%s)", path, strings.Join(slices.Compact(extensions), " "))
}

// isExecutable looks inside as well, since files from Windows or an archive often all have the mode.
func isExecutable(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Mode()&0o111 == 0 && runtime.GOOS != "windows" {
		return false
	}
	magic := []string{"#!", "\x7fELF"}
	switch runtime.GOOS {
	case "darwin":
		magic = []string{"#!", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}
	case "windows":
		magic = []string{"#!", "MZ"}
	}
	head, _ := readHead(path)
	return slices.ContainsFunc(magic, func(m string) bool { return strings.HasPrefix(head, m) })
}

// Find returns the solvers that paths name, each once. Folders are searched in
// the order of their names, and the other files in them are counted as skipped.
// A subfolder that cannot be read is listed, so that it is reported like any
// solver that cannot be.
func Find(paths ...string) (solvers []string, skipped int, err error) {
	seen := map[string]bool{}
	add := func(path string) {
		if clean := filepath.Clean(path); !seen[clean] {
			seen[clean] = true
			solvers = append(solvers, path)
		}
	}
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			if err := Check(root); err != nil {
				return nil, 0, err
			}
			add(root)
			continue
		}
		// The separator makes the walk enter a root that is a link.
		start := filepath.Clean(root) + string(filepath.Separator)
		err := filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
			hidden := strings.HasPrefix(filepath.Base(path), ".")
			switch {
			case path == start:
				return err
			case err != nil:
				add(path)
			case entry.IsDir() && (hidden || entry.Name() == "node_modules"):
				return fs.SkipDir
			case entry.IsDir():
			// A link's target must be a solver too, or a compiler could be made to quote any file.
			case hidden || Check(path) != nil || Check(followLinks(path)) != nil:
				skipped++
			default:
				add(path)
			}
			return nil
		})
		if err != nil {
			return nil, 0, err
		}
	}
	if len(solvers) == 0 {
		return nil, skipped, fmt.Errorf("no source file or executable in %s", strings.Join(paths, ", "))
	}
	return solvers, skipped, nil
}
