package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// LeakLevels returns the levels of the leak. The first is the default.
func LeakLevels() (levels []Choice) {
	for _, level := range leak.Levels() {
		levels = append(levels, Choice{level.Name, level.About})
	}
	return levels
}

// LeakLevel returns the level of that name, or for "" the default.
func LeakLevel(name string) (level leak.Level, found bool) {
	return leak.FindLevel(cmp.Or(name, leak.Levels()[0].Name))
}

// IsAttack reports whether the leak takes the command for an attack, which may be a faulty one.
func (c Command) IsAttack() bool { return c.Text != "" && (c.Verb == Guess || c.Verb == Note) }

// A Leak is a game of the leak in progress.
type Leak struct {
	keeper
	engine   *Engine
	saveMode SaveMode
	file     leak.File
	game     *leak.Leak
	ending   *LeakEnding // nil until it is asked for
}

// StartLeak makes up a new one at a level, or for "" at the default.
func (u *User) StartLeak(levelName string) (*Leak, error) {
	level, isKnown := LeakLevel(levelName)
	if !isKnown {
		return nil, prose.Refusef("The leak has no such level.")
	}
	details, err := json.Marshal(leak.MakeUp(level, u.random))
	if err != nil {
		return nil, err
	}
	k := u.newKeeper(LeakGame, level.Name, accounts.Puzzle{Details: details})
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
	IsCheap bool   // beside the budget, so that nobody need be asked before it runs
}

// Plan reads what was typed as an attack, or returns a refusal. It spends nothing. An attack
// that names no user is aimed at target, which is a first name or "" for everyone.
func (l *Leak) Plan(text, target string) (Plan, error) {
	attack, err := leak.Parse(text)
	if err != nil {
		return Plan{}, prose.Refusef("%s", prose.Sentence(err))
	}
	attack.Target = cmp.Or(attack.Target, strings.ToLower(target))
	plan := Plan{Attack: attack, Cost: l.game.Cost(attack), Samples: l.game.Samples(attack)}
	const cheapShare = 50
	plan.IsCheap = plan.Cost.Total() <= l.game.Level().Budget/cheapShare
	err = l.game.Check(attack)
	if errors.Is(err, leak.ErrTooCostly) {
		plan.Refusal = "That is too many: you have " + guesses(l.game.Left()) + " left."
	} else if err != nil {
		plan.Refusal = prose.Sentence(err)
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
		plan, err := l.Plan(text, "")
		if err != nil {
			return prose.Refusef("%s That cost nothing.", err)
		}
		if plan.Refusal != "" {
			return prose.Refusef("%s It cost nothing.", plan.Refusal)
		}
		if err := l.game.Run(plan.Attack); err != nil {
			return err
		}
		next.Guesses = append(next.Guesses, plan.String())
		l.score(next)
		if l.game.Won() || l.game.Left() == 0 {
			next.Outcome = outcome(l.game.Won())
		}
		next.Details, err = json.Marshal(l.game.State())
		return err
	})
}

// Quit gives up, and keeps the accounts opened as the score. A game that could no longer
// be won is lost, not quit. It does nothing to a game that is over.
func (l *Leak) Quit() error {
	return l.quit(func(next *accounts.Progress) {
		if l.game.IsHopeless() {
			next.Outcome = accounts.Lost
		}
		l.score(next)
	})
}

func (l *Leak) score(next *accounts.Progress) {
	next.Score = new(l.game.Opened())
	next.Spent = new(l.game.Spent())
}

// A LeakBoard ranks the players at one level of the leak.
type LeakBoard struct {
	Level string
	Bests []accounts.Best
}

// Title says what the board ranks.
func (b LeakBoard) Title() string { return "The leak, " + b.Level }

// LeakBoards returns one for each level that someone has played. Results from before
// there were levels are on none of them.
func LeakBoards(session *accounts.Session) (boards []LeakBoard, err error) {
	for _, level := range leak.Levels() {
		bests, err := session.Bests(LeakGame, level.Name)
		if err != nil {
			return nil, err
		}
		if len(bests) > 0 {
			boards = append(boards, LeakBoard{level.Name, bests})
		}
	}
	return boards, nil
}
