package desk

import (
	"errors"
	"net/http"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// What a projector shows legibly.
const (
	projectedRows    = 12
	projectedColumns = 3
)

type projectorPage struct {
	Address addressView
	Heading string
	Columns [][]projectedRow
	More    int
	IsOff   bool // its key is from before the password changed
}

// A projectedRow has a name that can stand on a wall.
type projectedRow struct {
	accounts.Standing
	Name string
}

const screenPath = "/desk/screen"

// openProjector leads to an address that needs no sign-in, so that the projector outlasts the teacher's.
func (r *request) openProjector() (httpx.Answer, error) {
	key, err := r.class.SpectatorKey()
	return httpx.Redirect{To: httpx.WithQuery(screenPath, "key", string(key))}, err
}

// showScreen shows the open challenge or the one just closed, or else today's puzzle.
func (r *request) showScreen() (httpx.Answer, error) {
	r.Viewer = httpx.Viewer{}
	settings, err := classroom.ReadSettings(r.desk.Store)
	if err != nil {
		return nil, err
	}
	page := projectorPage{Address: r.desk.address(settings.Address)}
	spectator, err := r.desk.Store.Spectate(accounts.Token(r.Query("key")))
	if errors.Is(err, accounts.ErrDenied) { // the page then has no link, which could only lead to a sign-in
		page.IsOff = true
		return httpx.Show("projector", "Projector", page).WithNote(httpx.Note{Status: http.StatusForbidden}), nil
	}
	if err != nil {
		return nil, err
	}
	challenges, err := spectator.Challenges()
	if err != nil {
		return nil, err
	}
	shown := word.NewestOpen(challenges)
	if closed := *r.desk.closed.Load(); shown < 0 {
		shown = slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return c.Name == closed })
	}
	name := ""
	if shown >= 0 {
		name = challenges[shown].Name
	}
	board := spectator.Leaderboard(name)
	standings, err := board.Standings(false)
	if err != nil {
		return nil, err
	}
	page.Heading = word.LeaderboardTitle(board)
	page.More = max(len(standings)-projectedRows*projectedColumns, 0)
	var rows []projectedRow
	for i, name := range classroom.ShortNames(standings[:len(standings)-page.More]) {
		rows = append(rows, projectedRow{standings[i], name})
	}
	page.Columns = slices.Collect(slices.Chunk(rows, projectedRows))
	return httpx.Show("projector", "Projector", page), nil
}
