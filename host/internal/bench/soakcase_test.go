//go:build linux

package bench

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkJudgeCase shows what one more case adds to a whole "judge" command,
// with its loading, reference answer and report, as a multiple of a bare fork
// and exec of the same static C solver. The target is 2.5.
func BenchmarkJudgeCase(b *testing.B) {
	const more = 300
	few, many := newClassroom(b, 1), newClassroom(b, 1+more)
	for _, c := range []*classroom{few, many} {
		c.want["solvers/echo"] = "accepted"
		gcc := exec.Command("gcc", "-O2", "-w", "-static", "-x", "c", "-o", filepath.Join(c.dir, "solvers/echo"), "-")
		gcc.Stdin = strings.NewReader(inC(""))
		c.must(gcc.Run())
	}
	judge := func(c *classroom) time.Duration {
		cmd := c.judge()
		cmd.Args = append(cmd.Args, "--jobs", "1")
		start := time.Now()
		c.must(cmd.Run())
		return time.Since(start)
	}
	var ratios []float64
	for b.Loop() {
		for range 11 {
			added, start := judge(many)-judge(few), time.Now()
			for range more {
				cmd := exec.Command(filepath.Join(few.dir, "solvers/echo"))
				cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = []string{}, strings.NewReader("2\n0\n1\n999 L\n"), new(bytes.Buffer), new(bytes.Buffer)
				few.must(cmd.Run())
			}
			ratios = append(ratios, added.Seconds()/time.Since(start).Seconds())
		}
	}
	slices.Sort(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ratios[len(ratios)/2], "case/bare")
}
