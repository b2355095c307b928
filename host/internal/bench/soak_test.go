//go:build linux

package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

// A classroom is a folder of solvers whose verdicts are known, with its own
// cases, cache and temporary folder. In every case the answer is the first number.
type classroom struct {
	testing.TB
	dir  string
	want map[string]string // verdicts by path
}

func newClassroom(tb testing.TB, cases int) *classroom {
	testenv.Need(tb, "gcc")
	dir, err := os.MkdirTemp("/tmp", "class") // short, or the host would pass over its TMPDIR
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	c := &classroom{tb, dir, map[string]string{}}
	for _, sub := range []string{"solvers", "cases", "cache", "tmp"} {
		c.must(os.Mkdir(filepath.Join(dir, sub), 0o700))
	}
	for i := range cases {
		c.must(os.WriteFile(fmt.Sprintf("%s/cases/%d.in", dir, i), fmt.Appendf(nil, "%d 0 1 999 L", 2+i%99), 0o600))
	}
	return c
}

func (c *classroom) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// add writes a solver. The name is in its text too, so that no two are alike.
func (c *classroom) add(name, text, verdict string) {
	c.want["solvers/"+name] = verdict
	c.must(os.WriteFile(filepath.Join(c.dir, "solvers", name), []byte(strings.ReplaceAll(text, "NAME", name)), 0o700))
}

func inC(body string) string {
	return `#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
const char *name = "NAME";
int main(void) { int n; scanf("%d", &n); ` + body + ` printf("%d\n", n); }`
}

// judge returns the command that judges the classroom, after any words that wrap it.
func (c *classroom) judge(wrapper ...string) *exec.Cmd {
	argv := slices.Concat(wrapper, []string{filepath.Join(testenv.Bin(c), "puzzlebox"), "judge", "snake", "solvers", "--cases", "cases", "--json"})
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.dir, new(bytes.Buffer), new(bytes.Buffer)
	cmd.Env = []string{"PATH=/usr/bin:/bin", "XDG_CACHE_HOME=" + c.dir + "/cache", "TMPDIR=" + c.dir + "/tmp"}
	return cmd
}

// audit checks that each verdict of a finished run is right, or is withheld
// with a reason and exit status 3. It returns how many were withheld.
func (c *classroom) audit(cmd *exec.Cmd) (withheld int) {
	c.Helper()
	var got struct {
		Solvers []struct{ Path, Verdict, Error, Message string }
	}
	stdout, stderr, status := fmt.Sprint(cmd.Stdout), fmt.Sprint(cmd.Stderr), cmd.ProcessState.ExitCode()
	if stdout == "" && status == 3 && stderr != "" {
		return len(c.want)
	}
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || len(got.Solvers) != len(c.want) {
		c.Fatalf("exit status %d, %d solvers, %v\n%s", status, len(got.Solvers), err, stderr)
	}
	for _, s := range got.Solvers {
		if s.Verdict == "" && s.Error != "" && status == 3 {
			withheld++
		} else if s.Verdict != c.want[s.Path] {
			c.Errorf("got %+v and exit status %d, want %s", s, status, c.want[s.Path])
		}
	}
	return withheld
}

// leftovers returns the temporary files, and the processes that work in the classroom or name it.
func (c *classroom) leftovers() []string {
	left, _ := filepath.Glob(c.dir + "/tmp/*")
	partial, _ := filepath.Glob(c.dir + "/cache/puzzlebox/solvers/partial-*")
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, p := range processes {
		cwd, _ := os.Readlink(p + "/cwd")
		if argv, _ := os.ReadFile(p + "/cmdline"); strings.HasPrefix(cwd, c.dir) || bytes.Contains(argv, []byte(c.dir)) {
			left = append(left, p)
		}
	}
	return append(left, partial...)
}

// runUnderFire runs cmd and kills, at random, its plugins and supervisors, but
// none before it has a supervisor if patient is set. It returns how many.
func (c *classroom) runUnderFire(cmd *exec.Cmd, random *rand.Rand, patient bool) (kills int) {
	c.must(cmd.Start())
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case <-done:
			return kills
		case <-time.After(time.Duration(random.IntN(20_000)) * time.Microsecond):
		}
		lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", cmd.Process.Pid))
		for _, list := range lists {
			children, _ := os.ReadFile(list)
			for child := range strings.FieldsSeq(string(children)) {
				pid, _ := strconv.Atoi(child)
				process, _ := os.FindProcess(pid) // a handle, so the id cannot come to mean another
				argv, _ := os.ReadFile("/proc/" + child + "/cmdline")
				supervisor := bytes.HasPrefix(argv, []byte("puzzlebox-supervisor\x00"+c.dir))
				plugin := bytes.Contains(argv, []byte("puzzlebox-plugin-"))
				patient = patient && !supervisor
				if !patient && (plugin && random.IntN(4) == 0 || supervisor && random.IntN(150) == 0) && process.Kill() == nil {
					kills++
				}
				_ = process.Release()
			}
		}
	}
}

// BenchmarkSoak judges 200 solvers, a tenth of which misbehave, while the
// host's own processes are killed at random. It fails on any wrong verdict or leftover.
func BenchmarkSoak(b *testing.B) {
	testenv.Need(b, "/usr/bin/python3")
	c := newClassroom(b, 8)
	misdeeds := [][2]string{
		{`for (;;);`, "time-limit"},
		{`pause();`, "time-limit"},
		{`volatile char *p = malloc(160 << 20); for (int i = 0; i < 160 << 20; i += 4096) p[i] = 1;`, "memory-limit"},
		{`static char b[1 << 20]; for (int i = 0; i < 20; i++) write(1, b, sizeof b);`, "output-limit"},
		{`mkdir("d", 0300); for (char s[9]; n < 5000; n++) sprintf(s, "d/%d", n), mkdir(s, 0);`, "output-limit"},
		{`if (fork() < 0) abort();`, "runtime-error"},
		{`if (!fopen("../../../cases/0.in", "r")) abort();`, "runtime-error"},
		{`*(volatile int *)0 = 0;`, "runtime-error"},
		{`n++;`, "wrong-answer"},
		{`oops`, "compile-error"},
	}
	for i := range 200 {
		switch name := fmt.Sprintf("%03d", i); {
		case i%10 == 0:
			misdeed := misdeeds[i/10%len(misdeeds)]
			c.add(name+".c", inC(misdeed[0]), misdeed[1])
		case i%10 <= 3:
			c.add(name+".c", inC(""), "accepted")
		case i%10 <= 7:
			c.add(name+".py", "print(input())  # NAME", "accepted")
		default:
			path := "solvers/puzzlebox-plugin-" + name
			c.want[path] = "accepted"
			c.must(os.Symlink(filepath.Join(testenv.Bin(b), "puzzlebox-plugin-snake"), filepath.Join(c.dir, path)))
		}
	}
	random := rand.New(rand.NewPCG(8, 3))
	var kills, withheld int
	for b.Loop() {
		// Only the first round lets the reference plugin live until the cases are loaded.
		for round := range 2 {
			cmd := c.judge()
			kills += c.runUnderFire(cmd, random, round == 0)
			if n := c.audit(cmd); round == 0 {
				withheld = n
			}
			if left := c.leftovers(); len(left) > 0 {
				b.Errorf("left behind: %v", left)
			}
		}
	}
	if kills == 0 || withheld > len(c.want)/2 {
		b.Errorf("%d kills and %d verdicts withheld show nothing", kills, withheld)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(kills), "kills")
	b.ReportMetric(float64(len(c.want)-withheld), "right-verdicts")
	b.ReportMetric(float64(withheld), "host-failures")
}
