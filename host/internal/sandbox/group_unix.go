//go:build unix && (!linux || !(amd64 || arm64))

package sandbox

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

func ownGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

func peakMemory(state *os.ProcessState) int64 {
	used, ok := state.SysUsage().(*syscall.Rusage)
	if !ok || runtime.GOOS != "darwin" {
		return 0 // other systems count the parent's memory in
	}
	return int64(used.Maxrss)
}
