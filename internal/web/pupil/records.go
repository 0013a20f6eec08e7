package pupil

import (
	"errors"
	"slices"
	"time"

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

func leakBoardPath(level string) string { return httpx.WithQuery("/leaderboard/leak", "level", level) }

// A tab leads to one leaderboard.
type tab struct {
	Label, Path string
	IsCurrent   bool
}

// leaderboardTabs returns the daily puzzle's, the challenges', and those of the leak's levels that were played.
func (r *request) leaderboardTabs(currentPath string) ([]tab, error) {
	challenges, err := r.session.Challenges()
	if err != nil {
		return nil, err
	}
	leaks, err := play.LeakBoards(r.session)
	if err != nil {
		return nil, err
	}
	var tabs []tab
	add := func(label, path string) { tabs = append(tabs, tab{label, path, path == currentPath}) }
	add(play.PlayDaily.Label(), leaderboardPath(""))
	for _, challenge := range challenges {
		add(challenge.Name, leaderboardPath(challenge.Name))
	}
	for _, board := range leaks {
		add(board.Title(), leakBoardPath(board.Level))
	}
	return tabs, nil
}

type leakBoardPage struct {
	play.LeakBoard
	Me   string
	Tabs []tab
}

func (r *request) leakLeaderboard() (httpx.Answer, error) {
	level, isKnown := play.LeakLevel(r.Query("level"))
	if !isKnown {
		return nil, httpx.ErrNoPage
	}
	bests, err := r.session.Bests(play.LeakGame, level.Name)
	if err != nil {
		return nil, err
	}
	tabs, err := r.leaderboardTabs(leakBoardPath(level.Name))
	page := leakBoardPage{play.LeakBoard{Level: level.Name, Bests: bests}, r.session.Name(), tabs}
	return httpx.Show("leak_leaderboard", play.ShowLeaders.Label(), page), err
}

type leaderboardPage struct {
	Heading, Challenge, Me string
	Tabs                   []tab
	Columns                [][]accounts.Standing
	Paused                 bool
}

// likeliestLeaderboard returns the page of what the player last played, if that is
// ranked and was today. Otherwise it is that of the newest open challenge, or of the daily puzzle.
func (r *request) likeliestLeaderboard() (string, error) {
	challenges, err := r.session.Challenges()
	if err != nil {
		return "", err
	}
	latest, err := r.session.Player().Results("", 1)
	if err != nil {
		return "", err
	}
	today := r.site.engine.Now().Format(time.DateOnly)
	if len(latest) > 0 && latest[0].PlayedAt.In(r.site.engine.Now().Location()).Format(time.DateOnly) == today {
		last := latest[0]
		isItsRound := func(c accounts.Challenge) bool { return c.Name == last.Level && last.Game == accounts.WordGame }
		switch {
		case last.DailyDate != "":
			return leaderboardPath(""), nil
		case last.Game == play.LeakGame && last.Spent != nil:
			return leakBoardPath(last.Level), nil
		case slices.ContainsFunc(challenges, isItsRound):
			return leaderboardPath(last.Level), nil
		}
	}
	if open := play.NewestOpen(challenges); open >= 0 {
		return leaderboardPath(challenges[open].Name), nil
	}
	return leaderboardPath(""), nil
}

// leaderboard leads to an address that names a tab, so that a refresh stays on it.
func (r *request) leaderboard() (httpx.Answer, error) {
	if !r.Form.Has("challenge") {
		path, err := r.likeliestLeaderboard()
		return httpx.Redirect{To: path}, err
	}
	board, err := r.site.engine.Leaderboard(r.session, r.Query("challenge"))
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
	tabs, err := r.leaderboardTabs(leaderboardPath(board.Challenge()))
	if err != nil {
		return nil, err
	}
	return httpx.Show("leaderboard", play.ShowLeaders.Label(), leaderboardPage{
		Heading:   play.LeaderboardTitle(board),
		Challenge: board.Challenge(),
		Me:        r.session.Name(),
		Tabs:      tabs,
		Columns:   slices.Collect(slices.Chunk(standings, leaderRows)),
		Paused:    r.Form.Has("paused"),
	}), nil
}
