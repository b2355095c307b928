// Puzzlebox-plugin-slide serves the slide puzzle to puzzlebox.
package main

import (
	"github.com/puzzlebox/puzzlebox/plugins/slide"
	"github.com/puzzlebox/puzzlebox/sdk"
)

func main() { sdk.Main(slide.Puzzle) }
