package dialog

import (
	"cmp"
	"slices"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/accounts"
)

// Games plays the games with one person.
type Games struct {
	Console *console.Console
	User    *play.User
	// GuestNote tells a guest that nothing is saved, and how to sign in.
	GuestNote string
	// InMenu says that the player came from a menu, to which an ending can lead back.
	InMenu bool
	// SignIn, if set, lets a guest keep a daily puzzle's result. It signs in to a new account, or to one that exists.
	SignIn func(isNew bool) (*accounts.Session, error)
}

func (g Games) printer() report.Printer { return report.Printer{Console: g.Console} }

// A series is the games that a player plays one after another from one entry.
type series struct {
	Games
	entry        game.Entry
	choice       string // of the next game
	asksEachGame bool
	hasBegun     bool
}

// Play plays the games of an entry for as long as the player likes. Without a choice, it asks the entry's question.
func (g Games) Play(entry game.Entry, choice string) error {
	s := &series{Games: g, entry: entry, choice: choice}
	for {
		running, err := s.start()
		if err != nil {
			return err
		}
		ending, err := g.playToEnd(running)
		if err != nil {
			return err
		}
		if err := g.offerAccount(running); err != nil {
			return err
		}
		next, err := s.askNext(running, ending)
		if next == nil || err != nil {
			return err
		}
		s.choice = cmp.Or(next.Choice, s.choice)
	}
}

func (s *series) start() (game.Running, error) {
	if s.entry.Ask != nil && (s.choice == "" || s.asksEachGame) {
		if err := s.ask(); err != nil {
			return nil, err
		}
	}
	if session := s.User.Player.Session; session != nil {
		_ = session.Touch() // a game keeps a player signed in, but practice must work on a full disk too
	}
	running, err := s.entry.Start(s.User.Player, s.choice)
	if err != nil {
		return nil, err
	}
	s.introduce(running.Labels().Opening, running.AsMatch().SaveMode)
	return running, nil
}

func (s *series) ask() error {
	question, err := s.entry.Ask(s.User.Player)
	if err != nil {
		return err
	}
	s.asksEachGame = question.IsAskedEachGame
	if s.asksEachGame {
		s.introduce(nil, s.User.Player.SaveMode(s.entry.IsPractice))
		question.Current = s.choice
	}
	s.choice, err = s.answer(question)
	return err
}

// introduce says a game's opening. The first time, it adds the welcome and why the games are not saved.
func (s *series) introduce(opening game.Text, mode game.SaveMode) {
	if !s.hasBegun && s.entry.Welcome != "" {
		s.printer().Text(game.Strong.Say(s.entry.Welcome))
	}
	s.printer().Text(opening...)
	switch {
	case s.hasBegun:
	case mode == game.Practice:
		s.Console.Notef("%s", mode.Note())
	case mode == game.Guest:
		s.Console.Notef("%s", s.GuestNote)
	}
	s.hasBegun = true
}

// answer returns the name of one of the choices. It does not ask if there is only one.
func (g Games) answer(question game.Question) (string, error) {
	choices := question.Choices
	switch len(choices) {
	case 0: // only challenges come and go
		return "", accounts.ErrChallengeClosed
	case 1:
		return choices[0].Name, nil
	}
	labels := slicex.Map(choices, game.Choice.Line)
	current := slices.IndexFunc(choices, func(choice game.Choice) bool { return choice.Name == question.Current })
	i, err := g.Console.Choose(question.Prompt, labels, max(current, 0))
	return choices[i].Name, mayLeave(err)
}

// askNext returns the game that the player wants after an ending, or nil.
func (s *series) askNext(running game.Running, ending game.Ending) (*game.Step, error) {
	c := s.Console
	switch {
	case ending.Farewell != "":
		s.printer().Text(game.Blank, game.Say(ending.Farewell))
		return nil, nil
	case ending.Again == nil, s.InMenu && s.entry.PlaysOnce:
		return nil, nil
	case s.InMenu && ending.Advice != nil, c.Interactive() && ending.Harder != nil:
		return s.chooseNext(ending)
	}
	if harder := ending.Harder; harder != nil {
		c.Sayf("%s Play it with `breaker play %s --level %s`.", harder.About, running.AsMatch().Game, harder.Choice)
	}
	c.Printf("")
	wanted, err := c.Confirm(ending.Again.Label)
	if !wanted {
		return nil, mayLeave(err)
	}
	return ending.Again, nil
}

// chooseNext offers every way on from an ending. The next level, if there is one, comes first.
func (s *series) chooseNext(ending game.Ending) (*game.Step, error) {
	labels := []string{play.MakePassword.Label, ending.Again.Label}
	if ending.Harder != nil {
		s.Console.Sayf("%s", ending.Harder.About)
		labels = slices.Insert(labels, 0, ending.Harder.Label)
	}
	label, err := s.askNextStep(labels...)
	switch {
	case err != nil || label == "":
		return nil, err
	case label == play.MakePassword.Label:
		return nil, s.makePassword()
	case label == ending.Again.Label:
		return ending.Again, nil
	}
	return ending.Harder, nil
}
