package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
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
	words := []string{self(), name, shellPath(h.puzzle)}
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
