//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// A worker is the host's end of one supervisor, which runs one job at a time.
// The job's streams pass it by, so that it stays small.
type worker struct {
	dir     string
	spoiled bool // not to be used again

	supervisor *exec.Cmd
	socket     int
	buffer     []byte
}

func newWorker() (*worker, error) {
	dir, err := TempDir()
	if err != nil {
		return nil, err
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err == nil {
		theirs := os.NewFile(uintptr(pair[1]), "supervisor")
		defer closeFiles(theirs)
		cmd := &exec.Cmd{
			Path: "/proc/self/exe", Args: []string{supervisorName, dir}, Dir: "/", Stdin: theirs,
			Env:         []string{"GOMAXPROCS=1", "GOGC=25", "GORACE=atexit_sleep_ms=0"},
			SysProcAttr: &syscall.SysProcAttr{Setsid: true}, // out of reach of the terminal's signals
		}
		if err = cmd.Start(); err == nil {
			return &worker{dir: dir, supervisor: cmd, socket: pair[0], buffer: make([]byte, maxMessage)}, nil
		}
		closeFDs(pair[0])
	}
	return nil, errors.Join(fmt.Errorf("start a supervisor: %w", err), RemoveAll(dir))
}

func (w *worker) close() {
	_ = unix.Shutdown(w.socket, unix.SHUT_RDWR)
	closeFDs(w.socket)
	_ = w.supervisor.Wait() // a job has reported any failure that matters
	_ = RemoveAll(w.dir)
}

func (w *worker) run(ctx context.Context, job Job, stdout, stderr *capture) (Result, error) {
	pipes, err := w.send(job)
	defer closeFDs(pipes[:]...)
	var r reply
	if err == nil {
		stopped := make(chan struct{})
		cancel := context.AfterFunc(ctx, func() { w.stop(); close(stopped) })
		r, err = w.collect(pipes, [2]*capture{stdout, stderr})
		if !cancel() {
			<-stopped // or the message could reach the next job
		}
	}
	switch {
	case err != nil:
		w.spoiled = true
		return Result{}, fmt.Errorf("run a job: %w", err)
	case r.ExecErrno != 0:
		return Result{}, &ExecError{r.ExecErrno}
	case r.Error != "":
		return Result{}, fmt.Errorf("start a job: %s", r.Error)
	}
	return r.Result, nil
}

// stop asks the supervisor to kill the running job, if there is one.
func (w *worker) stop() { _ = unix.Sendto(w.socket, []byte{0}, unix.MSG_NOSIGNAL, nil) }

// send starts a job and returns the read ends of its stdout and stderr.
func (w *worker) send(job Job) (pipes [2]int, err error) {
	pipes = [2]int{-1, -1}
	fds := descriptors{-1, -1, -1, -1}
	defer func() { closeFDs(fds[:]...) }()
	if fds[0], err = sealedFile(job.Stdin); err != nil {
		return pipes, fmt.Errorf("hold its input: %w", err)
	}
	for i := range pipes {
		var ends [2]int
		if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
			return pipes, err
		}
		pipes[i], fds[i+1] = ends[0], ends[1]
	}
	passed := fds[:ruleset]
	if !job.Unconfined {
		if fds[ruleset], err = newRuleset(job.Command); err != nil {
			return pipes, err
		}
		passed = fds[:]
	}
	message, err := encodeRequest(job)
	if err != nil {
		return pipes, err
	}
	for {
		if err := unix.Sendmsg(w.socket, message, unix.UnixRights(passed...), nil, unix.MSG_NOSIGNAL); !errors.Is(err, unix.EINTR) {
			return pipes, err
		}
	}
}

// sealedFile returns a file in memory that holds data for good. Unlike a pipe
// it needs no writer, so a job need not read it, and can open it again as
// /dev/stdin, seek in it or map it.
func sealedFile(data []byte) (int, error) {
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	for done := 0; err == nil && done < len(data); {
		var n int
		n, err = unix.Pwrite(fd, data[done:], int64(done))
		done += n
	}
	if err == nil {
		_, err = unix.FcntlInt(uintptr(fd), unix.F_ADD_SEALS, unix.F_SEAL_WRITE|unix.F_SEAL_GROW|unix.F_SEAL_SHRINK|unix.F_SEAL_SEAL)
	}
	return fd, err
}

// collect reads a job's output until the supervisor has replied and the pipes are empty.
func (w *worker) collect(pipes [2]int, into [2]*capture) (r reply, err error) {
	watched := []unix.PollFd{
		{Fd: int32(pipes[0]), Events: unix.POLLIN},
		{Fd: int32(pipes[1]), Events: unix.POLLIN},
		{Fd: int32(w.socket), Events: unix.POLLIN},
	}
	for timeout := -1; ; {
		ready, err := unix.Poll(watched, timeout)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if ready <= 0 {
			return r, err
		}
		for i, c := range into {
			if watched[i].Revents == 0 {
				continue
			}
			n, _ := unix.Read(pipes[i], w.buffer)
			if n <= 0 {
				watched[i].Fd = -1
			} else if _, err := c.Write(w.buffer[:n]); err != nil {
				watched[i].Fd = -1
				w.stop()
			}
		}
		if watched[2].Revents != 0 {
			n, _ := unix.Read(w.socket, w.buffer)
			if n <= 0 {
				return r, errors.New("its supervisor died")
			}
			if err := json.Unmarshal(w.buffer[:n], &r); err != nil {
				return r, err
			}
			watched[2].Fd, timeout = -1, 0
		}
	}
}
