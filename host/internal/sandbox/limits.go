package sandbox

import (
	"fmt"
	"syscall"
	"time"
)

// Limits bound one process and its descendants. A zero time is no bound.
type Limits struct {
	CPU    time.Duration
	Wall   time.Duration
	Memory int64 // resident bytes
	Disk   int64 // bytes in Dir
	Output int64 // bytes on stdout, and again on stderr
}

// Bounds that no honest program comes near, so that callers need not choose them.
const (
	maxTasks = 256  // processes and threads together
	maxFiles = 4096 // entries in Dir
)

// A Resource names the limit that a process ran into.
type Resource string

// The resources. Starved means that wall time ran out while the process was
// waiting for a processor, which is the machine's fault and not its own.
const (
	CPU     Resource = "CPU time"
	Wall    Resource = "wall time"
	Starved Resource = "processor share"
	Memory  Resource = "memory"
	Disk    Resource = "disk space"
	Output  Resource = "output"
	Tasks   Resource = "processes and threads"
)

// An Exit is how a process ended. The zero value is success.
type Exit struct {
	Code     int
	Signal   syscall.Signal
	Exceeded Resource // the limit that it broke, if any
}

// OK reports whether the process kept its limits and exited with status 0.
func (e Exit) OK() bool { return e == Exit{} }

func (e Exit) String() string {
	switch {
	case e.Exceeded == Tasks:
		return fmt.Sprintf("started more than %d %s", maxTasks, Tasks)
	case e.Exceeded == Output:
		return "wrote too much output"
	case e.Exceeded != "":
		return "ran out of " + string(e.Exceeded)
	case e.Signal != 0:
		return "killed by signal " + signalName(e.Signal)
	}
	return fmt.Sprintf("exit status %d", e.Code)
}

func exitOf(status syscall.WaitStatus) Exit {
	if status.Signaled() {
		return Exit{Signal: status.Signal()}
	}
	return Exit{Code: status.ExitStatus()}
}
