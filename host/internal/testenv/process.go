package testenv

import (
	"os"
	"strings"
	"testing"
	"time"
)

// WaitGone fails the test unless the process with the given id ends soon. A
// zombie has ended: nothing may be there to reap an orphan. It needs /proc.
func WaitGone(t testing.TB, pid string) {
	t.Helper()
	for start := time.Now(); time.Since(start) < 10*time.Second; time.Sleep(5 * time.Millisecond) {
		if stat, err := os.ReadFile("/proc/" + pid + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
			return
		}
	}
	t.Errorf("process %s is left", pid)
}
