package launch

import (
	"context"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/go-plugin"

	"github.com/puzzlebox/puzzlebox/sdk/protocol"
)

// Reattach connects to the plugin that PUZZLEBOX_REATTACH names, which its author
// started with --debug. It returns nil if that is not the given puzzle. Calls
// have a day, so that they can sit at a breakpoint, and Close leaves it running.
func Reattach(ctx context.Context, puzzle string) (*Plugin, error) {
	parts := strings.SplitN(os.Getenv(protocol.EnvReattach), ",", 4)
	if parts[0] != puzzle || puzzle == "" {
		return nil, nil
	}
	explain := func(err error) error {
		return &Error{puzzle + ", named in " + protocol.EnvReattach, err}
	}
	if len(parts) < 4 {
		return nil, explain(fmt.Errorf("got %d fields, want NAME,PID,NETWORK,ADDRESS", len(parts)))
	}
	pid, err := strconv.Atoi(parts[1])
	var address net.Addr = &net.UnixAddr{Net: "unix", Name: parts[3]}
	if err == nil && parts[2] == "tcp" {
		address, err = net.ResolveTCPAddr("tcp", parts[3])
	}
	if err != nil {
		return nil, explain(err)
	}

	config := clientConfig()
	config.Plugins = config.VersionedPlugins[protocol.Version]
	config.Reattach = &plugin.ReattachConfig{
		Protocol: plugin.ProtocolGRPC, ProtocolVersion: protocol.Version, Addr: address, Pid: pid,
		Test: true, // not ours to kill
	}
	client := plugin.NewClient(config)
	rpc, err := dispense(client)
	if err != nil {
		return nil, explain(err)
	}
	p := &Plugin{Path: puzzle, close: func() {
		if conn, err := client.Client(); err == nil {
			_ = conn.(*plugin.GRPCClient).Conn.Close()
		}
	}}
	if p.Client, err = protocol.NewClient(ctx, rpc, 24*time.Hour, explain); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}
