// Breaker is a toolkit about passwords: games in which you break them, with
// accounts, scores and a teacher's desk; a generator; and a checker.
package main

import (
	_ "embed"
	"os"

	"github.com/breaker/breaker/cmd"
)

//go:generate go run ./scripts/gendocs docs/man

//go:embed config.yaml
var defaults string

func main() { os.Exit(cmd.Execute(defaults)) }
