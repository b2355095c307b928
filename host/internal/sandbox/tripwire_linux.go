//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// A tripwire kills a process group when this process dies, however it dies.
//
// It is a pipe whose two ends ask for SIGKILL as their I/O signal, addressed
// to the group. Only this process holds them, so whichever the kernel closes
// first fires the other. Unlike a parent-death signal it reaches grandchildren
// and cannot be cleared by its target, and unlike kill(2) it can never hit a
// recycled process id.
type tripwire struct {
	fds  [2]int
	ends [2]*os.File
}

func newTripwire() (*tripwire, error) {
	t := new(tripwire)
	if err := unix.Pipe2(t.fds[:], unix.O_CLOEXEC); err != nil {
		return nil, fmt.Errorf("make a lifeline: %w", err)
	}
	var err error
	for i, fd := range t.fds {
		t.ends[i] = os.NewFile(uintptr(fd), "tripwire")
		_, signalErr := unix.FcntlInt(uintptr(fd), unix.F_SETSIG, int(unix.SIGKILL))
		_, flagErr := unix.FcntlInt(uintptr(fd), unix.F_SETFL, unix.O_ASYNC|unix.O_NONBLOCK)
		err = errors.Join(err, signalErr, flagErr)
	}
	if err != nil {
		t.close()
		return nil, fmt.Errorf("arm a lifeline: %w", err)
	}
	return t, nil
}

// trip kills the group now. After close it does nothing.
func (t *tripwire) trip() { _, _ = t.ends[1].Write([]byte{0}) }

func (t *tripwire) close() { closeFiles(t.ends[:]...) }
