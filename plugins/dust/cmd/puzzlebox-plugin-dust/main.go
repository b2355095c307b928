// Puzzlebox-plugin-dust serves the dust puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/dust"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(dust.Puzzle) }
