package web

import (
	"slices"

	"github.com/breaker/breaker/internal/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// leaderRows is the length of one column of a leaderboard, so that 30 fit a projector.
const leaderRows = 15

func (r *request) scores() error {
	results, err := r.visitor.seat.Scores()
	if err != nil {
		return err
	}
	return render(r, "scores", frame{Title: play.ShowScores.Label()}, results)
}

func (r *request) statistics() error {
	stats, err := r.visitor.seat.Stats()
	if err != nil {
		return err
	}
	return render(r, "statistics", frame{Title: play.ShowStatistics.Label()}, stats)
}

type leaderboardPage struct {
	Heading, Challenge, Me string
	Challenges             []accounts.Challenge
	Columns                [][]accounts.Standing
	Paused                 bool
}

func (r *request) leaderboard() error {
	board, err := r.site.Engine.Leaderboard(r.session, r.Form.Get("challenge"))
	if err != nil {
		return err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return err
	}
	challenges, err := r.session.Challenges()
	if err != nil {
		return err
	}
	page := leaderboardPage{
		Heading: play.LeaderboardTitle(board), Challenge: board.Challenge(), Me: r.session.Name(), Challenges: challenges,
		Columns: slices.Collect(slices.Chunk(standings, leaderRows)), Paused: r.Form.Has("paused"),
	}
	return render(r, "leaderboard", frame{Title: play.ShowLeaders.Label(), Refresh: !page.Paused}, page)
}
