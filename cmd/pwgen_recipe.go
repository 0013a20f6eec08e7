package cmd

import (
	"errors"

	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/pwgen"
)

const tooShort = "Password not long enough."

func (a *app) recipe(args []string) error {
	switch len(args) {
	case 1:
		return usagef("the recipe takes a word and a number; -s makes a random password")
	case 2:
		return a.printRecipe(args[0], args[1], "")
	}
	word, number, err := dialog.AskRecipe(a.console)
	if err != nil {
		return err
	}
	return a.printRecipe(word, number, "Password: ")
}

func (a *app) printRecipe(word, number, label string) error {
	password, err := pwgen.Recipe(word, number)
	if errors.Is(err, pwgen.ErrTooShort) {
		a.console.Warnf(tooShort)
		if isLength := pwgen.CheckNumber(word) == nil; isLength {
			a.console.Notef("For random passwords, add -s: `breaker pwgen -s %s %s`.", word, number)
		}
		return errReported
	}
	if err != nil {
		return usage(err)
	}
	if a.printer.JSON {
		_ = records.NewEncoder(a.console).Encode(records.Password{Password: password}) // the console keeps a failure
	} else {
		a.console.Label(label)
		a.console.Printf("%s", password)
	}
	a.warnOfRecipe()
	return nil
}

func (a *app) warnOfRecipe() {
	if a.console.OutputIsTerminal() {
		a.console.Notef("The recipe is easy to guess. For a strong password, run `breaker pwgen -s`.")
	}
}
