package desk

import (
	"slices"

	"github.com/breaker/breaker/internal/game/play"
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
	Columns [][]accounts.Standing
	More    int
}

// projector shows the open challenge or the one just closed, or else today's puzzle.
func (r *request) projector() (httpx.Answer, error) {
	challenges, err := r.class.Session.Challenges()
	if err != nil {
		return nil, err
	}
	shown := slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
	if closed := r.desk.recall().closed; shown < 0 {
		shown = slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return c.Name == closed })
	}
	name := ""
	if shown >= 0 {
		name = challenges[shown].Name
	}
	board, err := r.desk.Engine.Leaderboard(r.session, name)
	if err != nil {
		return nil, err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return nil, err
	}
	page := projectorPage{Heading: play.LeaderboardTitle(board)}
	page.More = max(len(standings)-projectedRows*projectedColumns, 0)
	page.Columns = slices.Collect(slices.Chunk(standings[:len(standings)-page.More], projectedRows))
	if page.Address, err = r.desk.address(); err != nil {
		return nil, err
	}
	return httpx.Show("projector", "Projector", page), nil
}
