package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/puzzlebox/puzzlebox/host/internal/render"
)

const keyHelp = `← →        h l   a step back, forward
space            play or pause
↓ ↑        - +   slower, faster
PgUp PgDn        a tenth of the run back, forward
Home End   g G   the first step, the last
0-9 Enter        go to a step
p                go to the step that the player opened at
w a s d          scroll a large board; any step follows the action again
?                show or hide these keys
q                quit

[ ] marks where the last step acted, and * what differs between two runs.`

func (p *player) View() tea.View {
	v := tea.NewView(p.screen())
	v.AltScreen = true
	return v
}

func (p *player) screen() string {
	top := []string{p.header()}
	bottom := []string{p.timeline(), p.prompt()}
	// A low terminal gives its lines to the board.
	textLines := 1
	if p.height >= 20 {
		textLines = 2
	}
	for _, line := range render.Wrap(p.show.Note, p.width, textLines) {
		top = append(top, p.style(ansi.AttrFaint, line))
	}
	if len(p.show.Runs) == 1 {
		caption := render.Wrap(p.shown.frames[0].Caption, p.width, textLines)
		top = slices.Concat(top, caption, make([]string, textLines-len(caption)))
	}
	room := max(1, p.height-len(top)-len(bottom))
	body := strings.Split(strings.TrimSuffix(p.body(room), "\n"), "\n")
	body = append(body, make([]string, max(0, room-len(body)))...)[:room]
	lines := slices.Concat(top, body, bottom)
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, p.width, "…")
	}
	return strings.Join(lines[:min(len(lines), p.height)], "\n")
}

func (p *player) body(height int) string {
	o := render.Options{Color: p.color, Width: p.width, Height: height}
	frames, runs := p.shown.frames, p.show.Runs
	switch {
	case p.helping:
		return keyHelp
	case len(runs) == 1:
		return p.camera.Text(frames[0], o)
	}
	titles := make([]string, len(runs))
	for i, r := range runs {
		titles[i] = r.Name + " → " + oneLine(r.Answer)
	}
	return p.camera.Pair(frames[0], frames[1], titles[0], titles[1], o)
}

func oneLine(answer string) string {
	const most = 1000
	answer = strings.ToValidUTF8(answer[:min(len(answer), most)], "�")
	return strings.ReplaceAll(strings.TrimSpace(answer), "\n", " / ")
}

func (p *player) header() string {
	state := "paused"
	if p.playing {
		state = "playing"
	}
	right := fmt.Sprintf("%s, %d/s", state, speeds[p.speed])
	if len(p.show.Runs) == 1 && p.shown.step == p.show.Steps() {
		right = fit("answer: "+oneLine(p.show.Runs[0].Answer), p.width/2)
	}
	title := fit(p.show.Title, p.width-ansi.StringWidth(right)-2)
	gap := max(1, p.width-ansi.StringWidth(title+right))
	return p.style(ansi.AttrBold, title) + strings.Repeat(" ", gap) + right
}

// fit makes s harmless and at most width columns wide.
func fit(s string, width int) string { return strings.Join(render.Wrap(s, max(1, width), 1), "") }

func (p *player) timeline() string {
	last := strconv.Itoa(p.show.Steps())
	label := fmt.Sprintf("step %d of %s", p.shown.step, last)
	labelWidth := len("step  of ") + 2*len(last)
	track := p.width - labelWidth - 2
	if track < 2 {
		return label
	}
	done := (track - 1) * (p.shown.step - p.span.From) / max(1, p.span.To-p.span.From)
	return fmt.Sprintf("%-*s  ", labelWidth, label) +
		p.style(ansi.AttrCyanForegroundColor, strings.Repeat("━", done)+"●") +
		p.style(ansi.AttrFaint, strings.Repeat("─", track-1-done))
}

func (p *player) prompt() string {
	if p.typed != "" {
		return "go to step " + p.typed + "_  (Enter to go, Esc to cancel)"
	}
	keys := "←/→ step  space play  +/- speed  g/G ends  0-9 go to  ? help  q quit"
	if ansi.StringWidth(keys) > p.width {
		keys = "←/→ step  ? help  q quit"
	}
	return p.style(ansi.AttrFaint, keys)
}

func (p *player) style(attr ansi.Attr, s string) string {
	if !p.color {
		return s
	}
	return ansi.NewStyle(attr).Styled(s)
}
