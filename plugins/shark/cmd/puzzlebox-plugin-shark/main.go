// Puzzlebox-plugin-shark serves the shark puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/shark"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(shark.Puzzle) }
