package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/prose"
)

// What both front ends say of the leak.
const (
	WhatAHashIs = "A site keeps only a hash of your password: a fingerprint that nobody can turn back. " +
		"So a thief guesses, hashes each guess, and looks for a match."
	LeakTip  = "Each hint is spelt the way its password is, but not every clue is true."
	Hopeless = "Too few guesses are left to open them all."
)

// A LeakView is all that a player may know of a leak.
type LeakView struct {
	Site         string
	Level        leak.Level
	SaveMode     SaveMode
	Accounts     []leak.Account
	Moves        []leak.Attack
	Fallen       []leak.Account // to the last move
	Left, Opened int
	IsHopeless   bool
	Ending       *LeakEnding // nil until the game is over
}

// View holds an unopened password only once the game is over.
func (l *Leak) View() LeakView {
	view := LeakView{
		Site:       l.game.Site(),
		Level:      l.game.Level(),
		SaveMode:   l.saveMode,
		Accounts:   l.game.Accounts(),
		Moves:      l.game.Moves(),
		Left:       l.game.Left(),
		Opened:     l.game.Opened(),
		IsHopeless: l.game.IsHopeless(),
	}
	for _, account := range view.Accounts {
		if account.Opening != nil && account.Opening.Move == len(view.Moves) {
			view.Fallen = append(view.Fallen, account)
		}
	}
	if l.Over() {
		if l.ending == nil {
			l.ending = l.reveal()
		}
		view.Ending = l.ending
	}
	return view
}

// StoryLine opens a game.
func (v LeakView) StoryLine() string {
	return v.Site + " has been robbed! The site and its people are made up."
}

// StateLine says how far the player has come.
func (v LeakView) StateLine() string {
	return fmt.Sprintf("Opened: %d of %d. You have %s left.", v.Opened, leak.Breakable, guesses(v.Left))
}

// FallLine says what the last move came to.
func (v LeakView) FallLine() string {
	if len(v.Fallen) == 0 {
		return "No hash matched."
	}
	return english.Plural(len(v.Fallen), "account falls!", "accounts fall!")
}

// InboxLine tells of a message that the last move has brought to light. It is empty if there is none.
func (v LeakView) InboxLine() string {
	for _, sender := range v.Accounts {
		for _, clue := range sender.Clues {
			isNew := slices.ContainsFunc(v.Fallen, func(a leak.Account) bool { return a.FirstName == clue.Inbox })
			if isNew && sender.Opening == nil {
				return fmt.Sprintf("%s has a message from %s.", clue.Inbox, sender.FirstName)
			}
		}
	}
	return ""
}

// TriedLine lists the moves so far. It is empty before the first.
func (v LeakView) TriedLine() string {
	var tried []string
	for _, attack := range v.Moves {
		tried = append(tried, attack.String())
	}
	if len(tried) == 0 {
		return ""
	}
	return "Tried: " + strings.Join(tried, ", ")
}

// ProfileLine gives what a user made public, less their name.
func ProfileLine(a leak.Account) string {
	return fmt.Sprintf("Pet: %s. Born %d. Likes %s.", a.Pet, a.Born, a.Likes)
}

// OpenedAt says how many guesses an account took.
func OpenedAt(o *leak.Opening) string { return "after " + guesses(o.Guesses) }

// CostLine gives the cost as the product that it is.
func (p Plan) CostLine() string {
	factor := func(n int, noun string) string {
		return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, noun+"s")
	}
	factors := []string{factor(p.Cost.Words, p.Source.Noun())}
	if p.Change != leak.NoChange {
		factors = append(factors, factor(p.Cost.Spellings, "spelling"))
	}
	if p.Ending != leak.NoEnding {
		factors = append(factors, factor(p.Cost.Endings, p.Ending.Noun()))
	}
	if p.Cost.Salts > 1 {
		factors = append(factors, factor(p.Cost.Salts, "salt"))
	}
	return strings.Join(factors, " × ") + " = " + guesses(p.Cost.Total())
}

// SampleLine says at whom the attack is aimed, and what its guesses look like.
func (p Plan) SampleLine() string {
	aim := "everyone"
	if p.Target != "" {
		aim = prose.Capitalize(p.Target)
	}
	return fmt.Sprintf("At %s, such as: %s", aim, strings.Join(p.Samples, "  "))
}

// An AttackStep is one of the three choices that make up an attack.
type AttackStep struct {
	Title   string
	Choices []Usage
}

// Names returns what can be typed for the step.
func (s AttackStep) Names() (names []string) {
	for _, choice := range s.Choices {
		names = append(names, choice.Typed)
	}
	return names
}

// AttackSteps explains the parts of an attack.
func AttackSteps() []AttackStep {
	return []AttackStep{
		{"Try", usagesOf(leak.Sources())}, {"Change", usagesOf(leak.Changes())}, {"Ending", usagesOf(leak.Endings())},
	}
}

func usagesOf[Name ~string](parts []leak.Part[Name]) (usages []Usage) {
	for _, part := range parts {
		usages = append(usages, Usage{string(part.Name), part.Does})
	}
	return usages
}

// LeakExamples shows what can be typed in the leak, beside the parts of an attack.
func LeakExamples() []Usage {
	return []Usage{
		{"words capital year", "a change and an ending, if you like"},
		{"profiles year @eli", "aimed at one user"},
		{"guess Rex digits", "from a word of your own"},
		{"Rex2019", "one guess"},
	}
}
