package sdk

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// Main serves the puzzle to the host, and is the whole of a plugin's main
// function. It sets hclog's default logger, whose lines reach the host's log.
//
// Started by hand with the flag --debug, as under a debugger, the plugin prints
// a setting that makes the host use it instead of starting one of its own.
func Main(p Puzzle) {
	s, err := newServer(p)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	debug := slices.Equal(os.Args[1:], []string{"--debug"})
	if !debug && os.Getenv(protocol.Handshake.MagicCookieKey) == "" {
		fmt.Fprintf(os.Stderr, "This is a plugin for puzzlebox, which starts it. Try:\n\n\tpuzzlebox describe %s\n", os.Args[0])
		os.Exit(2)
	}

	level := cmp.Or(hclog.LevelFromString(os.Getenv(protocol.EnvLog)), hclog.Info)
	hclog.SetDefault(hclog.New(&hclog.LoggerOptions{Level: level, Output: os.Stderr, JSONFormat: !debug}))
	config := &plugin.ServeConfig{
		HandshakeConfig:  protocol.Handshake,
		VersionedPlugins: protocol.Plugins(s),
		GRPCServer:       protocol.NewGRPCServer,
		Logger:           hclog.Default(),
	}
	if debug {
		serveDebugger(p.Name, config)
		return
	}
	if os.Getenv(protocol.EnvLifeline) != "" {
		go func() {
			_, _ = io.Copy(io.Discard, os.Stdin)
			os.Exit(1)
		}()
	}
	plugin.Serve(config)
}

// serveDebugger serves any number of hosts, one after another, until Ctrl-C.
func serveDebugger(name string, config *plugin.ServeConfig) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ready := make(chan *plugin.ReattachConfig)
	config.Test = &plugin.ServeTestConfig{Context: ctx, ReattachConfigCh: ready}
	go func() {
		c := <-ready
		fmt.Fprintln(os.Stderr, "Waiting for puzzlebox. Set this where you run it:")
		fmt.Printf("export %s='%s,%d,%s,%s'\n", protocol.EnvReattach, name, c.Pid, c.Addr.Network(), c.Addr)
	}()
	plugin.Serve(config)
}
