package pupil

import (
	"crypto/rand"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
)

// guestGamesKept is how many of a guest's games have a page: the latest, and those that Back can still show.
const guestGamesKept = 4

// A visitor is what the server remembers of a guest or a player between requests.
// Tabs and devices share it. A player's games are in the store, so a restart loses
// only a guest's.
type visitor struct {
	id string // also names their lane, whose holder may use the fields below

	user        *play.User
	guestGames  []shownGame // oldest first; only the last can be running
	hint        shownHint
	challenges  play.ChallengeWatch
	closedRound string   // the page of the round that was last shown as closed
	news        []string // of the challenges, on the page that is open
	rounds      []string // the IDs of the challenges' rounds that they have been shown
}

// A shownGame is a game with the ID by which its page is found.
type shownGame struct {
	game.Running
	Title string
	id    string
}

// showStored returns a game of the store with its ID.
func showStored(user *play.User, running game.Running) shownGame {
	match := running.AsMatch()
	return shownGame{running, user.Kind(match.Game).Title, strconv.FormatInt(match.Try.ID, 10)}
}

// Path returns the game's page.
func (g shownGame) Path() string { return "/game/" + g.id }

// isPastItsDay reports whether the game is a daily puzzle that takes no more moves.
func (g shownGame) isPastItsDay() bool {
	try := g.AsMatch().Try
	return try != nil && try.Closed && try.DailyDate != ""
}

// A shownHint stays on its game's page until the next guess.
type shownHint struct {
	path  string // of the game
	turn  int
	lines []string
}

// add gives a new game its ID, and holds on to it unless the store does.
func (v *visitor) add(running game.Running) shownGame {
	if running.AsMatch().Try != nil {
		return showStored(v.user, running)
	}
	if len(v.guestGames) == guestGamesKept {
		v.guestGames = slices.Delete(v.guestGames, 0, 1)
	}
	shown := shownGame{running, v.user.Kind(running.AsMatch().Game).Title, rand.Text()}
	v.guestGames = append(v.guestGames, shown)
	return shown
}

// guestGame returns the game that a guest is in the middle of, if there is one.
func (v *visitor) guestGame() (last shownGame, isRunning bool) {
	if len(v.guestGames) == 0 {
		return shownGame{}, false
	}
	last = v.guestGames[len(v.guestGames)-1]
	return last, !last.Over()
}

// gameToKeep returns a guest's latest game, unless it was given up before its first move.
func (v *visitor) gameToKeep() (last shownGame, exists bool) {
	last, isRunning := v.guestGame()
	return last, isRunning || len(v.guestGames) > 0 && last.Guesses() > 0
}

// running returns the games that the visitor is in the middle of, newest first,
// without the daily puzzle and the challenges.
func (v *visitor) running() (shown []shownGame, err error) {
	if last, isRunning := v.guestGame(); isRunning {
		return []shownGame{last}, nil
	}
	games, err := v.user.OpenGames()
	for _, running := range games {
		shown = append(shown, showStored(v.user, running))
	}
	return shown, err
}
