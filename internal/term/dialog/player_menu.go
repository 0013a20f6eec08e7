package dialog

import (
	"slices"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// playerEntries returns the menu of a player, or of a guest if session is nil.
func (m Menu) playerEntries(session *accounts.Session, exits []entry) func() (menuState, error) {
	g := Games{
		Console:   m.Console,
		User:      m.Engine.NewUser(session),
		GuestNote: game.Guest.Note() + " Choose Back, then Sign in, to keep your scores.",
		InMenu:    true,
	}
	var challenges play.ChallengeWatch
	return func() (menuState, error) {
		if session != nil {
			news, err := challenges.News(session)
			if err != nil {
				return menuState{}, err
			}
			for _, sentence := range news {
				m.Console.Notef("%s", sentence)
			}
		}
		menu, err := g.User.Menu()
		return m.arrange(g, menu, exits), err
	}
}

// arrange puts the basic entries first, then the exits, and then the others in their sections.
func (m Menu) arrange(g Games, menu []play.Section, exits []entry) menuState {
	arranged := menuState{headings: console.Headings{}}
	add := func(offered game.Entry) {
		if offered.ScriptAlias != "" {
			arranged.unlisted = append(arranged.unlisted, entry{offered.ScriptAlias, m.actionOf(g, offered)})
			if !m.Console.Interactive() {
				offered.Ask = nil
			}
		}
		arranged.entries = append(arranged.entries, entry{menuLabel(offered), m.actionOf(g, offered)})
	}
	all := play.Flatten(menu...)
	for _, id := range play.FirstEntries() {
		if i := slices.IndexFunc(all, func(offered game.Entry) bool { return offered.ID == id }); i >= 0 {
			add(all[i])
			arranged.initial = menuLabel(all[i])
		}
	}
	arranged.entries = append(arranged.entries, exits...)
	for _, section := range menu {
		arranged.headings[len(arranged.entries)] = section.Title
		for _, offered := range play.Flatten(section) {
			if !slices.Contains(play.FirstEntries(), offered.ID) {
				add(offered)
			}
		}
	}
	return arranged
}

func (m Menu) actionOf(g Games, offered game.Entry) func() error {
	return func() error { return m.carryOut(g, offered) }
}

// carryOut runs the dialogue of an entry of the player's menu.
func (m Menu) carryOut(g Games, offered game.Entry) error {
	switch {
	case offered.Set != nil:
		return g.set(offered)
	case offered.Scores != nil:
		return ShowScores(g.printer(), g.User, offered.Scores)
	case offered.ID == play.ShowStatistics.ID:
		if err := ShowStats(g.printer(), g.User); err != nil {
			return err
		}
		return mayLeave(m.Console.PauseIfFull())
	case offered.ID == play.ShowLeaders.ID:
		return g.chooseLeaderboard()
	case offered.ID == play.ChangePassword.ID:
		return m.ChangePassword(g.User.Player.Session.Name(), g.User.Player.Session.Token())
	case offered.ID == play.CheckPassword.ID:
		return g.checkPassword()
	case offered.ID == play.MakePassword.ID:
		return g.makePassword()
	}
	return g.Play(offered, "")
}

// set asks for a setting, and keeps it.
func (g Games) set(setting game.Entry) error {
	question, err := setting.Ask(g.User.Player)
	if err != nil {
		return err
	}
	choice, err := g.answer(question)
	if err != nil {
		return err
	}
	done, err := setting.Set(g.User.Player, choice)
	if err != nil {
		return err
	}
	g.Console.Sayf("%s", done)
	return nil
}

func menuLabel(offered game.Entry) string {
	if offered.Detail == "" {
		return offered.Label
	}
	return offered.Label + " (" + offered.Detail + ")"
}
