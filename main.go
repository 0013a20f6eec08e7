// Breaker is a toolkit about passwords: games in which you break them, with
// accounts, scores and a teacher's desk; a generator; and a checker.
package main

import (
	_ "embed"
	"os"
	"time"

	"github.com/breaker/breaker/cmd"
)

//go:generate go run ./scripts/gendocs

//go:embed config.yaml
var defaults string

// now is the clock, which only the binary that the tests build can change.
var now = time.Now

func main() {
	os.Exit(cmd.Execute(cmd.Process{
		Args:     os.Args[1:],
		Stdin:    os.Stdin,
		Stdout:   os.Stdout,
		Stderr:   os.Stderr,
		Now:      now,
		Defaults: defaults,
	}))
}
