// Puzzlebox-plugin-cube serves the cube puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/cube"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(cube.Puzzle) }
