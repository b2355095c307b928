// Puzzlebox-plugin-marbles serves the marbles puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/marbles"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(marbles.Puzzle) }
