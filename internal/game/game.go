// Package game is what every game has in common: how it is offered, started, played and saved,
// and the lines, tables and choices in which it speaks. Each game is a folder below this one.
// None of them reads an answer or prints anything.
package game

import (
	"cmp"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Kind is one row of the table of games. The menus, the statistics, the leaderboards
// and the marks are all made from these rows.
type Kind struct {
	ID      accounts.Game // under which its results are saved
	Title   string
	Noun    string // its name in a sentence
	Entries []Entry
	Daily   string   // the name of its daily puzzle, or "" if it has none
	Modes   []string // the levels in their order, if its statistics show each apart

	// Open returns the game that a match holds, as far as it has been played.
	Open func(*Player, *Match) (Running, error)
	// Leaderboards and Marks are nil if the game has none. Marks needs the admin's session.
	Leaderboards func(*Player) ([]Leaderboard, error)
	Marks        func(*accounts.Session) ([]Mark, error)

	HasScore     bool // a result has a score
	HasShortList bool // a table of its results has no columns for the game and the guesses used
	// IsLong says that a win takes many moves. Its statistics have no histogram, in
	// which every win would be in the last bar, and are left out until it is played.
	IsLong bool
}

// An Entry is one item of the menus. A game's entry has one of Start, Set and Scores.
type Entry struct {
	ID            string // unique in the menu, and fit for an address
	Label         string
	Detail        string // follows the label in brackets; may be empty
	About         string // a sentence for its card
	ForGuests     bool
	IsFromTeacher bool    // it stands above the games
	Extras        []Entry // the settings and records that belong to it

	// Offer, if set, describes the entry for one player, in place of About. The menu gives it no choice.
	Offer func(p *Player, choice string) (Offer, error)
	// Ask, if set, returns the question whose answer Start or Set takes as its choice.
	Ask func(*Player) (Question, error)
	// Start starts a game. An empty choice means the default.
	Start func(p *Player, choice string) (Running, error)
	// Set keeps the answer to Ask, which it needs, and returns a sentence that says so.
	Set func(p *Player, choice string) (string, error)
	// Scores returns the player's latest results.
	Scores func(*Player) (Scores, error)

	// ScriptAlias, if set, is a second name that no menu lists. A script that chooses it is asked
	// the entry's question, while one that chooses the Label gets the default choice.
	ScriptAlias string

	Welcome    string // a terminal says it before the first game
	IsPractice bool   // none of its games is saved
	PlaysOnce  bool   // a terminal returns to the menu after one game
}

// An Offer is where a player stands with an entry.
type Offer struct {
	About string // if it is empty, the menu leaves the entry out
	// HasOneTry says that the next game cannot be played twice. Starting it gives up no other game.
	HasOneTry bool
}

// A Question asks for one of some choices.
type Question struct {
	Prompt  string // on a terminal, such as "Mode:"
	Title   string // of its page, if not the entry's label
	Text    string // on its page
	Choices []Choice
	Current string // the name of the choice that holds now, or ""
	// IsAskedEachGame makes a terminal ask it after the welcome, and again before each further game.
	IsAskedEachGame bool
}

// A Choice is a mode, a level, a variant or a challenge, with what sets it apart.
type Choice struct {
	Name  string // by which it is chosen
	About string
	Label string // what a menu shows, if not the name
}

// Title returns the choice's name as menus show it.
func (c Choice) Title() string { return prose.Capitalize(cmp.Or(c.Label, c.Name)) }

// Line returns the title, and in brackets what sets the choice apart.
func (c Choice) Line() string { return c.Title() + " (" + c.About + ")" }

// Choices returns a choice for each name.
func Choices(names []string, about func(name string) string) []Choice {
	return slicex.Map(names, func(name string) Choice { return Choice{Name: name, About: about(name)} })
}
