package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/hashicorp/go-hclog"
	"github.com/spf13/cobra"

	"github.com/puzzlebox/puzzlebox/host/internal/launch"
	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// version is set by the linker for a release.
var version = "0.1.0"

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "puzzlebox",
		Short: "Run puzzle simulators, and find out why a solution is wrong",
		Long: `Puzzlebox runs puzzle simulators, and finds out why a solution is wrong.

PUZZLE is a name or an alias from "puzzlebox list", or the path of a plugin.
The exit status is 0 if all is well, 1 if the thing under test is wrong, 2 for
bad usage or invalid input, and 3 if a plugin or the environment failed.`,
		Example: `  # Find a small input that my.py gets wrong, and why
  puzzlebox hunt {puzzle} my.py

  # Judge a folder of other people's solutions, confined
  puzzlebox judge {puzzle} submissions/

  # Start a puzzle of your own
  puzzlebox new maze`,
		Version:           version,
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: a.configure,
	}
	root.SetOut(a.out)
	flags := root.PersistentFlags()
	flags.BoolVar(&a.json, "json", false, "print JSON")
	flags.StringArrayVar(&a.pluginDirs, "plugin-dir", nil, "look for plugins in this `folder` first")
	flags.DurationVar(&a.timeout, "timeout", launch.DefaultTimeout, "longest that a plugin may work on one input")
	flags.BoolVar(&a.noSandbox, "no-sandbox", false, "do not confine plugins and solvers (or PUZZLEBOX_SANDBOX=off)")
	flags.StringVar(&a.logLevel, "log-level", "", "trace, debug, info, warn (default), error or off (or PUZZLEBOX_LOG)")
	_ = root.MarkPersistentFlagDirname("plugin-dir")
	_ = root.RegisterFlagCompletionFunc("log-level", oneOf("trace", "debug", "info", "warn", "error", "off"))

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			if strings.Contains(cmd.Use, " PUZZLE") {
				cmd.ValidArgsFunction = a.completePuzzle
			}
			root.AddCommand(cmd)
		}
	}
	group("Puzzles:",
		a.listCommand(),
		a.describeCommand(),
		a.runCommand(),
		a.validateCommand(),
		a.traceCommand(),
		a.replayCommand(),
	)
	group("Solvers:",
		a.huntCommand(),
		a.judgeCommand(),
		a.genCommand(),
	)
	group("Plugins:",
		a.newCommand(),
		a.verifyCommand(),
		a.installCommand(),
		a.uninstallCommand(),
		a.doctorCommand(),
	)

	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Example = strings.ReplaceAll(cmd.Example, "{puzzle}", a.somePuzzle())
		help(cmd, args)
	})
	return root
}

// configure applies the global flags, once they are known to be well formed.
func (a *app) configure(cmd *cobra.Command, _ []string) error {
	name := cmp.Or(a.logLevel, os.Getenv(protocol.EnvLog), "warn")
	level := hclog.LevelFromString(name)
	sandbox := os.Getenv("PUZZLEBOX_SANDBOX")
	switch {
	case level == hclog.NoLevel:
		return usagef("log level: got %q, want trace, debug, info, warn, error or off", name)
	case sandbox != "" && sandbox != "on" && sandbox != "off":
		return usagef("PUZZLEBOX_SANDBOX: got %q, want on or off", sandbox)
	case a.timeout <= 0:
		return usagef("--timeout: got %v, want more than 0", a.timeout)
	}
	for _, dir := range a.pluginDirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return usagef("--plugin-dir: %s is not a folder", dir)
		}
	}
	a.logger = hclog.New(&hclog.LoggerOptions{Level: level, Output: a.stderr})
	a.noSandbox = a.noSandbox || sandbox == "off"
	a.started = cmd.ValidateFlagGroups() == nil
	return nil
}

// needs returns a check that the named arguments are given, and at most most in
// all. A negative most is no limit.
func needs(most int, names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return usagef("%s needs %s", cmd.Name(), strings.Join(names[len(args):], " and "))
		case most >= 0 && len(args) > most:
			return usagef("%q is one argument too many for: %s", args[most], cmd.Use)
		}
		return nil
	}
}

func oneOf(words ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

func (a *app) completePuzzle(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 || strings.ContainsAny(typed, "./") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return a.puzzleNames(), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) puzzleNames() (names []string) {
	for _, e := range a.catalog().Scan() {
		if e.Usable() {
			names = append(names, e.Name)
		}
	}
	return names
}

// somePuzzle returns a name for the examples in the help, so that they can be
// pasted although the host knows no puzzle.
func (a *app) somePuzzle() string {
	if names := a.puzzleNames(); names != nil {
		return names[0]
	}
	return "PUZZLE"
}
