package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzlebox/puzzlebox/sdk"
	"github.com/puzzlebox/puzzlebox/sdk/grid"
)

func posterOf(frames ...*sdk.Frame) Poster {
	return Poster{Title: "p" + hostile, Steps: 1, Names: []string{"a", "b"}, Scenes: new(Camera).Scenes(frames...)}
}

// svgTexts parses the SVG of p strictly, and returns its lines of text.
func svgTexts(t interface{ Fatal(...any) }, p Poster) []string {
	var b bytes.Buffer
	if err := SVG(&b, p); err != nil {
		t.Fatal(err)
	}
	var doc struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(b.Bytes(), &doc); err != nil || strings.Contains(b.String(), " NaN") {
		t.Fatal(err, b.String())
	}
	return doc.Texts
}

func TestSVGKeepsHostileStringsAsText(t *testing.T) {
	texts := svgTexts(t, posterOf(hostileFrame()))
	for _, prefix := range "pcnvtx" {
		if !slices.Contains(texts, string(prefix)+shown) {
			t.Errorf("no %c%s in %q", prefix, shown, texts)
		}
	}
}

func TestAnyFrameMakesAPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := posterOf(anyFrame(t), anyFrame(t))
		svgTexts(t, p)
		for _, sheet := range p.Scenes[0].Sheets {
			taken := map[[3]int]bool{}
			for _, sp := range sheet.Sprites {
				place := [3]int{sp.X, sp.Y, sp.Art.Layer()}
				if taken[place] || !image.Pt(sp.X, sp.Y).In(image.Rect(0, 0, sheet.Width, sheet.Height)) {
					t.Fatalf("%+v shares its place or is off the sheet", sp)
				}
				taken[place] = true
			}
		}
	})
}

func colouredAt(at grid.Point) *sdk.Frame {
	f := &sdk.Frame{Caption: "뱀 \u0301 \U0001F40D"}
	f.Grid("", 3, 3).Cells[at] = sdk.Cell{Color: sdk.Red}
	return f
}

// redAt reports, for each cell on the diagonal of colouredAt's board, whether
// it is red in img.
func redAt(img image.Image, s Sheet) (red [3]bool) {
	board := s.Sprites[slices.IndexFunc(s.Sprites, func(sp Sprite) bool { return sp.Art.kind == artBoard })]
	scale := img.Bounds().Dx() / s.Width
	for i := range red {
		offset := i*board.Art.size + board.Art.size/2
		red[i] = color.RGBAModel.Convert(img.At(scale*(board.X+offset), scale*(board.Y+offset))) == Paint(sdk.Red).rgba(false)
	}
	return red
}

func TestPNG(t *testing.T) {
	var b bytes.Buffer
	p := posterOf(colouredAt(grid.Pt(2, 2)))
	if err := PNG(&b, p); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&b)
	if err != nil {
		t.Fatal(err)
	}
	if got := redAt(img, p.Sheet()); got != [3]bool{2: true} {
		t.Errorf("red cells: %v", got)
	}
}

func TestGIFFramesAddUp(t *testing.T) {
	var b bytes.Buffer
	size, cells := posterOf(colouredAt(grid.Pt(0, 0))).Sheet(), []int{0, 1, 1, 2}
	g, err := NewGIF(&b, size.Width, size.Height)
	if err != nil {
		t.Fatal(err)
	}
	for _, i := range cells {
		if err := g.Add(posterOf(colouredAt(grid.Pt(i, i))).Sheet(), time.Second); err != nil {
			t.Fatal(err)
		}
	}
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(&b)
	if err != nil || len(film.Image) != len(cells) || film.LoopCount != 0 || film.Delay[0] != 100 {
		t.Fatalf("decoded %+v, %v", film, err)
	}
	screen := image.NewRGBA(film.Image[0].Rect)
	for step, img := range film.Image {
		draw.Draw(screen, img.Rect, img, img.Rect.Min, draw.Over)
		var want [3]bool
		want[cells[step]] = true
		if got := redAt(screen, size); got != want {
			t.Errorf("frame %d: red cells %v, want %v", step, got, want)
		}
	}
}

func TestTextIsLegibleOnEveryCell(t *testing.T) {
	luminance := func(c color.RGBA) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	for p := range paints {
		if p >= paintPaper && p < paintHeat && p != paintEdge && p != paintTint {
			continue
		}
		for _, dark := range []bool{false, true} {
			a, b := luminance(p.rgba(dark)), luminance(p.contrast().rgba(dark))
			if ratio := max(a, b) / min(a, b); ratio < 3.5 {
				t.Errorf("text on %s has a contrast of %.1f", p.hex(dark), ratio)
			}
		}
	}
}
