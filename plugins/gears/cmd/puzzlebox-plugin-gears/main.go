// Puzzlebox-plugin-gears serves the gears puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/gears"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(gears.Puzzle) }
