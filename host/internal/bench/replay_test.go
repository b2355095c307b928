//go:build linux

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/puzzlebox/puzzlebox/host/internal/replay/replaytest"
)

// A longRun is the longest run that a puzzle's bounds allow.
type longRun struct {
	puzzle, file string
	steps        int
}

func longRuns(b *testing.B) []longRun {
	// The snake eats 100 apples and then laps the board.
	var snake strings.Builder
	snake.WriteString("100\n100\n2 100\n")
	for col := 2; col <= 100; col++ {
		fmt.Fprintln(&snake, 1, col)
	}
	snake.WriteString("100\n")
	for i := range 100 {
		fmt.Fprintln(&snake, 99*(i+1), "D")
	}
	dir := b.TempDir()
	return []longRun{
		{"snake", write(b, filepath.Join(dir, "snake.in"), snake.String()), 10_000},
		{"cube", write(b, filepath.Join(dir, "cube.in"), cubeInput(seeded(), 100, 1000)), 100_000},
	}
}

func (r longRun) command(b *testing.B, command string, flags ...string) *exec.Cmd {
	return puzzlebox(b, append([]string{command, r.puzzle, r.file}, flags...)...)
}

// millis returns how long a command takes.
func (r longRun) millis(b *testing.B, command string, flags ...string) float64 {
	_, ms := timed(b, r.command(b, command, flags...))
	return ms
}

func millisSince(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }

// stops are steps to seek in turn. Going back a little from the end is the
// hardest, since the run then starts again.
func (r longRun) stops() []int {
	stops, random := []int{r.steps, r.steps - 1, r.steps - 2, 1}, seeded()
	for range 20 {
		stops = append(stops, random.IntN(r.steps))
	}
	return stops
}

// BenchmarkReplayPlayer times the real player in a terminal, from a command or
// a key to the step being on the screen. The baseline is "run" on the same input.
func BenchmarkReplayPlayer(b *testing.B) {
	for _, r := range longRuns(b) {
		b.Run(r.puzzle, func(b *testing.B) {
			r.millis(b, "run") // warms the caches
			var run, open, seek, peak float64
			for b.Loop() {
				run = r.millis(b, "run")
				cmd, start := r.command(b, "replay"), time.Now()
				tm := replaytest.Start(b, cmd)
				tm.Await(fmt.Sprintf("step 0 of %d", r.steps))
				open = millisSince(start)
				for _, step := range r.stops() {
					start := time.Now()
					tm.Type(fmt.Sprintf("%d\r", step))
					tm.Await(fmt.Sprintf("step %d of", step))
					seek = max(seek, millisSince(start))
				}
				status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
				_, line, _ := strings.Cut(string(status), "VmHWM:")
				if _, err := fmt.Sscan(line, &peak); err != nil {
					b.Fatal(err)
				}
				tm.Type("q")
				tm.Exit()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(open, "open-ms")
			b.ReportMetric(open/run, "open/run")
			b.ReportMetric(seek, "worst-seek-ms")
			b.ReportMetric(seek/run, "worst-seek/run")
			b.ReportMetric(peak/1024, "host-MiB")
		})
	}
}

// BenchmarkReplayPage writes the page and times it in Chromium, until a step is
// laid out. The baseline for writing is "trace --json" of the same frames.
func BenchmarkReplayPage(b *testing.B) {
	const shown = `new Promise((done) => {
		const start = %s, stage = document.querySelector("#stage");
		const check = () => stage.dataset.step === "%d" && stage.offsetHeight && done(performance.now() - start);
		new MutationObserver(check).observe(stage, { attributes: true });
		location.hash = "step=%[2]d";
		check();
	})`
	browser := replaytest.Browser(b)
	await := func(b *testing.B, start string, step int) float64 {
		ms, err := chromedp.Run(browser, chromedp.Evaluate[float64](fmt.Sprintf(shown, start, step), chromedp.EvalAwaitPromise))
		if err != nil {
			b.Fatal(err)
		}
		return ms
	}
	for _, r := range longRuns(b) {
		b.Run(r.puzzle, func(b *testing.B) {
			page := filepath.Join(b.TempDir(), "page.html")
			var trace, write, open, seek float64
			for b.Loop() {
				cmd, start := r.command(b, "trace", "--json"), time.Now()
				if err := cmd.Run(); err != nil {
					b.Fatal(err)
				}
				trace, write = millisSince(start), r.millis(b, "replay", "-o", page)
				if err := chromedp.Do(browser, chromedp.Navigate("file://"+page)); err != nil {
					b.Fatal(err)
				}
				open = await(b, "0", 0)
				for _, step := range r.stops() {
					seek = max(seek, await(b, "performance.now()", step))
				}
			}
			info, err := os.Stat(page)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(info.Size())/1e6, "page-MB")
			b.ReportMetric(write, "write-ms")
			b.ReportMetric(write/trace, "write/trace")
			b.ReportMetric(open, "open-ms")
			b.ReportMetric(seek, "worst-seek-ms")
		})
	}
}
