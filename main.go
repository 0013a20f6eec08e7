// Breaker is a command-line toolkit about passwords: a word game in which you
// break one, a number game with accounts and scores, a generator and a checker.
package main

import (
	_ "embed"
	"os"

	"github.com/breaker/breaker/cmd"
)

//go:generate go run ./internal/gendocs docs/man

//go:embed config.yaml
var defaults string

func main() { os.Exit(cmd.Execute(defaults)) }
