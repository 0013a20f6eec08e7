package pupil

import (
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// leaderRows is the length of one column of a leaderboard.
const leaderRows = 15

func (r *request) scores() (httpx.Answer, error) {
	results, err := r.visitor.user.Scores()
	return httpx.Show("scores", play.ShowScores.Label(), results), err
}

func (r *request) statistics() (httpx.Answer, error) {
	stats, err := r.visitor.user.Stats()
	return httpx.Show("statistics", play.ShowStatistics.Label(), stats), err
}

// leaderboardPath returns the page of a challenge's leaderboard, or for "" the daily puzzle's.
func leaderboardPath(challenge string) string {
	return httpx.WithQuery("/leaderboard", "challenge", challenge)
}

type leaderboardPage struct {
	Heading, Challenge, Me string
	Challenges             []accounts.Challenge
	Columns                [][]accounts.Standing
	Paused                 bool
}

// leaderboard opens on the newest open challenge, unless the address chooses.
func (r *request) leaderboard() (httpx.Answer, error) {
	challenges, err := r.session.Challenges()
	if err != nil {
		return nil, err
	}
	name := r.Query("challenge")
	open := slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
	if !r.Form.Has("challenge") && open >= 0 {
		return httpx.Redirect{To: leaderboardPath(challenges[open].Name)}, nil // to stay there once it is closed
	}
	board, err := r.site.engine.Leaderboard(r.session, name)
	if errors.Is(err, accounts.ErrNoChallenge) {
		return nil, errRemoved
	}
	if err != nil {
		return nil, err
	}
	standings, err := board.Standings(false)
	if err != nil {
		return nil, err
	}
	return httpx.Show("leaderboard", play.ShowLeaders.Label(), leaderboardPage{
		Heading:    play.LeaderboardTitle(board),
		Challenge:  board.Challenge(),
		Me:         r.session.Name(),
		Challenges: challenges,
		Columns:    slices.Collect(slices.Chunk(standings, leaderRows)),
		Paused:     r.Form.Has("paused"),
	}), nil
}
