package play

import (
	"errors"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// leakLevel is the level under which every leak is saved.
const leakLevel = "standard"

// A Leak is a game of the leak in progress.
type Leak struct {
	result
	engine   *Engine
	game     *leak.Leak
	saveMode SaveMode
	outcome  accounts.Outcome // empty until it is over
	ending   *LeakEnding      // nil until it is asked for
}

// StartLeak makes up a new one.
func (u *User) StartLeak() (*Leak, error) {
	mode := u.SaveMode(BoardOptions{})
	result, err := u.newResult(LeakGame, leakLevel, mode)
	if err != nil {
		return nil, err
	}
	return &Leak{result: result, engine: u.Engine, game: leak.New(u.random), saveMode: mode}, nil
}

// Over reports whether the game was won, lost or quit.
func (l *Leak) Over() bool { return l.outcome != "" }

// Guesses returns the moves that were made, which a result saves as its guesses.
func (l *Leak) Guesses() int { return len(l.game.Moves()) }

// A Plan is an attack before it is run.
type Plan struct {
	leak.Attack
	Cost    leak.Cost
	Samples []string
	Refusal string // why it cannot be run, or ""
}

// Plan reads what was typed as an attack, or returns a refusal. It spends nothing.
func (l *Leak) Plan(text string) (Plan, error) {
	attack, err := leak.Parse(text)
	if err != nil {
		return Plan{}, prose.Refusef("%s That cost nothing.", prose.Sentence(err))
	}
	plan := Plan{Attack: attack, Cost: l.game.Cost(attack), Samples: l.game.Samples(attack)}
	err = l.game.Check(attack)
	if errors.Is(err, leak.ErrRepeated) {
		plan.Refusal = "You have tried that already, so it would open nothing new."
	} else if err != nil {
		plan.Refusal = "That is too many: you have " + guesses(l.game.Left()) + " left."
	}
	return plan, nil
}

// Do takes anything but Quit, List, Help and Hint for an attack.
func (l *Leak) Do(command Command) (Reply, error) {
	switch command.Verb {
	case Quit:
		return replyWith(Quit, l.Quit())
	case List:
		return Reply{Verb: List}, nil
	case Help, Hint:
		return Reply{Verb: Help}, nil
	}
	return replyWith(Guess, l.attack(command.Text))
}

func (l *Leak) attack(text string) error {
	if l.Over() {
		return errOver
	}
	plan, err := l.Plan(text)
	if err != nil {
		return err
	}
	if plan.Refusal != "" {
		return prose.Refusef("%s It cost nothing.", plan.Refusal)
	}
	if err := l.game.Run(plan.Attack); err != nil {
		return err
	}
	if l.game.Won() || l.game.Spent() {
		l.end(outcome(l.game.Won()))
	}
	return nil
}

// Quit gives up, and keeps the accounts opened as the score. It does nothing to a game that is over.
func (l *Leak) Quit() error {
	if !l.Over() {
		l.end(accounts.Quit)
	}
	return nil
}

func (l *Leak) end(outcome accounts.Outcome) {
	l.outcome = outcome
	l.finish(accounts.Ending{Outcome: outcome, Guesses: l.Guesses(), Score: new(l.game.Opened())})
}
