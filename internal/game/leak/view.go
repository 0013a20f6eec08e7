package leak

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
)

// The sentences that the plain lines share with the boards.
const (
	WhatAHashIs = "A site keeps only a hash of your password: a fingerprint that nobody can turn back. " +
		"So a thief guesses, hashes each guess, and looks for a match."
	LowerCase   = "Words are in lower case, unless a clue shows otherwise."
	FalseTrails = "Not every clue is true."
	Hopeless    = "Too few guesses are left to open them all."
)

func guesses(n int) string   { return english.Plural(n, "guess", "guesses") }
func thousands(n int) string { return humanize.Comma(int64(n)) }

// Labels implements [game.Running].
func (g *Game) Labels() game.Labels {
	labels := game.Labels{
		Heading:    title,
		Subheading: g.Level,
		Move:       "Attack",
		QuitCost:   "The game ends with the accounts that you have opened, and you see the answers.",
	}
	if g.DailyDate == "" {
		return labels
	}
	labels.Heading = dailyTitle
	labels.Subheading = g.DailyDate + ", par " + thousands(g.Puzzle.Par)
	labels.QuitCost = "This is your one try at today's leak. " + labels.QuitCost
	labels.Opening = game.Text{game.Strong.Say(labels.Heading + " " + labels.Subheading + ".")}
	if g.Over() {
		labels.Opening = append(labels.Opening, game.Say("You have had your try for today."))
	}
	return labels
}

// A View is the visible part of a leak, from which its board is drawn. It holds no unopened password.
type View struct {
	Site         string
	Level        Level
	Accounts     []Account
	Moves        []string
	Fallen       []Account // to the last move
	Left, Opened int
	IsHopeless   bool
}

// View returns the game as it stands.
func (g *Game) View() View {
	view := View{
		Site:       g.leak.file.Site,
		Level:      g.leak.level,
		Accounts:   g.leak.Accounts(),
		Moves:      g.Progress.Guesses,
		Left:       g.leak.Left(),
		Opened:     g.leak.Opened(),
		IsHopeless: g.leak.IsHopeless(),
	}
	for _, account := range view.Accounts {
		if account.Opening != nil && account.Opening.Move == len(view.Moves) {
			view.Fallen = append(view.Fallen, account)
		}
	}
	return view
}

// StoryLine opens a game.
func (v View) StoryLine() string {
	return v.Site + " has been robbed! It and its ten users are made up. " +
		"Eight passwords can be cracked, and chance made the other two."
}

// StateLine says how far the player has come.
func (v View) StateLine() string {
	return fmt.Sprintf("Opened: %d of %d. You have %s left.", v.Opened, Breakable, guesses(v.Left))
}

// FallLine says what the last move came to.
func (v View) FallLine() string {
	if len(v.Fallen) == 0 {
		return "No hash matched."
	}
	return english.Plural(len(v.Fallen), "account falls!", "accounts fall!")
}

// InboxLine tells of a message that the last move has brought to light. It is empty if there is none.
func (v View) InboxLine() string {
	for _, sender := range v.Accounts {
		for _, clue := range sender.Clues {
			isNew := slices.ContainsFunc(v.Fallen, func(a Account) bool { return a.FirstName == clue.Inbox })
			if isNew && sender.Opening == nil {
				return fmt.Sprintf("%s has a message from %s.", clue.Inbox, sender.FirstName)
			}
		}
	}
	return ""
}

// TriedLine lists the moves so far. It is empty before the first.
func (v View) TriedLine() string {
	if len(v.Moves) == 0 {
		return ""
	}
	return "Tried: " + strings.Join(v.Moves, ", ")
}

// ProfileLine gives what a user made public, less their name.
func (p Profile) ProfileLine() string {
	return fmt.Sprintf("Pet: %s. Born %d. Likes %s.", p.Pet, p.Born, p.Likes)
}

// HashLine gives the start of what the site kept.
func (a Account) HashLine() string {
	if a.Salt == "" {
		return "hash " + a.Hash
	}
	return "hash " + a.Hash + ", salt " + a.Salt
}

// After says how many guesses an account took.
func (o *Opening) After() string { return "after " + guesses(o.Guesses) }

// CostLine gives the cost as the product that it is.
func (p Plan) CostLine() string {
	factor := func(n int, noun string) string { return english.Plural(n, noun, noun+"s") }
	factors := []string{factor(p.Cost.Words, p.Source.row().noun)}
	if p.Change != NoChange {
		factors = append(factors, factor(p.Cost.Spellings, "spelling"))
	}
	if p.Ending != NoEnding {
		factors = append(factors, factor(p.Cost.Endings, p.Ending.row().noun))
	}
	if p.Cost.Salts > 1 {
		factors = append(factors, factor(p.Cost.Salts, "salt"))
	}
	return strings.Join(factors, " × ") + " = " + guesses(p.Cost.Total())
}

// AimLine says at whom the attack is aimed.
func (p Plan) AimLine() string { return "At " + cmp.Or(prose.Capitalize(p.Target), "everyone") }

// SampleLine says at whom the attack is aimed, and what its guesses look like.
func (p Plan) SampleLine() string { return p.AimLine() + ", such as: " + strings.Join(p.Samples, "  ") }
