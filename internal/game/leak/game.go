package leak

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Game is a leak in progress, whose moves are saved.
type Game struct {
	*game.Match
	leak *Leak
	year int // in which the ending judges the passwords
}

func open(p *game.Player, match *game.Match) (game.Running, error) {
	file, err := game.Decode[File](match.Puzzle.Details)
	if err != nil {
		return nil, err
	}
	leak, err := newLeak(file)
	if err != nil {
		return nil, game.Damaged(err)
	}
	g := &Game{Match: match, leak: leak, year: p.Now().Year()}
	match.Rebuild = g.rebuild
	match.HasOneTry = match.DailyDate != ""
	return g, g.rebuild()
}

// rebuild takes what the attacks came to from the progress, so that none is hashed twice.
func (g *Game) rebuild() (err error) {
	g.leak.State, err = game.Decode[State](g.Progress.Details)
	return err
}

// IsAttack reports whether the leak takes a command for an attack, which may be a faulty one.
func IsAttack(c game.Command) bool {
	return c.Text != "" && (c.Verb == game.Guess || c.Verb == game.Note)
}

// A Plan is an attack before it is run.
type Plan struct {
	Attack
	Cost    Cost
	Samples []string
	Refusal string // why it cannot be run, or ""
	IsCheap bool   // beside the budget, so that nobody need be asked before it runs
}

// Plan reads what was typed as an attack, or returns a refusal. It spends nothing. An attack
// that names no user is aimed at target, which is a first name or "" for everyone.
func (g *Game) Plan(text, target string) (Plan, error) {
	attack, err := Parse(text)
	if err != nil {
		return Plan{}, prose.Refusef("%s", prose.Sentence(err))
	}
	attack.Target = cmp.Or(attack.Target, strings.ToLower(target))
	plan := Plan{Attack: attack, Cost: g.leak.Cost(attack), Samples: g.leak.Samples(attack)}
	const cheapShare = 50
	plan.IsCheap = plan.Cost.Total() <= g.leak.level.Budget/cheapShare
	if err := g.leak.Check(attack); err != nil {
		plan.Refusal = prose.Sentence(err)
	}
	return plan, nil
}

// Do takes anything but quit, list, help and hint for an attack.
func (g *Game) Do(command game.Command) (game.Verb, error) {
	switch command.Verb {
	case game.Quit:
		return game.VerbUnless(game.Quit, g.Quit())
	case game.List:
		return game.List, nil
	case game.Help, game.Hint:
		return game.Help, nil
	}
	return game.VerbUnless(game.Guess, g.attack(command.Text))
}

func (g *Game) attack(text string) error {
	return g.Move(func(next *accounts.Progress) error {
		plan, err := g.Plan(text, "")
		if err != nil {
			return prose.Refusef("%s That cost nothing.", err)
		}
		if plan.Refusal != "" {
			return prose.Refusef("%s It cost nothing.", plan.Refusal)
		}
		if err := g.leak.Run(plan.Attack); err != nil {
			return err
		}
		next.Guesses = append(next.Guesses, plan.String())
		g.score(next)
		if g.leak.Won() || g.leak.Left() == 0 {
			next.Outcome = game.WonOrLost(g.leak.Won())
		}
		next.Details, err = json.Marshal(g.leak.State)
		return err
	})
}

// Quit gives up, and keeps the accounts opened as the score. A game that could no longer
// be won is lost, not quit. It does nothing to a game that is over.
func (g *Game) Quit() error {
	return g.QuitWith(func(next *accounts.Progress) {
		if g.leak.IsHopeless() {
			next.Outcome = accounts.Lost
		}
		g.score(next)
	})
}

func (g *Game) score(next *accounts.Progress) {
	next.Score = new(g.leak.Opened())
	next.Spent = new(g.leak.Spent)
}
