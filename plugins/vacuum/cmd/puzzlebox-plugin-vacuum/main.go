// Puzzlebox-plugin-vacuum serves the vacuum puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/vacuum"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(vacuum.Puzzle) }
