package main

import (
	"bufio"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

func TestSignalsLeaveNoProcessOrSocket(t *testing.T) {
	misfit := testenv.Misfit(t)
	for signal, status := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 130, syscall.SIGKILL: -1} {
		for _, sandbox := range []string{"--no-sandbox=false", "--no-sandbox"} {
			tmp, err := os.MkdirTemp("", "t") // short, so that the socket goes in it
			if err != nil {
				t.Fatal(err)
			}
			defer os.RemoveAll(tmp)
			cmd := command(t, "run", misfit, "--log-level=debug", sandbox)
			cmd.Env, cmd.Stdin = append(cmd.Env, "TMPDIR="+tmp), strings.NewReader("hang")
			stderr, _ := cmd.StderrPipe()
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			log := ""
			for lines := bufio.NewScanner(stderr); !strings.Contains(log, "hanging") && lines.Scan(); {
				log += lines.Text() + "\n"
			}
			_ = cmd.Process.Signal(signal)
			_ = cmd.Wait()

			pid := regexp.MustCompile(`pid=(\d+)`).FindStringSubmatch(log)
			if pid == nil || cmd.ProcessState.ExitCode() != status {
				t.Fatalf("%v: %v, after\n%s", signal, cmd.ProcessState, log)
			}
			testenv.WaitGone(t, pid[1])
			_ = filepath.WalkDir(tmp, func(path string, d fs.DirEntry, err error) error {
				// Only a killed host leaves its folder, for the next one to sweep.
				if err == nil && path != tmp && (d.Type() == fs.ModeSocket || signal != syscall.SIGKILL) {
					t.Errorf("%v leaves %s", signal, path)
				}
				return nil
			})
		}
	}
}

func TestInterruptedHuntReportsItsBest(t *testing.T) {
	dir := t.TempDir()
	solver, input := filepath.Join(dir, "solver"), filepath.Join(dir, "in")
	// It fails on the given input, and on any other interrupts the hunt that runs it.
	script := "#!/bin/sh\nread n; [ $n = 77 ] && exit 1; kill -INT $(cat " + dir + "/pid); sleep 5\n"
	for path, text := range map[string]string{solver: script, input: "77 0 1 5 L"} {
		if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	cmd := command(t, "hunt", "snake", solver, "--input", input, "--json", "--no-sandbox")
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `echo $$ >"$0"/pid; exec "$@"`, dir}, cmd.Args...)
	out, _ := cmd.Output()
	var report struct{ Verdict, Input string }
	if err := json.Unmarshal(out, &report); err != nil || cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(report.Input, "77\n") {
		t.Errorf("%v, %v: %s", cmd.ProcessState, err, out)
	}
}
