package dialog

import (
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/console"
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

// checkPassword shows what was typed, which the explanation will anyway.
func (g Games) checkPassword() error {
	g.Console.Warnf(play.InventOne + " Nothing is stored.")
	for {
		password, err := g.Console.AskExact("Password to check:")
		if err != nil || password == "" {
			return mayLeave(err)
		}
		g.printer().Explanation(g.User.Check(password))
		next, err := g.askNextStep("Try another", play.MakePassword.Label)
		switch {
		case err != nil || next == "":
			return err
		case next == play.MakePassword.Label:
			return g.makePassword()
		}
	}
}

// askNextStep asks a person what to do next. It returns "" if they want none of the steps, and for a script.
func (g Games) askNextStep(steps ...string) (string, error) {
	if !g.Console.Interactive() {
		return "", nil
	}
	none := "Stop"
	if g.InMenu {
		none = "Back to the menu"
	}
	g.Console.Printf("")
	i, err := g.Console.Choose("Next:", append(steps, none), 0)
	if err != nil || i == len(steps) {
		return "", mayLeave(err)
	}
	return steps[i], nil
}

func (g Games) makePassword() error {
	const checkWords, makeOthers = "Check the six words", "Make others"
	suggestions, err := g.User.Suggestions()
	if err != nil {
		return err
	}
	g.showSuggestions(suggestions)
	for {
		next, err := g.askNextStep(checkWords, makeOthers, play.CheckPassword.Label)
		switch {
		case err != nil || next == "":
			return err
		case next == makeOthers:
			return g.makePassword()
		case next != checkWords:
			return g.checkPassword()
		}
		g.printer().Explanation(g.User.Check(suggestions[0].Password))
		g.Console.Printf("\n  %s", g.Console.Style().Bold(suggestions[0].Password))
	}
}

func (g Games) showSuggestions(suggestions []play.Suggestion) {
	for _, s := range suggestions {
		g.Console.Sayf("%s:", s.Kind)
		g.Console.Printf("  %s", g.Console.Style().Bold(s.Password))
		g.Console.Sayf("%s", s.Lasts)
		g.Console.Printf("")
	}
	g.Console.Notef(play.WhyMadeWell + " " + play.HowToLearn + " Nothing is stored.")
}
