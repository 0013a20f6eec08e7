package play

import "github.com/breaker/breaker/pkg/accounts"

// LeakGame is the name under which the leak's results are saved.
const LeakGame accounts.Game = "leak"

// A Game is one row of the table of games, from which the menus, the cards, the
// statistics and the admin's choice of a game are all made.
type Game struct {
	ID      accounts.Game
	Title   string
	Noun    string  // its name in a sentence
	Entries []Entry // the ways to play it

	HasScore   bool // a result has a score
	HasGuesses bool // a list of results shows the guesses used
	HasDaily   bool // it has a daily puzzle, and so a daily streak
	// IsLong says that a win takes many moves. Its statistics have no histogram, in
	// which every win would be in the last bar, and are left out until it is played.
	IsLong bool
}

// Games returns the table of games, in the order in which they are shown.
func Games() []Game {
	return []Game{{
		ID:       accounts.NumberGame,
		Title:    "Guess the number",
		Noun:     "the number game",
		HasScore: true,
		Entries: []Entry{{
			Action: PlayNumber, Label: "Play", Detail: "guess the number", ForGuests: true,
			About: "A few trials, and each miss costs points.",
			Extras: []Entry{
				{Action: SetDifficulty, Label: "Difficulty", ForGuests: true},
				{Action: ShowScores, Label: "Show scores"},
			},
		}},
	}, {
		ID:         accounts.WordGame,
		Title:      "Password Breaker",
		Noun:       "the word game",
		HasGuesses: true,
		HasDaily:   true,
		Entries: []Entry{
			{
				Action: PlayWord, Label: "Password Breaker", Detail: "guess the word", ForGuests: true,
				About: "One word on the board is the password.",
			},
			{Action: PlayDaily, Label: "Daily puzzle"},
			{Action: PlayVariant, Label: "More puzzles", ForGuests: true, About: "A new board every game."},
		},
	}, {
		ID:         LeakGame,
		Title:      "The leak",
		Noun:       "the leak",
		HasScore:   true,
		HasGuesses: true,
		IsLong:     true,
		Entries: []Entry{{
			Action: PlayLeak, Label: "The leak", Detail: "crack stolen passwords", ForGuests: true,
			About: "Ten users, and a million guesses.",
			Extras: []Entry{
				{Action: ChooseLeak, Label: "Leak levels", Detail: "plain, salted or slow", ForGuests: true},
			},
		}},
	}}
}

// FindGame returns a game's row of the table. For any other ID, such as the empty
// one that stands for all games, it returns a row that shows every column.
func FindGame(id accounts.Game) Game {
	for _, game := range Games() {
		if game.ID == id {
			return game
		}
	}
	return Game{ID: id, Title: string(id), Noun: string(id), HasScore: true, HasGuesses: true}
}
