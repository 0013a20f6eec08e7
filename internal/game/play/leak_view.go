package play

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/pkg/accounts"
)

// What both front ends say of the leak.
const (
	WhatAHashIs = "A site keeps only a hash of your password: a fingerprint that nobody can turn back. " +
		"So a thief guesses, hashes each guess, and looks for a match."
	LeakTip = "Each hint is spelt the way its password is. Try what is cheap first."
)

// A LeakView is all that a player may know of a leak.
type LeakView struct {
	Site         string
	SaveMode     SaveMode
	Accounts     []leak.Account
	Moves        []leak.Attack
	Fallen       []leak.Account // to the last move
	Left, Opened int
	Ending       *LeakEnding // nil until the game is over
}

// A LeakEnding reveals the rest.
type LeakEnding struct {
	Won, Lost    bool // neither, if it was quit
	PersonalBest bool
	Answers      []Answer
	Lessons      []string
}

// An Answer says what an account's password was, and what it takes to open it.
type Answer struct {
	leak.Solution
	Takes string // the guesses of the cheapest attack, or a time
}

// View holds an unopened password only once the game is over.
func (l *Leak) View() LeakView {
	view := LeakView{
		Site:     l.game.Site(),
		SaveMode: l.saveMode,
		Accounts: l.game.Accounts(),
		Moves:    l.game.Moves(),
		Left:     l.game.Left(),
		Opened:   l.game.Opened(),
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
		l.ending.PersonalBest = l.Progress.PersonalBest
		view.Ending = l.ending
	}
	return view
}

func (l *Leak) reveal() *LeakEnding {
	ending := &LeakEnding{Won: l.Progress.Outcome == accounts.Won, Lost: l.Progress.Outcome == accounts.Lost}
	var pair string
	for _, s := range l.game.Reveal() {
		answer := Answer{Solution: s}
		if s.ByChance {
			answer.Takes = l.engine.judge(s.Password).TimeForThief()
		} else {
			answer.Takes = humanize.Comma(int64(l.game.Cost(s.Cheapest).Total()))
		}
		if s.SharedWith != "" {
			pair = s.SharedWith + " and " + s.Name()
		}
		ending.Answers = append(ending.Answers, answer)
	}
	ending.Lessons = []string{
		"A thief makes your million guesses in a blink. Pets, years, capitals and swaps are habits, " +
			"so they fall. Length and chance hold.",
		pair + " had one password, so one guess opens both. Yours, used twice, would fall twice.",
		"Good sites add a salt, a random extra for each user, so equal passwords get different hashes " +
			"and each needs its own attack. A slow hash makes every guess take longer. " +
			"Neither saves a common password.",
	}
	return ending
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

// ScoreLine is for a game that is over.
func (v LeakView) ScoreLine() string {
	how := "You opened"
	if v.Ending.Lost {
		how = "Your guesses have run out. You opened"
	}
	return fmt.Sprintf("%s %d of the %d that can be opened. Score: %d", how, v.Opened, leak.Breakable, v.Opened)
}

// OpenedAt says how many guesses an account took.
func OpenedAt(o *leak.Opening) string { return "after " + guesses(o.Guesses) }

// CostLine gives the cost as the product that it is.
func (p Plan) CostLine() string {
	if p.Guess != "" {
		return "One guess of your own."
	}
	factors := []string{humanize.Comma(int64(p.Cost.Words)) + " " + sourceNouns[p.Source]}
	if p.Change != leak.NoChange {
		factors = append(factors, fmt.Sprint(p.Cost.Spellings, " spellings"))
	}
	if p.Ending != leak.NoEnding {
		factors = append(factors, fmt.Sprint(p.Cost.Endings, " ", endingNouns[p.Ending]))
	}
	return strings.Join(factors, " × ") + " = " + guesses(p.Cost.Total())
}

// SampleLine is empty for a single guess.
func (p Plan) SampleLine() string {
	if len(p.Samples) == 0 {
		return ""
	}
	return "Such as: " + strings.Join(p.Samples, "  ")
}

var (
	sourceNouns = map[leak.Source]string{
		leak.Common:   "common passwords",
		leak.Words:    "dictionary words",
		leak.Profiles: "profile words",
		leak.Short:    "short strings",
	}
	endingNouns = map[leak.Ending]string{leak.Digits: "numbers", leak.Year: "years", leak.Symbol: "symbols"}
)

// LeakUsages lists what can be typed in the leak.
func LeakUsages() []Usage {
	return append(AttackUsages(),
		Usage{"PASSWORD", "make one guess of your own"},
		Usage{string(List), "show the users again"},
		Usage{string(Quit), "give up, and see the answers"})
}

// AttackUsages explains the parts of an attack.
func AttackUsages() []Usage {
	return []Usage{
		{string(leak.Common), "try the passwords that people use most"},
		{string(leak.Words), "try a small dictionary"},
		{string(leak.Profiles), "try the users' names, pets and likings"},
		{string(leak.Short), fmt.Sprintf("try every string of up to %d letters or digits", leak.ShortLength)},
		{string(leak.Capital), "each also with a capital: Kitten"},
		{string(leak.Recipe), "each also with a capital and swaps: Ki++@n"},
		{string(leak.Digits), "add 0 to 99"},
		{string(leak.Year), "add a year"},
		{string(leak.Symbol), "add a symbol, such as !"},
	}
}
