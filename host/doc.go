// Package host lets a Go program find a puzzle's plugin, launch it and drive it,
// as the puzzlebox command does.
//
// [Open] starts a plugin. [Plugin.Parse] gives it an input and returns a [Run],
// whose methods are those of the plugin's [sdk.Simulator]: step it, render it,
// and ask for its result. One plugin serves any number of runs.
//
// # Isolation
//
// A plugin is a process of its own. On Linux it is confined: it cannot read the
// user's files or environment, use the network or outlive the program. Elsewhere
// Open fails unless [Options.NoSandbox] is set. Either way, a plugin that crashes,
// hangs or talks nonsense causes an error that names it, and nothing worse.
//
// The sandbox may start the program's own executable as a helper. This package
// catches that before main runs, so there is nothing to call.
//
// A plugin's text is not to be trusted. Escape captions and results before they
// reach a terminal or a page.
package host
