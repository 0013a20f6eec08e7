package desk

import (
	"errors"
	"net/http"
	"slices"
	"unicode/utf8"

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
	Class   string // empty for the usual class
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

// IsLong reports whether the name needs smaller letters, so that its end is not cut off.
func (row projectedRow) IsLong() bool { return utf8.RuneCountInString(row.Name) > 13 }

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
	if class := r.desk.Describe(r.desk.Store.Path()); class != classroom.UsualClass {
		page.Class = class
	}
	spectator, err := r.desk.Store.Spectate(accounts.Token(r.Query("key")))
	if errors.Is(err, accounts.ErrDenied) { // the page then has no link, which could only lead to a sign-in
		page.IsOff = true
		return httpx.Show("projector", "Projector", page).WithNote(httpx.Note{Status: http.StatusForbidden}), nil
	}
	if err != nil {
		return nil, err
	}
	challenges, err := spectator.ChallengeRefs()
	if err != nil {
		return nil, err
	}
	board := spectator.LeaderboardOf(r.desk.projected(challenges))
	standings, err := board.Standings(true) // with those who have not played, from whom a name must differ too
	if err != nil {
		return nil, err
	}
	var rows []projectedRow
	for i, name := range classroom.ShortNames(standings) {
		if standings[i].Played > 0 {
			rows = append(rows, projectedRow{standings[i], name})
		}
	}
	page.Heading = word.LeaderboardTitle(board)
	page.More = max(len(rows)-projectedRows*projectedColumns, 0)
	page.Columns = slices.Collect(slices.Chunk(rows[:len(rows)-page.More], projectedRows))
	return httpx.Show("projector", "Projector", page), nil
}

// projected returns the open challenge, or the one just closed, or else the zero one.
func (d *Desk) projected(challenges []accounts.ChallengeRef) accounts.ChallengeRef {
	if open := word.NewestOpen(challenges); open >= 0 {
		return challenges[open]
	}
	for _, challenge := range challenges {
		if challenge.ID == d.closed.Load() {
			return challenge
		}
	}
	return accounts.ChallengeRef{}
}
