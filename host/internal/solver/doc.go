// Package solver turns a source file or an executable into a command that a
// sandbox can run. Languages are rows of a table. It knows no puzzle and gives
// no verdict.
package solver
