package gears

import "github.com/puzzlebox/puzzlebox/sdk"

func generate(g *sdk.Gen) {
	var gears row
	souths := sdk.Pick(g, 50, 50, 50, 15, 85, 0, 100) // in 100 teeth
	for i := range gears {
		for tooth := range gears[i] {
			gears[i][tooth] = north
			if g.Chance(souths) {
				gears[i][tooth] = south
			}
		}
		// By luck alone, a turn reaches all four gears only one time in eight.
		if i > 0 && g.Chance(40) {
			gears[i][left] = north + south - gears[i-1][right]
		}
		g.Line(string(gears[i][:]))
	}

	var commands [][2]int
	repeats := sdk.Pick(g, 0, 0, 50, 100)
	for i := range g.List(1, 100) {
		if i > 0 && g.Chance(repeats) {
			commands = append(commands, commands[i-1])
		} else {
			commands = append(commands, [2]int{g.Int(1, 4), sdk.Pick(g, 1, -1)})
		}
	}
	g.Line(len(commands))
	for _, c := range commands {
		g.Line(c)
	}
}
