package play

import (
	"encoding/json"
	"errors"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// leakLevel is the level under which every leak is saved.
const leakLevel = "standard"

// A Leak is a game of the leak in progress.
type Leak struct {
	keeper
	engine   *Engine
	saveMode SaveMode
	file     leak.File
	game     *leak.Leak
	ending   *LeakEnding // nil until it is asked for
}

// StartLeak makes up a new one.
func (u *User) StartLeak() (*Leak, error) {
	details, err := json.Marshal(leak.MakeUp(u.random))
	if err != nil {
		return nil, err
	}
	k := u.newKeeper(LeakGame, leakLevel, accounts.Puzzle{Details: details})
	if err := u.keep(&k); err != nil {
		return nil, err
	}
	return u.newLeak(k, u.SaveMode(BoardOptions{}))
}

func (e *Engine) newLeak(k keeper, mode SaveMode) (*Leak, error) {
	l := &Leak{keeper: k, engine: e, saveMode: mode}
	l.replay = l.restore
	if err := json.Unmarshal(k.Puzzle.Details, &l.file); err != nil {
		return nil, damaged(err)
	}
	return l, l.replay()
}

// restore takes what the attacks came to from the progress, so that none is hashed twice.
func (l *Leak) restore() (err error) {
	var state leak.State
	if l.Progress.Details != nil {
		if err := json.Unmarshal(l.Progress.Details, &state); err != nil {
			return damaged(err)
		}
	}
	if l.game, err = leak.Open(l.file, state); err != nil {
		return damaged(err)
	}
	return nil
}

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
	return l.move(func(next *accounts.Progress) error {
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
		next.Guesses = append(next.Guesses, plan.String())
		next.Score = new(l.game.Opened())
		if l.game.Won() || l.game.Spent() {
			next.Outcome = outcome(l.game.Won())
		}
		next.Details, err = json.Marshal(l.game.State())
		return err
	})
}

// Quit gives up, and keeps the accounts opened as the score. It does nothing to a game that is over.
func (l *Leak) Quit() error { return l.quit(func() *int { return new(l.game.Opened()) }) }
