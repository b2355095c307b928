//go:build linux

package bench

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

func smallClassroom(t *testing.T) *classroom {
	c := newClassroom(t, 2)
	c.add("right.c", inC(`if (!freopen("input.txt", "r", stdin)) return 1;`), "accepted")
	c.add("wrong.c", inC("n++;"), "wrong-answer")
	c.add("broken.c", inC("oops"), "compile-error")
	return c
}

func TestTwoHostsShareOneCache(t *testing.T) {
	c := smallClassroom(t)
	for range 2 { // cold, then warm
		hosts := []*exec.Cmd{c.judge(), c.judge()}
		for _, host := range hosts {
			c.must(host.Start())
		}
		for _, host := range hosts {
			if _ = host.Wait(); c.audit(host) > 0 {
				t.Errorf("verdicts were withheld: %s", host.Stdout)
			}
		}
	}
	if left := c.leftovers(); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

// TestFullDisk puts a tiny file system, which only that run can see, under the
// cache or the temporary folder.
func TestFullDisk(t *testing.T) {
	if exec.Command(testenv.Need(t, "unshare"), "-Urm", "mount", "-t", "tmpfs", "tmpfs", t.TempDir()).Run() != nil {
		t.Skip("this system allows no private mounts")
	}
	for _, disk := range []struct {
		folder, size string
		withholds    bool
	}{
		{"cache", "4k", false}, {"cache", "1m", false}, {"tmp", "4k", true}, {"tmp", "256k", true},
	} {
		t.Run(disk.folder+"-"+disk.size, func(t *testing.T) {
			c := smallClassroom(t)
			script := fmt.Sprintf(`mount -t tmpfs -o size=%s tmpfs %s && "$@"; status=$?; find tmp cache -name 'partial-*' -o -path 'tmp/*' >&2; exit $status`,
				disk.size, disk.folder)
			cmd := c.judge("unshare", "-Urm", "sh", "-c", script, "sh")
			if _ = cmd.Run(); c.audit(cmd) > 0 != disk.withholds || fmt.Sprint(cmd.Stderr) != "" {
				t.Errorf("want verdicts withheld: %t, and nothing left\n%s%s", disk.withholds, cmd.Stdout, cmd.Stderr)
			}
			cmd = c.judge()
			if _ = cmd.Run(); c.audit(cmd) > 0 {
				t.Errorf("with room again: %s", cmd.Stdout)
			}
		})
	}
}
