package screen

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
)

// PlayLeak shows a leak until it is over. If the player leaves, the error is the
// console's, and the game is still open.
func PlayLeak(c *console.Console, game *play.Leak) error {
	p := &leakPage{game: game, view: game.View(), style: c.Style(), cursor: everyone}
	const howToStart = "Press Down to read a user's clues, and to aim at them. Then type an attack, such as: "
	p.notice = notice{howToStart + p.view.Level.Example, p.style.Bold}
	return run(c, p)
}

// everyone is the cursor's place when it is on no user.
const everyone = -1

type leakPage struct {
	game  *play.Leak
	view  play.LeakView
	style console.Style

	field  field
	notice notice
	cursor int   // the user whose clues are shown, and at whom an attack is aimed
	topRow int   // of the users, who may be scrolled
	sheet  sheet // shown in place of the users until the next key
}

// A sheet is a text that covers the screen.
type sheet int

const (
	noSheet sheet = iota
	helpSheet
	triedSheet
)

func (p *leakPage) isOver() bool { return p.game.Over() }

func (p *leakPage) press(key console.Key) error {
	const places = leak.Users + 1
	p.sheet = noSheet
	switch key {
	case console.Enter:
		return p.enter()
	case console.Down:
		p.cursor = (p.cursor+2)%places - 1
	case console.Up:
		p.cursor = (p.cursor+places)%places - 1
	case console.Tab:
		p.complete()
	default:
		p.field.edit(key)
	}
	return nil
}

// complete finishes the last word of the field, if it starts the name of a part.
func (p *leakPage) complete() {
	text := p.field.String()
	begun := text[strings.LastIndex(text, " ")+1:]
	for _, step := range play.AttackSteps() {
		i := slices.IndexFunc(step.Names(), func(name string) bool { return strings.HasPrefix(name, begun) })
		if i >= 0 && begun != "" {
			p.field.set(strings.TrimSuffix(text, begun) + step.Names()[i] + " ")
			return
		}
	}
}

// plan prices what is typed, aimed at the user under the cursor while their account holds.
func (p *leakPage) plan() (play.Plan, error) {
	target := ""
	if p.cursor != everyone && p.view.Accounts[p.cursor].Opening == nil {
		target = p.view.Accounts[p.cursor].FirstName
	}
	return p.game.Plan(p.field.String(), target)
}

// enter asks nothing, since the price is on the screen.
func (p *leakPage) enter() error {
	plan, err := p.plan()
	command := play.Parse(p.field.take())
	if command.Text == "" {
		return nil
	}
	if command.IsAttack() && err == nil {
		command.Text = plan.String()
	}
	reply, err := p.game.Do(command)
	p.view = p.game.View()
	switch {
	case prose.IsRefusal(err):
		p.notice = notice{err.Error(), p.style.Bad}
		return nil
	case reply.Verb == play.Guess:
		p.notice = notice{p.news(command.Text), p.style.Accent}
	case reply.Verb == play.Help:
		p.sheet = helpSheet
	case reply.Verb == play.List:
		p.sheet = triedSheet
	}
	return err
}

// news says what an attack came to.
func (p *leakPage) news(attack string) string {
	words := []string{p.view.FallLine()}
	for _, account := range p.view.Fallen {
		words = append(words, account.FirstName+": "+account.Opening.Password+" ")
	}
	if len(p.view.Fallen) == 0 {
		words = []string{attack + ": no hash matched."}
	}
	words = append(words, p.view.InboxLine())
	if p.view.IsHopeless {
		words = slices.Insert(words, 0, play.Hopeless, "Type quit for the ending.")
	}
	return strings.Join(words, " ")
}
