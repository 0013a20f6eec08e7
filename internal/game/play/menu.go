package play

import (
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/number"
)

// Greeting opens the first menu.
const Greeting = "Welcome to breaker: games about passwords."

// The entries that belong to no one game. Each front end carries them out in its own way.
var (
	ShowLeaders    = game.Entry{ID: "leaderboard", Label: "Leaderboard"}
	ShowStatistics = game.Entry{ID: "statistics", Label: "Statistics"}
	ChangePassword = game.Entry{ID: "password", Label: "Change password"}

	CheckPassword = game.Entry{
		ID:        "check",
		Label:     "Check a password",
		About:     "See how an attacker would guess it.",
		ForGuests: true,
	}
	MakePassword = game.Entry{
		ID:        "make",
		Label:     "Make a password",
		About:     "Get one that nobody can guess.",
		ForGuests: true,
	}
)

// FirstEntries returns the IDs of the entries that open a player's menu in the terminal, in their order.
// The last is the one that the cursor starts on.
func FirstEntries() []string {
	return []string{ChangePassword.ID, number.ScoresEntry, number.DifficultyEntry, number.PlayEntry}
}

// A Section is a part of the menu.
type Section struct {
	Title   string
	Entries []game.Entry
	Extras  []game.Entry // lesser entries, which follow the others
}

// WholeMenu returns everything that anyone can be offered.
func (e *Engine) WholeMenu() []Section {
	teacher := Section{Title: "From your teacher"}
	games := Section{Title: "Games", Extras: []game.Entry{ShowLeaders, ShowStatistics}}
	for _, kind := range e.Games {
		for _, entry := range kind.Entries {
			if entry.IsFromTeacher {
				teacher.Entries = append(teacher.Entries, entry)
			} else {
				games.Entries = append(games.Entries, entry)
			}
		}
	}
	passwords := Section{"Passwords", []game.Entry{CheckPassword, MakePassword}, []game.Entry{ChangePassword}}
	return []Section{teacher, games, passwords}
}

// Flatten returns the entries of some sections as one list, each followed by its extras.
func Flatten(sections ...Section) (all []game.Entry) {
	for _, section := range sections {
		for _, entry := range section.Entries {
			all = append(all, entry)
			all = append(all, entry.Extras...)
		}
		all = append(all, section.Extras...)
	}
	return all
}

// Menu returns what the user can do now. It has no empty section.
func (u *User) Menu() (menu []Section, err error) {
	for _, section := range u.WholeMenu() {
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
func (u *User) offered(entries []game.Entry) (open []game.Entry, err error) {
	for _, entry := range entries {
		if u.IsGuest() && !entry.ForGuests {
			continue
		}
		if entry.Offer != nil {
			offer, err := entry.Offer(u.Player, "")
			if err != nil {
				return nil, err
			}
			if offer.About == "" {
				continue
			}
			entry.About = offer.About
		}
		if entry.Extras, err = u.offered(entry.Extras); err != nil {
			return nil, err
		}
		open = append(open, entry)
	}
	return open, nil
}
