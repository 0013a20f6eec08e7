// Gendocs writes a man page for every command into the folder that it is given.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/cpuguy83/go-md2man/v2/md2man"
	"github.com/spf13/cobra"

	"github.com/breaker/breaker/cmd"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gendocs FOLDER")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// generate also removes the pages of commands that are gone.
func generate(folder string) error {
	old, err := filepath.Glob(filepath.Join(folder, "breaker*.1"))
	if err != nil {
		return err
	}
	for _, page := range old {
		if err := os.Remove(page); err != nil {
			return err
		}
	}
	return write(folder, cmd.Tree())
}

func write(folder string, command *cobra.Command) error {
	for _, child := range command.Commands() {
		if err := write(folder, child); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, pageName(command)+".1"), md2man.Render([]byte(page(command))), 0o644)
}
