package sandbox

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The test binary also plays a host that gets killed, and its own tests as a normal user.
const envProbe, envHost = "SANDBOX_TEST_PROBE", "SANDBOX_TEST_HOST"

var probePath = os.Getenv(envProbe)

func TestMain(m *testing.M) {
	if role := os.Getenv(envHost); role != "" {
		playHost(role)
	}
	if probePath == "" {
		dir, err := os.MkdirTemp("", "probe")
		if err != nil {
			log.Fatal(err)
		}
		defer os.RemoveAll(dir)
		probePath = filepath.Join(dir, "probe")
		build := exec.Command("go", "build", "-o", probePath, "./testdata/probe")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		if build.Run() != nil || os.Chmod(dir, 0o755) != nil {
			log.Panic("cannot build the probe")
		}
	}
	m.Run()
}

func needSandbox(tb testing.TB) {
	tb.Helper()
	if err := Available(); err != nil && os.Getenv("CI") != "" {
		tb.Fatal(err)
	} else if err != nil {
		tb.Skip(err)
	}
}

var roomy = Limits{CPU: 20 * time.Second, Wall: 20 * time.Second, Memory: 512 << 20, Disk: 64 << 20, Output: 64 << 20}

func probeJob(args ...string) Job {
	return Job{Command: Command{Path: probePath, Args: append([]string{probePath}, args...)}, Limits: roomy}
}

func newRunner(tb testing.TB) *Runner {
	needSandbox(tb)
	r := new(Runner)
	tb.Cleanup(r.Close)
	return r
}

func mustRun(t *testing.T, r *Runner, job Job) Result {
	t.Helper()
	result, err := r.Run(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func mustStart(t *testing.T, c Command) *Process {
	t.Helper()
	needSandbox(t)
	if c.Dir == "" {
		c.Dir = shortTempDir(t)
	}
	p, err := Start(c)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.Kill()
		_ = p.Wait()
		_, _ = p.Stdout.Close(), p.Stderr.Close()
	})
	return p
}

// shortTempDir returns a folder whose path leaves room for a socket's.
func shortTempDir(tb testing.TB) string {
	dir, err := os.MkdirTemp("/tmp", "test")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = RemoveAll(dir) })
	return dir
}

func readPid(t *testing.T, r io.Reader) int {
	t.Helper()
	line, _ := bufio.NewReader(r).ReadString('\n')
	pid, err := strconv.Atoi(strings.TrimSpace(line))
	if err != nil {
		t.Fatalf("read %q, want a process id", line)
	}
	return pid
}

func alive(pid int) bool {
	state := readStat("/proc/" + strconv.Itoa(pid)).state
	return state != 0 && state != 'Z'
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// playHost starts a sleeper, prints its id and waits to be killed.
func playHost(role string) {
	if role == "job" {
		go func() { _, _ = new(Runner).Run(context.Background(), probeJob("sleep", "60000")) }()
		for ; ; time.Sleep(5 * time.Millisecond) {
			if family := descendants(os.Getpid()); len(family) == 2 {
				fmt.Println(family[1])
				time.Sleep(time.Minute)
			}
		}
	}
	c := probeJob("sleep", "60000").Command
	if role == "grandchild" {
		c = probeJob("orphan", "60000").Command
		c.Unconfined = true
	}
	p, err := Start(c)
	if err == nil {
		_, err = io.Copy(os.Stdout, p.Stdout)
	}
	log.Fatal(err)
}

// descendants lists children before their children.
func descendants(pid int) []int {
	family := []int{pid}
	for i := 0; i < len(family); i++ {
		for _, thread := range entries(fmt.Sprintf("/proc/%d/task", family[i])) {
			children, _ := os.ReadFile(thread + "/children")
			for child := range strings.FieldsSeq(string(children)) {
				pid, _ := strconv.Atoi(child)
				family = append(family, pid)
			}
		}
	}
	return family[1:]
}

func TestAllAgainAsANormalUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("this is a normal user already")
	}
	self, err := os.ReadFile("/proc/self/exe")
	if err != nil {
		t.Fatal(err)
	}
	reachable := filepath.Join(filepath.Dir(probePath), "tests")
	if err := os.WriteFile(reachable, self, 0o755); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(reachable)
	cmd.Dir, cmd.Env = "/", []string{envProbe + "=" + probePath, "CI=" + os.Getenv("CI")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
