package play

import (
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Game is one of the kinds of game under which results are saved.
type Game struct {
	ID    accounts.Game
	Title string
	noun  string
}

// Games returns them all, in the order in which they are shown.
func Games() []Game {
	return []Game{
		{accounts.NumberGame, "Guess the number", "the number game"},
		{accounts.WordGame, "Password Breaker", "the word game"},
		{LeakGame, "The leak", "the leak"},
	}
}

// Title returns a game's name for people.
func Title(id accounts.Game) string { return findGame(id).Title }

// InSentence returns a game's name as in "no results for the number game".
func InSentence(id accounts.Game) string { return findGame(id).noun }

func findGame(id accounts.Game) Game {
	for _, game := range Games() {
		if game.ID == id {
			return game
		}
	}
	return Game{ID: id, Title: string(id), noun: string(id)}
}

// An Action is something that a guest or a player can do.
type Action int

// The actions, in the order of the menu. Later ones go at the end, since a script
// may choose by number.
const (
	PlayNumber Action = iota + 1
	PlayWord
	PlayDaily
	SetDifficulty
	ShowScores
	ShowStatistics
	ChangePassword
	PlayVariant
	PlayChallenge
	ShowLeaders
	CheckPassword
	MakePassword
	PlayLeak
)

var actions = [...]struct {
	label, detail string
	forGuests     bool
}{
	PlayNumber:     {label: "Play", detail: "guess the number", forGuests: true},
	PlayWord:       {label: "Password Breaker", detail: "guess the word", forGuests: true},
	PlayDaily:      {label: "Daily puzzle"},
	SetDifficulty:  {label: "Difficulty", forGuests: true},
	ShowScores:     {label: "Show scores"},
	ShowStatistics: {label: "Statistics"},
	ChangePassword: {label: "Change password"},
	PlayVariant:    {label: "More puzzles", forGuests: true},
	PlayChallenge:  {label: "Challenge"},
	ShowLeaders:    {label: "Leaderboard"},
	CheckPassword:  {label: "Check a password", forGuests: true},
	MakePassword:   {label: "Make a password", forGuests: true},
	PlayLeak:       {label: "The leak", detail: "crack stolen passwords", forGuests: true},
}

// Label returns the action's name in the menus.
func (a Action) Label() string { return actions[a].label }

// Detail returns what a menu adds to the label in brackets, or "".
func (a Action) Detail() string { return actions[a].detail }

// ForGuests reports whether the menus offer the action without an account.
func (a Action) ForGuests() bool { return actions[a].forGuests }

// Menu returns what the person can do now.
func (s *Seat) Menu() ([]Action, error) {
	open, err := s.OpenChallenges()
	if err != nil {
		return nil, err
	}
	var menu []Action
	for action := PlayNumber; int(action) < len(actions); action++ {
		isAllowed := s.session != nil || action.ForGuests()
		isEmpty := action == PlayChallenge && len(open) == 0
		if isAllowed && !isEmpty {
			menu = append(menu, action)
		}
	}
	return menu, nil
}

// A Choice is a mode, a level, a variant or a challenge, with what sets it apart.
type Choice struct{ Name, About string }

// Title returns its name as menus show it.
func (c Choice) Title() string { return prose.Capitalize(c.Name) }

func choices(names []string, about func(name string) string) []Choice {
	list := make([]Choice, len(names))
	for i, name := range names {
		list[i] = Choice{name, about(name)}
	}
	return list
}

// OpenChallenges returns those that take guesses, newest first.
func (s *Seat) OpenChallenges() ([]Choice, error) {
	if s.session == nil {
		return nil, nil
	}
	challenges, err := s.session.Challenges()
	var open []Choice
	for _, c := range challenges {
		if !c.Closed {
			open = append(open, Choice{Name: c.Name, About: aboutChallenge(c)})
		}
	}
	return open, err
}
