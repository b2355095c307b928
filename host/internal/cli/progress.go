package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// showProgress keeps a bar and a harmless text on the last line of stderr, if
// that is a terminal, until the function that it returns erases them. It calls
// state from another goroutine, for the part done (0 to 1) and the text.
func (a *app) showProgress(state func() (done float64, text string)) (erase func()) {
	if !isTerminal(a.stderr) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	const barWidth, clearLine = 24, "\r\x1b[K"
	stop := make(chan struct{})
	var drawer sync.WaitGroup
	drawer.Go(func() {
		defer fmt.Fprint(a.stderr, clearLine)
		for tick := time.Tick(100 * time.Millisecond); ; {
			done, text := state()
			filled := int(barWidth * min(max(done, 0), 1))
			line := strings.Repeat("█", filled) + strings.Repeat("░", barWidth-filled) + " " + text
			if width, _, err := term.GetSize(int(a.stderr.Fd())); err == nil && width > 1 {
				line = ansi.Truncate(line, width-1, "…") // a line that wraps cannot be erased
			}
			fmt.Fprint(a.stderr, clearLine+line)
			select {
			case <-stop:
				return
			case <-tick:
			}
		}
	})
	return sync.OnceFunc(func() {
		close(stop)
		drawer.Wait()
	})
}
