package sandbox

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestPluginServesInItsFolder(t *testing.T) {
	c := probeJob("serve").Command
	c.Dir = shortTempDir(t)
	if line, err := bufio.NewReader(mustStart(t, c).Stdout).ReadString('\n'); err != nil {
		t.Fatalf("read %q: %v", line, err)
	}
	conn, err := net.Dial("unix", filepath.Join(c.Dir, "socket"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if got, _ := io.ReadAll(conn); string(got) != "hello" {
		t.Errorf("got %q", got)
	}
}

func TestPluginIsBounded(t *testing.T) {
	defer func(l Limits) { pluginLimits = l }(pluginLimits)
	pluginLimits = Limits{Memory: 128 << 20, Disk: 4 << 20}
	for want, args := range map[string][]string{
		"ran out of memory":     {"shared-memory", "160"},
		"ran out of disk space": {"deleted-files", "8"},
		"processes and threads": {"threads", "270"},
	} {
		if err := mustStart(t, probeJob(args...).Command).Wait(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", args, err, want)
		}
	}
}

func TestKillTakesTheGroup(t *testing.T) {
	c := probeJob("orphan", "60000").Command
	c.Unconfined = true
	p := mustStart(t, c)
	grandchild := readPid(t, p.Stdout)
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			p.Kill()
			if err := p.Wait(); err == nil || err.Error() != "killed by signal SIGKILL" {
				t.Errorf("got %v", err)
			}
			p.Kill()
		})
	}
	wg.Wait()
	eventually(t, "the grandchild is gone", func() bool { return !alive(grandchild) })
}

func TestNothingOutlivesAKilledHost(t *testing.T) {
	needSandbox(t)
	for _, role := range []string{"plugin", "grandchild", "job"} {
		t.Run(role, func(t *testing.T) {
			tmp := shortTempDir(t)
			host := exec.Command("/proc/self/exe")
			host.Env = []string{envHost + "=" + role, envProbe + "=" + probePath, "TMPDIR=" + tmp}
			stdout, err := host.StdoutPipe()
			if err == nil {
				err = host.Start()
			}
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _, _ = host.Process.Kill(), host.Wait() })
			sleeper := readPid(t, stdout)
			if !alive(sleeper) {
				t.Fatal("the sleeper is gone too early")
			}
			_ = host.Process.Kill()
			eventually(t, "the sleeper and its folder are gone", func() bool { return !alive(sleeper) && len(entries(tmp)) == 0 })
		})
	}
}

func TestTempDir(t *testing.T) {
	root := shortTempDir(t)
	long := filepath.Join(root, strings.Repeat("x", 100))
	dead, other := filepath.Join(root, tempPrefix+"123"), filepath.Join(root, tempPrefix+"notes")
	for _, dir := range []string{long, dead, other, filepath.Join(dead, "locked")} {
		if err := os.Mkdir(dir, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Chmod(filepath.Join(dead, "locked"), 0o300); err != nil {
		t.Fatal(err)
	}
	var dir string
	for _, tmp := range []string{long, filepath.Join(root, "missing"), root} {
		t.Setenv("TMPDIR", tmp)
		made, err := TempDir()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = RemoveAll(made) })
		if info, err := os.Stat(made); err != nil || info.Mode().Perm() != 0o700 || len(made) > 70 {
			t.Errorf("TMPDIR=%s gives %s: %v, %v", tmp, made, info, err)
		}
		dir = made
	}
	eventually(t, "the dead host's folder is swept", func() bool { _, err := os.Stat(dead); return err != nil })
	sweep(root)
	for _, kept := range []string{dir, other} {
		if _, err := os.Stat(kept); err != nil {
			t.Errorf("swept too much: %v", err)
		}
	}
}
