package dialog

import (
	"cmp"
	"fmt"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/console"
	"github.com/breaker/breaker/pkg/breaker"
)

// LoadList returns a list's words, and tells of the entries that it skipped.
func LoadList(c *console.Console, settings config.WordGame, name string, reserved ...string) ([]string, error) {
	list, err := settings.List(name, reserved...)
	if err == nil && list.Skipped > 0 {
		c.Notef("Skipped %s in %s, such as %q.", console.Count(list.Skipped, "unusable entry", "unusable entries"), name, list.Example)
	}
	return list.Words, err
}

// BoardOptions say which words a board is made of. A zero field leaves the
// choice to the config.
type BoardOptions struct {
	Words    string // a list's name or a file
	Length   int
	Feedback breaker.Rule
}

// Load returns the words of the chosen length, and the rule.
func (o BoardOptions) Load(c *console.Console, settings config.WordGame) ([]string, breaker.Rule, error) {
	name := cmp.Or(o.Words, settings.Words)
	words, err := LoadList(c, settings, name, quitCommand, hintCommand, listCommand)
	if err != nil {
		return nil, "", err
	}
	if words = breaker.OfLength(words, o.Length); len(words) == 0 {
		err = fmt.Errorf("the word list %s has no word of %s", name, letters(o.Length))
		return nil, "", console.WithHint(err, "Leave out --length to use the list's commonest length.")
	}
	return words, cmp.Or(o.Feedback, settings.Feedback), nil
}

func letters(n int) string { return console.Count(n, "letter", "letters") }
