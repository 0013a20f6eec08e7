package pupil

import (
	"cmp"
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/game/leak"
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
	level, isKnown := leak.FindLevel(cmp.Or(r.Query("level"), leak.Levels()[0].Name))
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
