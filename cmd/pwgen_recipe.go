package cmd

import (
	"errors"

	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/pwgen"
)

const tooShort = "Password not long enough."

func runRecipe(printer report.Printer, args []string) error {
	switch len(args) {
	case 1:
		return usagef("the recipe takes a word and a number; -s makes a random password")
	case 2:
		return printRecipe(printer, args[0], args[1], "")
	}
	word, number, err := dialog.AskRecipe(printer.Console)
	if err != nil {
		return err
	}
	return printRecipe(printer, word, number, "Password: ")
}

func printRecipe(printer report.Printer, word, number, label string) error {
	c := printer.Console
	password, err := pwgen.Recipe(word, number)
	if errors.Is(err, pwgen.ErrTooShort) {
		c.Warnf(tooShort)
		if isLength := pwgen.CheckNumber(word) == nil; isLength {
			c.Notef("For random passwords, add -s: `breaker pwgen -s %s %s`.", word, number)
		}
		return errReported
	}
	if err != nil {
		return usage(err)
	}
	if printer.JSON {
		_ = records.NewEncoder(c).Encode(records.Password{Password: password}) // the console keeps a failure
	} else {
		c.Label(label)
		c.Printf("%s", password)
	}
	warnOfRecipe(c)
	return nil
}

func warnOfRecipe(c *console.Console) {
	if c.OutputIsTerminal() {
		c.Notef("The recipe is easy to guess. For a strong password, run `breaker pwgen -s`.")
	}
}
