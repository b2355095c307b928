package study

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/messages"
)

// A reading is what one path says by itself.
type reading struct {
	path  string  // with slashes
	parts []*part // the file's last

	puzzle *Puzzle
	other  string    // the number of a problem that is no puzzle
	why    *Unplaced // set if puzzle is not

	at       int     // the part that names the puzzle
	byNumber bool    // and not by a title
	title    mention // by which it does
	evidence Evidence
	doubts   []label // which make the title another problem's, unless they are the member's name
}

func (x *Index) readPath(path string) *reading {
	r := &reading{path: path}
	names := strings.Split(path, "/")
	if ext := filepath.Ext(path); !strings.ContainsAny(ext, " 0123456789") { // an executable may have none
		names[len(names)-1] = strings.TrimSuffix(names[len(names)-1], ext)
	}
	for _, name := range names {
		r.parts = append(r.parts, x.read(name))
	}
	if !r.findNumber() && !r.findTitle(false) && !r.findHandle() && !r.findOther() && !r.findTitle(true) {
		r.refuse(Nameless, messages.New("study:nameless"))
	}
	return r
}

// readIn is readPath for a file in a folder, whose own name counts if the path names nothing.
func (x *Index) readIn(folder, path string) *reading {
	r := x.readPath(path)
	if r.why == nil || r.why.Kind != Nameless {
		return r
	}
	whole := x.readPath(folder + "/" + path)
	if whole.puzzle == nil {
		return r
	}
	whole.path, whole.parts, whole.at = path, whole.parts[1:], -1
	return whole
}

func (r *reading) refuse(kind Kind, reason *messages.Message) {
	r.puzzle, r.why = nil, &Unplaced{Kind: kind, Reason: reason}
}

func (r *reading) refuseOther(number string) {
	r.other = number
	r.refuse(OtherProblem, messages.New("study:other-number", number))
}

func (r *reading) refuseLikeness() {
	r.refuse(Unclear, messages.New("study:only-resembles", r.puzzle.Name))
}

// take notes a mention in a part, and refuses the path if it has named another puzzle already.
func (r *reading) take(m mention, at int) bool {
	if r.puzzle != nil && r.puzzle != m.puzzle {
		r.refuse(Unclear, messages.New("study:two-puzzles", r.puzzle.Name, m.puzzle.Name))
		return false
	}
	r.puzzle, r.at = m.puzzle, at
	return true
}

// findNumber, like the other find methods, reports whether it has decided: for a puzzle or against all.
func (r *reading) findNumber() bool {
	for at, p := range r.parts {
		for _, m := range p.numbers {
			if !r.take(m, at) {
				return true
			}
		}
	}
	if r.puzzle == nil {
		return false
	}
	r.byNumber = true
	for _, p := range r.parts[r.at+1:] {
		if p.numbersOther() && !r.puzzle.echoes(p.foreign) {
			r.refuse(Unclear, messages.New("study:two-puzzles", r.puzzle.Name, p.foreign))
			return true
		}
	}
	if site := r.otherSite(); site != "" && !r.hasTitle() {
		r.refuse(OtherProblem, messages.New("study:other-site", site))
	}
	return true
}

// otherSite returns the last judge that the path names before the number, unless that is the puzzles' own.
func (r *reading) otherSite() (site string) {
	for at, p := range r.parts[:r.at+1] {
		for i, s := range p.senses {
			switch {
			case at == r.at && i == p.numbers[0].from:
				return site
			case s == homeSite:
				site = ""
			case s == otherSite:
				site = p.text
			}
		}
	}
	return site
}

func (r *reading) hasTitle() bool {
	return slices.ContainsFunc(r.parts, func(p *part) bool {
		return slices.ContainsFunc(p.titles, func(m mention) bool { return m.puzzle == r.puzzle || m.namesake == r.puzzle })
	})
}

// findHandle takes the number in kim3190.py, or in algo3190/Main.java.
func (r *reading) findHandle() bool {
	for at, p := range slices.Backward(r.parts) {
		if p.handle != nil {
			r.puzzle, r.at, r.byNumber = p.handle.puzzle, at, true
			return true
		}
		if p.foreign != "" || p.titles != nil || !p.isCommon() {
			break
		}
	}
	return false
}

func (r *reading) findOther() bool {
	for at, p := range slices.Backward(r.parts) {
		if p.numbersOther() || p.foreign != "" && at == len(r.parts)-1 && !isYearOrLonger(p.foreign) {
			r.refuseOther(p.foreign)
			return true
		}
	}
	return false
}

// isYearOrLonger tells a plain date from one such as 1012, which is as likely a problem's number.
func isYearOrLonger(date string) bool { return len(date) > 4 || date[0] == '2' }

// labels returns those of every part, the outermost first.
func (r *reading) labels() (labels []label) {
	extension := strings.TrimPrefix(fold(filepath.Ext(r.path)), ".")
	for depth, p := range r.parts {
		for _, l := range p.labels(r.puzzle) {
			l.depth, l.inFile = depth, depth == len(r.parts)-1
			// Beside any other label, a file such as s1.py is one of somebody's attempts.
			attempt := l.inFile && labels != nil && len(l.key)-countDigits(l.key) == 1 && len(p.senses) > 0 && p.senses[0] == nameToo
			if l.key != extension && !attempt {
				labels = append(labels, l)
			}
		}
	}
	return labels
}

// problem returns what the file solves, be it a puzzle or not, or "" if that is unknown.
func (r *reading) problem() string {
	if r.puzzle != nil {
		return r.puzzle.Name
	}
	return r.other
}

// PuzzleOf returns the puzzle that one file's path names, or else the folder that the path starts in.
func (x *Index) PuzzleOf(path string) (*Puzzle, *messages.Message) {
	r := x.readIn(folderName("."), filepath.ToSlash(filepath.Clean(path)))
	// With no other files to compare, an English name may have one more word, and must be near.
	near := r.at >= len(r.parts)-2
	if r.puzzle != nil && r.doubts != nil && (!r.title.english || !near || len(r.doubts) > 1 || r.inLongerSlug()) {
		r.refuseLikeness()
	}
	if r.puzzle == nil {
		return nil, r.why.Reason
	}
	return r.puzzle, nil
}

func folderName(dir string) string {
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return tidy(filepath.Base(dir))
}
