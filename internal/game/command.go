package game

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"
)

// A Verb is what a player wants of a game.
type Verb string

// The verbs. Quit, Hint and List are typed as they are, so no board holds them.
const (
	Guess Verb = "guess"
	Quit  Verb = "quit"
	Hint  Verb = "hint"
	List  Verb = "list"
	Note  Verb = "note" // cross words out, or bring them back
	Help  Verb = "help"
)

// A Command is what was typed at a guess.
type Command struct {
	Verb Verb
	Text string
}

// Parse is the one reader of what players type, at a terminal or on a page.
// The full-width letters and digits of an East Asian keyboard count as the ordinary ones.
func Parse(text string) Command {
	text = strings.TrimSpace(width.Fold.String(text))
	verb := Verb(strings.ToLower(text))
	switch {
	case verb == Quit, verb == Hint, verb == List, verb == Help:
		return Command{verb, text}
	case text == "?":
		return Command{Help, text}
	case strings.HasPrefix(text, "-"), strings.HasPrefix(text, "+"):
		return Command{Note, text}
	}
	return Command{Guess, text}
}

// VerbUnless returns the results of [Running.Do]: the verb that was tried, unless it failed with err.
func VerbUnless(verb Verb, err error) (Verb, error) {
	if err != nil {
		return "", err
	}
	return verb, nil
}

// A Usage is one thing that can be typed, and what it does.
type Usage struct{ Typed, Does string }

// Line sets it out as one row of a list.
func (u Usage) Line() string { return fmt.Sprintf("  %-10s %s", u.Typed, u.Does) }
