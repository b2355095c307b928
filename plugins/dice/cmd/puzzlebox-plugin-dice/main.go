// Puzzlebox-plugin-dice serves the dice puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/dice"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(dice.Puzzle) }
