package dialog

import (
	"slices"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// playerEntries returns the menu of a player, or of a guest if session is nil.
// The ways out stand after the basic entries.
func (m Menu) playerEntries(session *accounts.Session, ways []entry) func() ([]group, error) {
	g := Games{
		Console:   m.Console,
		User:      m.Engine.NewUser(session),
		GuestNote: game.Guest.Note() + " Choose Back, then Sign in, to keep your scores.",
		InMenu:    true,
	}
	var challenges play.ChallengeWatch
	return func() ([]group, error) {
		if session != nil {
			news, err := challenges.News(session)
			if err != nil {
				return nil, err
			}
			for _, sentence := range news {
				m.Console.Notef("%s", sentence)
			}
		}
		menu, err := g.User.Menu()
		groups := m.groupEntries(g, menu)
		groups[0].entries = append(groups[0].entries, ways...)
		return groups, err
	}
}

// groupEntries puts the basic entries first, and leaves the others in their sections.
func (m Menu) groupEntries(g Games, menu []play.Section) []group {
	newEntry := func(offered game.Entry) entry {
		return entry{menuLabel(offered), func() error { return m.carryOut(g, offered) }}
	}
	var basics group
	all := play.Flatten(menu...)
	for _, id := range play.Basics() {
		if i := slices.IndexFunc(all, func(offered game.Entry) bool { return offered.ID == id }); i >= 0 {
			basics.entries = append(basics.entries, newEntry(all[i]))
			basics.initial = menuLabel(all[i])
		}
	}
	groups := []group{basics}
	for _, section := range menu {
		others := group{title: section.Title}
		for _, offered := range play.Flatten(section) {
			if !slices.Contains(play.Basics(), offered.ID) {
				others.entries = append(others.entries, newEntry(offered))
			}
		}
		groups = append(groups, others)
	}
	return groups
}

// carryOut runs the dialogue of an entry of the player's menu.
func (m Menu) carryOut(g Games, offered game.Entry) error {
	switch {
	case offered.Set != nil:
		return g.set(offered)
	case offered.Scores != nil:
		return ShowScores(g.printer(), g.User, offered.Scores)
	case offered.ID == play.ShowStatistics.ID:
		return ShowStats(g.printer(), g.User)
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
