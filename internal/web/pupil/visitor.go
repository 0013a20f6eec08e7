package pupil

import (
	"slices"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// mostEnded is how many finished games Back can still show.
const mostEnded = 3

// A visitor is what the server remembers of a guest or a player between
// requests. Tabs and devices share it. A restart loses it, and nothing else.
type visitor struct {
	name string
	id   string // also names their lane, whose holder may use the fields below

	user     *play.User
	token    accounts.Token // of the user's session
	current  *heldGame      // the latest game that the store does not keep, or nil
	ended    []*heldGame    // oldest first
	replaced string         // the ID of the last game that was left unfinished
	hint     shownHint
	rounds   []string // the IDs of the challenges' rounds that they have been shown
}

// A heldGame is a game with the ID by which its page is found.
type heldGame struct {
	play.Running
	id     string
	device accounts.Token // of the browser that last played it
}

func (g *heldGame) path() string { return "/game/" + g.id }

// A shownHint stays on its game's page until the next guess.
type shownHint struct {
	gameID string
	turn   int
	lines  []string
}

// useSession makes the visitor's next games belong to this request's sign-in.
func (v *visitor) useSession(engine *play.Engine, session *accounts.Session) {
	var token accounts.Token
	if session != nil {
		token = session.Token()
	}
	if v.user == nil || token != v.token {
		v.user = engine.NewUser(session)
		v.token = token
	}
}

// find returns the held game with that ID, or nil.
func (v *visitor) find(id string) *heldGame {
	if v.current != nil && v.current.id == id {
		return v.current
	}
	for _, game := range v.ended {
		if game.id == id {
			return game
		}
	}
	return nil
}

func (v *visitor) isPlaying() bool { return v.current != nil && !v.current.Over() }

// hasUnfinished reports whether a game is running, or over but not yet saved.
func (v *visitor) hasUnfinished() bool {
	return v.isPlaying() || v.current != nil && v.current.Unsaved() != nil
}

// keepEnded holds on to a game that is over, whose review is then worked out once.
func (v *visitor) keepEnded(game *heldGame) {
	if len(v.ended) == mostEnded {
		v.ended = slices.Delete(v.ended, 0, 1)
	}
	v.ended = append(v.ended, game)
}

// leaveGame saves the current game, and keeps it if that fails.
func (v *visitor) leaveGame() error {
	game := v.current
	if game == nil {
		return nil
	}
	wasOver := game.Over()
	if wasOver {
		game.Save()
	} else if err := play.Leave(game.Running); err != nil {
		return err
	}
	if err := game.Unsaved(); err != nil {
		return err
	}
	if wasOver {
		v.keepEnded(game)
	} else {
		v.replaced = game.id
	}
	v.current = nil
	return nil
}
