package number

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
	"github.com/breaker/breaker/pkg/numguess"
)

// A puzzle is a number game as it was set. Its JSON form is part of the store's format.
type puzzle struct {
	config.Level
	StartScore int `json:"start_score"`
	Secret     int `json:"secret"`
}

// A running is a number game in progress.
type running struct {
	*game.Match
	puzzle puzzle
	rules  *numguess.Game
	misses []miss
}

// A miss is a wrong number, with what the player is told of it.
type miss struct {
	guess           int
	direction, left string
}

func open(_ *game.Player, match *game.Match) (game.Running, error) {
	set, err := game.Decode[puzzle](match.Puzzle.Details)
	if err != nil {
		return nil, err
	}
	r := &running{Match: match, puzzle: set}
	match.Rebuild = r.rebuild
	return r, r.rebuild()
}

func (r *running) rebuild() (err error) {
	if r.rules, err = numguess.NewGame(r.puzzle.Rules(), r.puzzle.StartScore, r.puzzle.Secret); err != nil {
		return err
	}
	r.misses = nil
	for _, text := range r.Progress.Guesses {
		if err := r.guess(text); err != nil {
			return game.Damaged(err)
		}
	}
	if r.Progress.Outcome == accounts.Quit {
		r.rules.Quit()
	}
	return nil
}

// Do takes anything but quit for a number.
func (r *running) Do(command game.Command) (game.Verb, error) {
	if command.Verb == game.Quit {
		return game.VerbUnless(game.Quit, r.Quit())
	}
	return game.VerbUnless(game.Guess, r.Move(func(next *accounts.Progress) error {
		if err := r.guess(command.Text); err != nil {
			return err
		}
		next.Guesses = append(next.Guesses, command.Text)
		next.Score = new(r.rules.Score())
		if r.rules.Over() {
			next.Outcome = game.WonOrLost(r.rules.Won())
		}
		return nil
	}))
}

// guess plays what was typed by the rules, and saves nothing.
func (r *running) guess(text string) error {
	outOfRange := prose.Refusef("Type a whole number from %d to %d. That cost nothing.", r.puzzle.Min, r.puzzle.Max)
	guess, err := strconv.Atoi(text)
	if err != nil {
		return outOfRange
	}
	verdict, err := r.rules.Guess(guess)
	if errors.Is(err, numguess.ErrRepeated) {
		return prose.Refusef("You have already tried %d. That cost nothing.", guess)
	}
	if err != nil {
		return outOfRange
	}
	left := fmt.Sprintf(" %s left, score %d.", trials(r.rules.TrialsLeft()), r.rules.Score())
	switch verdict {
	case numguess.TooLow:
		r.misses = append(r.misses, miss{guess, "Too low.", left})
	case numguess.TooHigh:
		r.misses = append(r.misses, miss{guess, "Too high.", left})
	}
	return nil
}

// Quit counts the trials that are left as misses.
func (r *running) Quit() error {
	return r.QuitWith(func(next *accounts.Progress) {
		r.rules.Quit()
		next.Score = new(r.rules.Score())
	})
}

func (r *running) Labels() game.Labels {
	return game.Labels{
		Heading:     title,
		Subheading:  r.Level,
		Move:        "Guess",
		QuitCost:    "The trials that are left will count as misses.",
		Limit:       r.puzzle.Trials,
		TakesDigits: r.puzzle.Min >= 0,
	}
}

func (r *running) Intro(display game.Display) game.Text {
	p := r.puzzle
	task := fmt.Sprintf("I am thinking of a number from %d to %d. You have %s.", p.Min, p.Max, trials(p.Trials))
	points := english.Plural(p.StartScore, "point", "points")
	stake := fmt.Sprintf("You start with %s and each miss costs %d.", points, p.Penalty)
	if display.Medium == game.Page {
		return game.Text{game.Say(task).As(game.Lead), game.Say(stake).As(game.Footnote)}
	}
	heading := game.Strong.Say(title).Then(game.Plain, " ("+r.Level+")")
	return game.Text{game.Blank, heading, game.Say(task), game.Say(stake + " Type quit to give up."), game.Blank}
}

func (r *running) Reply(verb game.Verb, _ game.Display) (text game.Text) {
	switch {
	case verb == game.Guess && !r.Won():
		last := r.misses[len(r.misses)-1]
		return game.Text{game.Accent.Say(last.direction).Then(game.Plain, last.left)}
	case verb == game.List:
		for _, m := range r.misses {
			guess := game.Typed.Say(strconv.Itoa(m.guess))
			text = append(text, guess.Then(game.Strong, " "+m.direction).Then(game.Quiet, m.left))
		}
	}
	return text
}

func (r *running) Ending(game.Display) game.Ending {
	var summary game.Text
	if r.Won() {
		summary = append(summary, game.Good.Say(game.Correct).As(game.Cheer))
	}
	if r.Lost() {
		summary = append(summary, game.Say("No trials are left, so this game is lost.").As(game.Lead))
	}
	summary = append(summary,
		game.Say(fmt.Sprintf("The number was %d.", r.puzzle.Secret)).As(game.Headline),
		game.Strong.Say(fmt.Sprint("Score: ", r.rules.Score())).As(game.Lead))
	again := &game.Step{Label: game.PlayAgain, Entry: PlayEntry}
	return game.Ending{Summary: append(summary, r.Praise()...), Again: again}
}
