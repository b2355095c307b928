package replay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/puzzlebox/puzzlebox/host/internal/render"
)

// ErrTooLarge is wrapped by the error for a file that nobody would want to
// open. Fewer steps make a smaller one.
var ErrTooLarge = errors.New("too large")

const (
	maxFileBytes = 32 << 20
	maxGIFFrames = 1001 // 1,000 steps and the start
	maxPageSteps = 500_000
	maxPixels    = 32 << 20
	maxSide      = 1<<16 - 1
)

// SVG writes the step s.Start as an SVG document.
func SVG(ctx context.Context, w io.Writer, s Show) error {
	m, err := s.seek(ctx, s.Start)
	if err != nil {
		return err
	}
	return render.SVG(w, s.poster(new(render.Camera), m))
}

// PNG writes the step s.Start as a PNG image.
func PNG(ctx context.Context, w io.Writer, s Show) error {
	m, err := s.seek(ctx, s.Start)
	if err != nil {
		return err
	}
	p := s.poster(new(render.Camera), m)
	sheet := p.Sheet()
	if err := checkSize(sheet.Width, sheet.Height); err != nil {
		return err
	}
	return render.PNG(w, p)
}

func (s Show) poster(c *render.Camera, m moment) render.Poster {
	p := render.Poster{Title: s.Title, Note: s.Note, Step: m.step, Steps: s.Steps(), Scenes: c.Scenes(m.frames...)}
	for _, r := range s.Runs {
		p.Names = append(p.Names, r.Name)
	}
	return p
}

func checkSize(width, height int) error {
	if width*height > maxPixels || max(width, height) > maxSide {
		return fmt.Errorf("a picture of %d×%d pixels would not fit in memory; use SVG or HTML", width, height)
	}
	return nil
}

// GIF writes a looping animation.
func GIF(ctx context.Context, w io.Writer, s Show) error {
	span := s.span()
	frames := span.To - span.From + 1
	if frames > maxGIFFrames {
		return fmt.Errorf("an animation of %d steps is %w (the most is %d)", frames-1, ErrTooLarge, maxGIFFrames-1)
	}
	// The file starts with its size, which is that of the largest frame.
	var width, height int
	err := s.eachSheet(ctx, func(_ int, sheet render.Sheet) error {
		width, height = max(width, sheet.Width), max(height, sheet.Height)
		return checkSize(width, height)
	})
	if err != nil {
		return err
	}
	out := &meter{w: w}
	gif, err := render.NewGIF(out, width, height)
	if err != nil {
		return err
	}
	// A short run is slow enough to read, and a long one is over in a minute.
	pace := max(60*time.Millisecond, min(700*time.Millisecond, 20*time.Second/time.Duration(frames)))
	err = s.eachSheet(ctx, func(step int, sheet render.Sheet) error {
		delay := pace
		if step == span.To {
			delay = 2500 * time.Millisecond
		}
		if err := gif.Add(sheet, delay); err != nil {
			return err
		}
		return out.check("the animation", span, step)
	})
	if err != nil {
		return err
	}
	return gif.Close()
}

func (s Show) eachSheet(ctx context.Context, use func(step int, sheet render.Sheet) error) error {
	var camera render.Camera
	for m, err := range s.moments(ctx) {
		if err == nil {
			err = use(m.step, s.poster(&camera, m).Sheet())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A meter counts the bytes written through it.
type meter struct {
	w     io.Writer
	bytes int
}

func (m *meter) Write(p []byte) (int, error) {
	m.bytes += len(p)
	return m.w.Write(p)
}

// check fails once a file that has got to step is over the limit, or is
// clearly going to be.
func (m *meter) check(what string, span Span, step int) error {
	expected := float64(m.bytes) * float64(span.To-span.From+1) / float64(step-span.From+1)
	if m.bytes > maxFileBytes || m.bytes > maxFileBytes/16 && expected > 4*maxFileBytes {
		return fmt.Errorf("%s would be %w (about %.0f MiB; the most is %d)", what, ErrTooLarge, expected/(1<<20)+1, maxFileBytes>>20)
	}
	return nil
}
