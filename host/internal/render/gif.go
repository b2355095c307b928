package render

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"slices"
	"time"
)

// A GIF writes a looping animation a frame at a time, storing only the pixels
// that change. Package image/gif would need every frame in memory at once.
type GIF struct {
	w          io.Writer
	painter    *rasteriser
	now, shown *image.RGBA
	palette    color.Palette
	nearest    map[color.RGBA]byte
}

// unchanged is the index of the transparent colour.
const unchanged = 255

// NewGIF starts an animation of the given size, which is below 65536.
func NewGIF(w io.Writer, width, height int) (*GIF, error) {
	painter, err := newRasteriser(1)
	if err != nil {
		return nil, err
	}
	bounds := image.Rect(0, 0, width, height)
	g := &GIF{w, painter, image.NewRGBA(bounds), image.NewRGBA(bounds), gifPalette(), map[color.RGBA]byte{}}
	b := append(appendWords([]byte("GIF89a"), width, height), 0xf7, 0, 0) // one table of 256 colours
	var table [3 * 256]byte
	for i, c := range g.palette {
		rgba, _ := c.(color.RGBA)
		copy(table[3*i:], []byte{rgba.R, rgba.G, rgba.B})
	}
	const loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	_, err = w.Write(slices.Concat(b, table[:], []byte(loopForever)))
	return g, err
}

// gifPalette holds every paint, and its blends with dark and light for the
// edges of shapes and text.
func gifPalette() color.Palette {
	var palette color.Palette
	for _, t := range [...]float64{0, 0.5, 0.25, 0.75} {
		for p := range paints {
			for _, other := range [...]Paint{paintPaper, paintInk} {
				c := color.Color(mix(p.rgba(false), other.rgba(false), t))
				if len(palette) < unchanged && !slices.Contains(palette, c) {
					palette = append(palette, c)
				}
			}
		}
	}
	return palette
}

// Add shows s for the time given.
func (g *GIF) Add(s Sheet, delay time.Duration) error {
	g.painter.draw(g.now, s)
	area := g.changed()
	var packed bytes.Buffer
	z := lzw.NewWriter(&packed, lzw.LSB, 8)
	if _, err := z.Write(g.indices(area)); err != nil {
		return err
	}
	if err := z.Close(); err != nil {
		return err
	}
	g.now, g.shown = g.shown, g.now

	const keepLastFrameBehind = 1<<2 | 1
	b := appendWords([]byte{0x21, 0xf9, 4, keepLastFrameBehind}, int(delay/(10*time.Millisecond)))
	b = appendWords(append(b, unchanged, 0, 0x2c), area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	b = append(b, 0, 8)
	for block := range slices.Chunk(packed.Bytes(), 255) {
		b = append(append(b, byte(len(block)&0xff)), block...)
	}
	_, err := g.w.Write(append(b, 0))
	return err
}

// changed returns the band of rows that differ from the last frame, or one
// pixel if none does.
func (g *GIF) changed() image.Rectangle {
	var area image.Rectangle
	for y := range g.now.Rect.Dy() {
		lo, hi := y*g.now.Stride, (y+1)*g.now.Stride
		if !bytes.Equal(g.now.Pix[lo:hi], g.shown.Pix[lo:hi]) {
			area = area.Union(image.Rect(0, y, g.now.Rect.Dx(), y+1))
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

func (g *GIF) indices(area image.Rectangle) []byte {
	out := bytes.Repeat([]byte{unchanged}, area.Dx()*area.Dy())
	start := g.now.PixOffset(area.Min.X, area.Min.Y)
	now, shown := g.now.Pix[start:], g.shown.Pix[start:]
	for i := range out {
		pixel := [4]byte(now[4*i:])
		if pixel == [4]byte(shown[4*i:]) {
			continue
		}
		c := color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}
		index, ok := g.nearest[c]
		if !ok {
			index = byte(g.palette.Index(c) & 0xff)
			g.nearest[c] = index
		}
		out[i] = index
	}
	return out
}

// Close ends the animation.
func (g *GIF) Close() error {
	_, err := g.w.Write([]byte{0x3b})
	return err
}

func appendWords(b []byte, words ...int) []byte {
	for _, w := range words {
		b = binary.LittleEndian.AppendUint16(b, uint16(w&0xffff))
	}
	return b
}
