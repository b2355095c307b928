// Puzzlebox runs puzzle simulators, and judges solvers against them.
// "puzzlebox --help" lists its commands.
package main

import (
	"os"

	"github.com/puzzlebox/puzzlebox/host/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
