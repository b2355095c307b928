// Puzzlebox-plugin-heater serves the heater puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/heater"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(heater.Puzzle) }
