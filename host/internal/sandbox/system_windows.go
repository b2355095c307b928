package sandbox

import (
	"os"
	"os/exec"
	"syscall"
)

func signalName(s syscall.Signal) string { return s.String() }

func ownGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// peakMemory is not known once a process has ended.
func peakMemory(*os.ProcessState) int64 { return 0 }

// claim takes a folder unless some process has it open, which is what stops a rename.
func claim(dir string) (*os.File, error) {
	if err := os.Rename(dir, dir); err != nil {
		return nil, err
	}
	return os.Open(dir)
}
