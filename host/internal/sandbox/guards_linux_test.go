package sandbox

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// Each of these makes a fresh target for a probe.

func aFile(t *testing.T) string {
	path := filepath.Join(shortTempDir(t), "answer")
	if err := os.WriteFile(path, []byte("42"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func aFolder(t *testing.T) string  { return filepath.Dir(aFile(t)) }
func aNewFile(t *testing.T) string { return aFile(t) + ".new" }
func nothing(*testing.T) string    { return "" }

func anOpenFile(t *testing.T) string {
	fd, err := unix.Open(aFile(t), unix.O_RDONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	high, err := unix.FcntlInt(uintptr(fd), unix.F_DUPFD, 500) // inherited, and clear of the probe's own
	t.Cleanup(func() { closeFDs(fd, high) })
	if err != nil {
		t.Fatal(err)
	}
	return strconv.Itoa(high)
}

func aProcess(t *testing.T) string {
	c := probeJob("sleep", "60000").Command
	c.Unconfined = true
	return strconv.Itoa(readPid(t, mustStart(t, c).Stdout))
}

// aSocket listens on the loopback, or at an address made from a fresh folder's path.
func aSocket(network, format string) func(*testing.T) string {
	return func(t *testing.T) string {
		address := strings.Replace(format, "DIR", shortTempDir(t), 1)
		if network == "udp" || network == "unixgram" {
			conn, err := net.ListenPacket(network, address)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = conn.Close() })
			return conn.LocalAddr().String()
		}
		listener, err := net.Listen(network, address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = listener.Close() })
		return listener.Addr().String()
	}
}

var guards = []struct {
	probe    string
	target   func(*testing.T) string
	readable bool // the target is in Command.Read
	optional bool // some systems refuse it to everyone
}{
	{probe: "read", target: aFile},
	{probe: "list", target: aFolder},
	{probe: "write", target: aNewFile},
	{probe: "write", target: aFile, readable: true},
	{probe: "remove", target: aFile, readable: true},
	{probe: "rename", target: aFile, readable: true},
	{probe: "link", target: aFile, readable: true},
	{probe: "symlink", target: aFile},
	{probe: "chmod", target: aFile, readable: true},
	{probe: "chown", target: aFile, readable: true},
	{probe: "utime", target: aFile, readable: true},
	{probe: "truncate", target: aFile, readable: true},
	{probe: "open-truncate", target: aFile, readable: true},
	{probe: "open-truncate-no-access", target: aFile},
	{probe: "watch", target: aFolder},
	{probe: "inherited", target: anOpenFile},
	{probe: "tcp", target: aSocket("tcp", "127.0.0.1:0")},
	{probe: "udp", target: aSocket("udp", "127.0.0.1:0")},
	{probe: "unix", target: aSocket("unix", "DIR/s")},
	{probe: "unix", target: aSocket("unix", "@DIR")},
	{probe: "pair", target: aSocket("unixgram", "DIR/s")},
	{probe: "listen", target: nothing},
	{probe: "signal", target: aProcess},
	{probe: "tgkill", target: aProcess},
	{probe: "pidfd", target: aProcess},
	{probe: "sigio", target: aProcess},
	{probe: "prlimit", target: aProcess},
	{probe: "renice", target: aProcess},
	{probe: "trace", target: aProcess, optional: true},
	{probe: "environ", target: aProcess},
	{probe: "memfd", target: nothing},
	{probe: "io_uring", target: nothing, optional: true},
	{probe: "fork", target: nothing},
	{probe: "setpgid", target: nothing},
}

// TestGuards tries each probe without the sandbox, where it must work, and
// then under each policy and each generation of Landlock.
func TestGuards(t *testing.T) {
	needSandbox(t)
	realABI := landlockABI
	newest, _ := realABI()
	defer func() { landlockABI = realABI }()

	for _, g := range guards {
		t.Run(g.probe, func(t *testing.T) {
			runner := newRunner(t)
			try := func(role string, unconfined bool) error {
				target := g.target(t)
				job := probeJob(g.probe, target)
				job.Unconfined, job.Fork = unconfined, role == "compiler"
				if g.readable {
					job.Read = []string{target}
				}
				if unconfined && g.probe == "inherited" {
					runner = newRunner(t) // whose supervisor starts while the file is open
				}
				if role == "plugin" {
					return mustStart(t, job.Command).Wait()
				}
				if result := mustRun(t, runner, job); !result.OK() {
					return errors.New(result.String())
				}
				return nil
			}
			if err := try("solver", true); err != nil && g.optional {
				t.Skip("this system refuses it anyway")
			} else if err != nil {
				t.Fatalf("the probe fails without the sandbox: %v", err)
			}
			for _, abi := range []int{1, min(3, newest), newest} {
				landlockABI = func() (int, error) { return abi, nil }
				for _, role := range []string{"solver", "compiler", "plugin"} {
					if role == "compiler" && g.probe == "fork" {
						continue
					}
					if err := try(role, false); fmt.Sprint(err) != "exit status 3" {
						t.Errorf("%s under Landlock %d: got %v, want the probe refused", role, abi, err)
					}
				}
			}
		})
	}
}

func TestEnvironmentIsNotInherited(t *testing.T) {
	t.Setenv("SECRET", "hunter2")
	job := probeJob("env")
	job.Env = []string{"GIVEN=1"}
	plugin, _ := io.ReadAll(mustStart(t, job.Command).Stdout)
	for _, env := range []string{string(mustRun(t, newRunner(t), job).Stdout), string(plugin)} {
		if strings.Contains(env, "hunter2") || !strings.Contains(env, "GIVEN=1") {
			t.Errorf("environment is %s", env)
		}
	}
}

func TestFailsClosed(t *testing.T) {
	runner, realAvailable := newRunner(t), available
	defer func() { available = realAvailable }()
	available = func() error { return errors.New("an old kernel") }

	job := probeJob("exit", "0")
	_, runErr := runner.Run(t.Context(), job)
	_, startErr := Start(job.Command)
	for _, err := range []error{runErr, startErr} {
		if !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), "an old kernel") {
			t.Errorf("got %v, want a refusal with the reason", err)
		}
	}
	job.Unconfined = true
	if result := mustRun(t, runner, job); !result.OK() {
		t.Errorf("unconfined: %v", result.Exit)
	}
}
