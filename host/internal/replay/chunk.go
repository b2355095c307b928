package replay

import "github.com/puzzlebox/puzzlebox/host/internal/render"

// A chunk is some consecutive steps of a page, complete in itself, so that the
// browser unpacks only the one it shows. page/film.js reads it.
type chunk struct {
	Arts  []chunkArt  `json:"arts"`  // numbered from 1
	Slots []slot      `json:"slots"` // every place where a sprite ever is
	Steps []chunkStep `json:"steps"`

	artIDs     map[render.Art]int
	slotIDs    map[slot]int
	now, shown []int // by slot: its art, or 0
	weight     int   // roughly the number of values held
}

type chunkArt []render.Part

// A slot is a run, a sheet, a layer, x and y.
type slot [5]int32

type chunkStep struct {
	Scenes []chunkScene `json:"scenes"`
	// Changes are pairs: how many slots to go on by, and that slot's new art.
	Changes []int `json:"changes"`
}

type chunkScene struct {
	Caption string          `json:"caption"`
	Figures []render.Figure `json:"figures"`
	Sheets  [][4]int        `json:"sheets"` // width, height and focus
}

func newChunk() *chunk {
	return &chunk{Arts: []chunkArt{}, Slots: []slot{}, artIDs: map[render.Art]int{}, slotIDs: map[slot]int{}}
}

// full keeps the work of showing any one step small.
func (c *chunk) full() bool { return len(c.Steps) >= 500 || c.weight > 200_000 }

func (c *chunk) add(scenes []render.Scene) {
	step := chunkStep{Changes: []int{}}
	clear(c.now)
	for run, scene := range scenes {
		out := chunkScene{scene.Caption, append([]render.Figure{}, scene.Figures...), [][4]int{}}
		for i, sheet := range scene.Sheets {
			out.Sheets = append(out.Sheets, [4]int{sheet.Width, sheet.Height, sheet.FocusX, sheet.FocusY})
			for _, sp := range sheet.Sprites {
				id := c.slotID(slot{int32(run), int32(i), int32(sp.Art.Layer()), int32(sp.X), int32(sp.Y)})
				c.now[id] = c.artID(sp.Art)
			}
		}
		step.Scenes = append(step.Scenes, out)
	}
	last := 0
	for id, art := range c.now {
		if art != c.shown[id] {
			step.Changes, last = append(step.Changes, id-last, art), id
		}
	}
	c.now, c.shown = c.shown, c.now
	c.Steps = append(c.Steps, step)
	c.weight += len(step.Changes)
}

func (c *chunk) slotID(s slot) int {
	id, ok := c.slotIDs[s]
	if !ok {
		id = len(c.Slots)
		c.slotIDs[s] = id
		c.Slots, c.now, c.shown = append(c.Slots, s), append(c.now, 0), append(c.shown, 0)
	}
	return id
}

func (c *chunk) artID(a render.Art) int {
	id, ok := c.artIDs[a]
	if !ok {
		c.Arts = append(c.Arts, a.Parts())
		id = len(c.Arts)
		c.artIDs[a] = id
	}
	return id
}
