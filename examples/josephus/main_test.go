package main

import (
	"testing"

	"github.com/puzzlebox/puzzlebox/sdk/sdktest"
)

func TestPuzzle(t *testing.T) { sdktest.Verify(t, puzzle) }

func FuzzParse(f *testing.F) { sdktest.Fuzz(f, puzzle) }
