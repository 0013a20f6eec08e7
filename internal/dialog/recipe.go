package dialog

import (
	"github.com/breaker/breaker/internal/console"
	"github.com/breaker/breaker/pkg/pwgen"
)

// AskRecipe asks for the two inputs of [pwgen.Recipe]. It leaves the word's
// length to the recipe, so that a script's two answers are always both read.
func AskRecipe(c *console.Console) (word, number string, err error) {
	if word, err = askUntil(c, c.AskExact, "Enter your word:", pwgen.CheckWord); err != nil {
		return "", "", err
	}
	number, err = askUntil(c, c.Ask, "Enter a number:", pwgen.CheckNumber)
	return word, number, err
}
