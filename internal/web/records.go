package web

import (
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// leaderRows is the length of one column of a leaderboard.
const leaderRows = 15

func (r *request) scores() error {
	results, err := r.visitor.user.Scores()
	if err != nil {
		return err
	}
	return render(r.exchange, "scores", play.ShowScores.Label(), results)
}

func (r *request) statistics() error {
	stats, err := r.visitor.user.Stats()
	if err != nil {
		return err
	}
	return render(r.exchange, "statistics", play.ShowStatistics.Label(), stats)
}

// leaderboardPath takes "" for the daily puzzle.
func leaderboardPath(challenge string) string {
	return withQuery("/leaderboard", "challenge", challenge)
}

type leaderboardPage struct {
	Heading, Challenge, Me string
	Challenges             []accounts.Challenge
	Columns                [][]accounts.Standing
	Paused                 bool
}

// leaderboard opens on the newest open challenge, unless the address chooses.
func (r *request) leaderboard() error {
	challenges, err := r.session.Challenges()
	if err != nil {
		return err
	}
	name := r.Form.Get("challenge")
	open := slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
	if !r.Form.Has("challenge") && open >= 0 {
		return r.redirect(leaderboardPath(challenges[open].Name)) // so that it stays there once that is closed
	}
	board, err := r.site.engine.Leaderboard(r.session, name)
	if errors.Is(err, accounts.ErrNoChallenge) {
		return errRemoved
	}
	if err != nil {
		return err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return err
	}
	return render(r.exchange, "leaderboard", play.ShowLeaders.Label(), leaderboardPage{
		Heading:    play.LeaderboardTitle(board),
		Challenge:  board.Challenge(),
		Me:         r.session.Name(),
		Challenges: challenges,
		Columns:    slices.Collect(slices.Chunk(standings, leaderRows)),
		Paused:     r.Form.Has("paused"),
	})
}
