package play

import (
	"slices"
	"sync"

	"github.com/breaker/breaker/internal/prose"
)

// An Action is something that a guest or a player can do. Each front end carries it out in its own way.
type Action int

// The actions.
const (
	PlayNumber Action = iota + 1
	PlayWord
	PlayDaily
	PlayVariant
	PlayChallenge
	PlayLeak
	ChooseLeak
	SetDifficulty
	ShowScores
	ShowStatistics
	ShowLeaders
	CheckPassword
	MakePassword
	ChangePassword
)

// An Entry is an action as the menus show it.
type Entry struct {
	Action    Action
	Label     string
	Detail    string // follows the label in brackets; may be empty
	About     string // a sentence for its card
	ForGuests bool
	Extras    []Entry // the settings and records that belong to it
}

// A Section is a part of the menu.
type Section struct {
	Title   string
	Entries []Entry
	Extras  []Entry // lesser entries, which follow the others
}

// wholeMenu returns everything that anyone can be offered.
var wholeMenu = sync.OnceValue(func() []Section {
	var games []Entry
	for _, game := range Games() {
		games = append(games, game.Entries...)
	}
	return []Section{{
		Title:   "From your teacher",
		Entries: []Entry{{Action: PlayChallenge, Label: "Challenge"}},
	}, {
		Title:   "Games",
		Entries: games,
		Extras:  []Entry{{Action: ShowLeaders, Label: "Leaderboard"}, {Action: ShowStatistics, Label: "Statistics"}},
	}, {
		Title: "Passwords",
		Entries: []Entry{
			{
				Action: CheckPassword, Label: "Check a password", ForGuests: true,
				About: "See how an attacker would guess it.",
			},
			{Action: MakePassword, Label: "Make a password", ForGuests: true, About: "Get one that nobody can guess."},
		},
		Extras: []Entry{{Action: ChangePassword, Label: "Change password"}},
	}}
})

// Flatten returns the entries of a menu as one list, each followed by its extras.
func Flatten(menu []Section) (all []Entry) {
	for _, section := range menu {
		for _, entry := range section.Entries {
			all = append(all, entry)
			all = append(all, entry.Extras...)
		}
		all = append(all, section.Extras...)
	}
	return all
}

// Basics are the actions that open a player's menu in the terminal, in their order.
func Basics() []Action { return []Action{ChangePassword, ShowScores, SetDifficulty, PlayNumber} }

// Entry returns the action as the menus show it.
func (a Action) Entry() Entry {
	all := Flatten(wholeMenu())
	return all[slices.IndexFunc(all, func(entry Entry) bool { return entry.Action == a })]
}

// Label returns the action's name in the menus.
func (a Action) Label() string { return a.Entry().Label }

// Menu returns what the user can do now. It has no empty section.
func (u *User) Menu() (menu []Section, err error) {
	for _, section := range wholeMenu() {
		if section.Entries, err = u.offered(section.Entries); err != nil {
			return nil, err
		}
		if section.Extras, err = u.offered(section.Extras); err != nil {
			return nil, err
		}
		if len(section.Entries) > 0 {
			menu = append(menu, section)
		}
	}
	return menu, nil
}

// offered returns the entries that are open to the user, with how far they have come in each.
func (u *User) offered(entries []Entry) (open []Entry, err error) {
	for _, entry := range entries {
		if u.session == nil && !entry.ForGuests {
			continue
		}
		switch entry.Action {
		case PlayDaily:
			entry.About, err = u.aboutDaily()
		case PlayChallenge:
			entry.About, err = u.aboutChallenges()
		default:
			entry.Extras, err = u.offered(entry.Extras)
		}
		if err != nil {
			return nil, err
		}
		if entry.Action != PlayChallenge || entry.About != "" {
			open = append(open, entry)
		}
	}
	return open, nil
}

// A Choice is a mode, a level, a variant or a challenge, with what sets it apart.
type Choice struct{ Name, About string }

// Title returns the choice's name as menus show it.
func (c Choice) Title() string { return prose.Capitalize(c.Name) }

func choices(names []string, about func(name string) string) []Choice {
	list := make([]Choice, len(names))
	for i, name := range names {
		list[i] = Choice{name, about(name)}
	}
	return list
}
