package replaytest

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

const patience = time.Minute

// A Terminal is an emulated terminal with one program running in it.
type Terminal struct {
	t       testing.TB
	cmd     *exec.Cmd
	master  *os.File
	modes   *term.State   // before the program started
	changed chan struct{} // closed once the program has gone

	mu     sync.Mutex
	screen *vt.Emulator
}

// Start runs cmd in a terminal of 80 by 24, which is also its standard input
// unless it has one.
func Start(t testing.TB, cmd *exec.Cmd) *Terminal {
	t.Helper()
	master, slave, err := pty.Open()
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	defer slave.Close()
	tm := &Terminal{t: t, cmd: cmd, master: master, changed: make(chan struct{}, 1), screen: vt.NewEmulator(80, 24)}
	tm.Resize(80, 24)
	if tm.modes, err = term.GetState(int(master.Fd())); err != nil {
		t.Fatal(err)
	}
	if cmd.Stdin == nil {
		cmd.Stdin = slave
	}
	cmd.Stdout, cmd.Stderr, cmd.Env = slave, slave, append(cmd.Environ(), "TERM=xterm-256color")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, tm.screen) }() // its replies to queries
	go tm.watch()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = master.Close()
	})
	return tm
}

func (tm *Terminal) watch() {
	defer close(tm.changed)
	buf := make([]byte, 1<<16)
	for {
		n, err := tm.master.Read(buf)
		if err != nil {
			return
		}
		tm.mu.Lock()
		_, _ = tm.screen.Write(buf[:n])
		tm.mu.Unlock()
		select {
		case tm.changed <- struct{}{}:
		default:
		}
	}
}

// Type sends keys.
func (tm *Terminal) Type(keys string) {
	tm.t.Helper()
	if _, err := tm.master.WriteString(keys); err != nil {
		tm.t.Fatal(err)
	}
}

// Resize changes the size of the window.
func (tm *Terminal) Resize(width, height uint16) {
	tm.t.Helper()
	tm.mu.Lock()
	defer tm.mu.Unlock()
	tm.screen.Resize(int(width), int(height))
	if err := pty.Setsize(tm.master, &pty.Winsize{Cols: width, Rows: height}); err != nil {
		tm.t.Fatal(err)
	}
}

// Screen returns what is shown, with escape codes for its styles if styled.
func (tm *Terminal) Screen(styled bool) string {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	if styled {
		return tm.screen.Render()
	}
	return tm.screen.String()
}

// Await waits until the screen shows text.
func (tm *Terminal) Await(text string) {
	tm.t.Helper()
	timeout := time.After(patience)
	for running := true; !strings.Contains(tm.Screen(false), text); {
		if !running {
			tm.t.Fatalf("no %q on the screen:\n%s", text, tm.Screen(false))
		}
		select {
		case _, running = <-tm.changed:
		case <-timeout:
			running = false
		}
	}
}

// Exit waits for the program to end and returns its status. It fails the test
// unless the terminal is as it was at the start.
func (tm *Terminal) Exit() int {
	tm.t.Helper()
	stuck := time.AfterFunc(patience, func() { _ = tm.cmd.Process.Kill() })
	defer stuck.Stop()
	_ = tm.cmd.Wait()
	for running := true; running; {
		_, running = <-tm.changed
	}
	if modes, err := term.GetState(int(tm.master.Fd())); err != nil || !reflect.DeepEqual(modes, tm.modes) {
		tm.t.Errorf("the terminal's modes are %v, %v; want %v", modes, err, tm.modes)
	}
	if tm.screen.IsAltScreen() || tm.screen.CursorHidden() {
		tm.t.Errorf("alternate screen: %v, cursor hidden: %v", tm.screen.IsAltScreen(), tm.screen.CursorHidden())
	}
	return tm.cmd.ProcessState.ExitCode()
}
