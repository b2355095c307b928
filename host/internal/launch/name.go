package launch

import (
	"path/filepath"
	"runtime"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/solver"
)

// Prefix starts the name of every plugin's file.
const Prefix = solver.PluginPrefix

// FileName returns the name of the file that serves a puzzle.
func FileName(puzzle string) string {
	if runtime.GOOS == "windows" {
		return Prefix + puzzle + ".exe"
	}
	return Prefix + puzzle
}

// NameOf returns the puzzle's name that a plugin's path implies.
func NameOf(path string) string {
	return strings.TrimSuffix(strings.TrimPrefix(filepath.Base(path), Prefix), ".exe")
}
