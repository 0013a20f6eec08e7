package pupil

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
)

// leaderRows is the length of one column of a live leaderboard.
const leaderRows = 15

func (r *request) scores(entry game.Entry) (httpx.Answer, error) {
	scores, err := entry.Scores(r.visitor.user.Player)
	return httpx.Show("scores", entry.Label, scores), err
}

type statisticsPage struct {
	Games     []game.Statistics
	Overview  game.Text
	Calendars []game.Calendar
	Legend    game.Line
}

func (r *request) statistics() (httpx.Answer, error) {
	games, err := r.visitor.user.Statistics()
	page := statisticsPage{Games: games, Overview: game.Overview(games)}
	page.Calendars, page.Legend = game.Calendars(games)
	return httpx.Show("statistics", play.ShowStatistics.Label, page), err
}

func leaderboardPath(id string) string { return httpx.WithQuery("/leaderboard", "of", id) }

type leaderboardPage struct {
	game.Leaderboard
	All    []game.Leaderboard
	Parts  []game.Table // which stand side by side
	Paused bool
}

// leaderboard leads to an address that names one, so that a refresh stays on it.
func (r *request) leaderboard() (httpx.Answer, error) {
	all, err := r.visitor.user.Leaderboards()
	if err != nil {
		return nil, err
	}
	if !r.Form.Has("of") {
		likeliest, err := r.visitor.user.LikeliestLeaderboard(all)
		return httpx.Redirect{To: leaderboardPath(likeliest.ID)}, err
	}
	i := slices.IndexFunc(all, func(board game.Leaderboard) bool { return board.ID == r.Query("of") })
	switch {
	case i < 0 && strings.HasPrefix(r.Query("of"), game.ChallengeLeaderboard("")):
		return nil, errRemoved
	case i < 0:
		return nil, httpx.ErrNoPage
	}
	table, err := all[i].Table(onPage)
	if err != nil {
		return nil, err
	}
	markPlayer(table, r.session.Name())
	page := leaderboardPage{Leaderboard: all[i], All: all, Paused: r.Form.Has("paused")}
	partRows := leaderRows
	if !page.IsLive {
		partRows += len(table.Rows)
	}
	for rows := range slices.Chunk(table.Rows, partRows) {
		page.Parts = append(page.Parts, game.Table{Columns: table.Columns, Rows: rows})
	}
	return httpx.Show("leaderboard", play.ShowLeaders.Label, page), nil
}

// markPlayer marks the row of a leaderboard that has a player's name.
func markPlayer(table game.Table, name string) {
	names := slices.IndexFunc(table.Columns, func(column game.Column) bool { return column.IsName })
	for i, row := range table.Rows {
		table.Rows[i].IsMarked = row.Cells[names].String() == name
	}
}
