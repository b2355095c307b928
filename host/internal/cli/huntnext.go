package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/puzzlebox/puzzlebox/host/internal/safe"
)

// replayCommand returns the command that shows the failure.
func (h *huntRun) replayCommand() string {
	command := h.command("replay", nil)
	if h.saved != "" {
		command += " " + shellPath(h.saved)
	} else {
		command = h.echo() + command
	}
	if d := h.Diagnosis; d != nil {
		command += " --mistake " + d.Mistake.Id
		if _, n := h.plugin.Info.MistakeOf(d.Variant); d.Mistake.Variants > 1 {
			command += fmt.Sprint(":", n)
		}
	}
	return command
}

// checkCommand returns the command that tries the failure again, and hunts on.
func (h *huntRun) checkCommand() string {
	command := h.command("hunt", []string{"time-limit", "memory-limit", "pypy"}) + " " + shellPath(h.solver)
	switch {
	case h.saved == "":
		return h.echo() + command + " --input -"
	case !h.remembered:
		return command + " --input " + shellPath(h.saved)
	}
	return command
}

// command starts a command as the user started this one, with the flags that
// find and run the plugin, and any others that are named.
func (h *huntRun) command(name string, others []string) string {
	words := []string{shellPath(os.Args[0]), name, shellPath(h.puzzle)}
	for _, name := range append(others, "plugin-dir", "no-sandbox", "timeout") {
		flag := h.cmd.Flags().Lookup(name)
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, value := range values {
			if flag.Changed {
				words = append(words, "--"+name+strings.TrimSuffix("="+shellWord(value), "=true"))
			}
		}
	}
	return strings.Join(words, " ")
}

// echo pipes in the input, when it could not be saved.
func (h *huntRun) echo() string {
	lines := splitLines(h.Failure.Input)
	for i, line := range lines {
		lines[i] = shellWord(line)
	}
	return `printf '%s\n' ` + strings.Join(lines, " ") + " | "
}

// shellPath quotes a path for a shell, as short as it can be.
func shellPath(path string) string {
	if home, err := os.UserHomeDir(); err == nil && runtime.GOOS != "windows" && len(home) > 1 {
		if rest, ok := strings.CutPrefix(path, home+"/"); ok {
			return "~/" + shellWord(rest)
		}
	}
	if strings.HasPrefix(path, "-") {
		path = "." + string(filepath.Separator) + path
	}
	return shellWord(path)
}

// shellWord quotes a word so that a shell, and a terminal, take it as text.
func shellWord(word string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+,-.:_/"+string(filepath.Separator), r)
	}
	switch {
	case word != "" && !strings.ContainsFunc(word, special):
		return word
	case runtime.GOOS == "windows": // as PowerShell quotes
		return "'" + strings.ReplaceAll(safe.Line(word), "'", "''") + "'"
	case safe.Line(word) != word:
		var escaped strings.Builder
		for _, b := range []byte(word) {
			if b < 0x80 && !special(rune(b)) {
				escaped.WriteByte(b)
			} else {
				fmt.Fprintf(&escaped, `\%03o`, b)
			}
		}
		return "$'" + escaped.String() + "'"
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
