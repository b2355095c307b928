// Puzzlebox-plugin-snake serves the snake puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/snake"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(snake.Puzzle) }
