// Package replaytest gives tests and benchmarks a terminal and a browser in
// which to watch a replay.
package replaytest

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/puzzlebox/puzzlebox/host/internal/testenv"
)

// Browser starts headless Chromium, and returns the context of its first tab.
func Browser(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Need(t, "chromium")), chromedp.DisableGPU, chromedp.WindowSize(1000, 800),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // it will not start as root with its sandbox
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}
