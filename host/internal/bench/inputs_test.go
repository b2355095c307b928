//go:build linux

package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// These make inputs without the plugins' generators, of any size.

func cubeInput(r *rand.Rand, cases, turns int) string {
	text := fmt.Appendln(nil, cases)
	for range cases {
		text = fmt.Appendln(text, turns)
		for range turns {
			text = append(text, "UDFBLR"[r.IntN(6)], "+-"[r.IntN(2)], ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

func diceInput(r *rand.Rand, rows, cols, rolls int) string {
	text := fmt.Appendln(nil, rows, cols, rolls)
	for range rows {
		for range cols {
			text = append(text, byte('1'+r.IntN(9)), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

func gearsInput(r *rand.Rand, commands int) string {
	text := fmt.Appendf(nil, "%08b\n%08b\n%08b\n%08b\n%d\n", r.IntN(256), r.IntN(256), r.IntN(256), r.IntN(256), commands)
	for range commands {
		text = append(append(text, byte('1'+r.IntN(4))), [...]string{" 1\n", " -1\n"}[r.IntN(2)]...)
	}
	return string(text)
}

// snakeInput scatters the apples, and asks turn for each turn in order.
func snakeInput(r *rand.Rand, n, apples, turns int, turn func(i int) (int, byte)) string {
	text := fmt.Appendf(nil, "%d\n%d\n", n, apples)
	for taken := map[int]bool{0: true}; len(taken) <= apples; {
		if cell := r.IntN(n * n); !taken[cell] {
			taken[cell], text = true, fmt.Appendln(text, 1+cell/n, 1+cell%n)
		}
	}
	text = fmt.Appendln(text, turns)
	for i := range turns {
		second, way := turn(i)
		text = fmt.Appendf(text, "%d %c\n", second, way)
	}
	return string(text)
}

// laps keeps the snake going round a square with the given side.
func laps(side int) func(int) (int, byte) {
	return func(i int) (int, byte) { return side * (i + 1), 'D' }
}

// uniform draws every size and value evenly within the problem's bounds.
var uniform = map[string]func(*rand.Rand) string{
	"cube":  func(r *rand.Rand) string { return cubeInput(r, 1+r.IntN(100), 1+r.IntN(1000)) },
	"dice":  func(r *rand.Rand) string { return diceInput(r, 2+r.IntN(19), 2+r.IntN(19), 1+r.IntN(1000)) },
	"gears": func(r *rand.Rand) string { return gearsInput(r, 1+r.IntN(100)) },
	"slide": func(r *rand.Rand) string {
		p := r.Perm(9)
		return strings.NewReplacer("[", "", "]", "\n").Replace(fmt.Sprintf("%v%v%v", p[:3], p[3:6], p[6:]))
	},
	"snake": func(r *rand.Rand) string {
		n, seconds := 2+r.IntN(99), r.Perm(10_000)[:1+r.IntN(100)]
		slices.Sort(seconds)
		return snakeInput(r, n, r.IntN(min(101, n*n)), len(seconds), func(i int) (int, byte) { return 1 + seconds[i], "LD"[r.IntN(2)] })
	},
}
