package word

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// OpenLeaderboard opens a challenge's leaderboard, or today's puzzle's if the name is empty.
func OpenLeaderboard(p *game.Player, challenge string) (*accounts.Leaderboard, error) {
	if challenge == "" {
		return p.Session.DailyLeaderboard(p.Now())
	}
	return p.Session.ChallengeLeaderboard(challenge)
}

// leaderboards returns the daily puzzle's, and then each challenge's, newest first.
func leaderboards(p *game.Player) ([]game.Leaderboard, error) {
	boards := []game.Leaderboard{{
		ID:     dailyEntry,
		Label:  dailyLabel,
		Title:  dailyTitle(p.Now().Format(time.DateOnly)),
		Covers: func(r accounts.Result) bool { return r.Game == accounts.WordGame && r.DailyDate != "" },
		Table:  tableOf(func() (*accounts.Leaderboard, error) { return p.Session.DailyLeaderboard(p.Now()) }),
		IsLive: true,
	}}
	challenges, err := p.Session.ChallengeRefs()
	for _, c := range challenges {
		open := func() (*accounts.Leaderboard, error) { return p.Session.ChallengeLeaderboardByID(c.ID) }
		boards = append(boards, game.Leaderboard{
			ID:          challengeLeaderboard(c.ID),
			Label:       c.Name,
			Title:       challengeTitle(c.Name),
			Covers:      func(r accounts.Result) bool { return r.IsChallenge && r.Level == c.Name },
			Table:       tableOf(open),
			IsLive:      true,
			IsChallenge: true,
			IsOpen:      !c.Closed,
		})
	}
	return boards, err
}

func challengeLeaderboard(id int64) string {
	return game.ChallengeLeaderboard(game.ChallengeChoice(id))
}

// tableOf returns a [game.Leaderboard.Table], which ranks the players only when it is called.
func tableOf(open func() (*accounts.Leaderboard, error)) func(game.Display) (game.Table, error) {
	return func(display game.Display) (game.Table, error) {
		board, err := open()
		if err != nil {
			return game.Table{}, err
		}
		standings, err := board.Standings(false)
		return StandingsTable(standings, display), err
	}
}

// LeaderboardTitle says what a leaderboard ranks.
func LeaderboardTitle(board *accounts.Leaderboard) string {
	if board.Challenge() != "" {
		return challengeTitle(board.Challenge())
	}
	return dailyTitle(board.DailyDate())
}

func dailyTitle(date string) string     { return dailyLabel + " " + date }
func challengeTitle(name string) string { return "Challenge " + name }

// StandingsTable has a column of real names only if the standings have some, which the admin's may.
func StandingsTable(standings []accounts.Standing, display game.Display) game.Table {
	table := game.Table{Columns: []game.Column{
		{Heading: "Rank", IsNumber: true},
		{Heading: "Player", IsName: true},
		{Heading: "Name"},
		{Heading: "Played", IsNumber: true},
		{Heading: "Won", IsNumber: true, IsWhole: true},
		{Heading: "Guesses", IsNumber: true},
		{Heading: "Time", IsNumber: true},
	}}
	for _, s := range standings {
		played := strconv.Itoa(s.Played)
		used := strconv.Itoa(s.Guesses)
		row := game.NewRow(Place(s), s.Player, s.FullName, played, Wins(s), used, prose.Duration(s.Duration))
		table.Rows = append(table.Rows, row)
	}
	if !slices.ContainsFunc(standings, func(s accounts.Standing) bool { return s.FullName != "" }) {
		table.Drop("Name")
	}
	if display.Medium == game.Page {
		table.Drop("Played")
	}
	return table
}

// Place returns a player's rank for a table. One who has won nothing has none.
func Place(s accounts.Standing) string {
	if s.Won == 0 {
		return "-"
	}
	return strconv.Itoa(s.Rank)
}

// Wins returns a player's wins out of all the rounds, begun or not.
func Wins(s accounts.Standing) string { return fmt.Sprintf("%d/%d", s.Won, s.Rounds) }

// StandingsByLogin returns those of the players who have begun a challenge.
func StandingsByLogin(session *accounts.Session, challengeID int64) (map[string]accounts.Standing, error) {
	board, err := session.ChallengeLeaderboardByID(challengeID)
	if err != nil {
		return nil, err
	}
	standings, err := board.Standings(false)
	byLogin := map[string]accounts.Standing{}
	for _, standing := range standings {
		byLogin[standing.Player] = standing
	}
	return byLogin, err
}

// marks returns two columns for each challenge, oldest first.
func marks(session *accounts.Session) (all []game.Mark, err error) {
	challenges, err := session.Challenges()
	if err != nil {
		return nil, err
	}
	for _, c := range slices.Backward(challenges) {
		standings, err := StandingsByLogin(session, c.ID)
		if err != nil {
			return nil, err
		}
		won := game.Mark{Heading: fmt.Sprintf("%s: rounds won, of %d", c.Name, c.Rounds), ByLogin: map[string]int{}}
		used := game.Mark{Heading: c.Name + ": guesses in those", ByLogin: map[string]int{}}
		for login, standing := range standings {
			won.ByLogin[login] = standing.Won
			used.ByLogin[login] = standing.Guesses
		}
		all = append(all, won, used)
	}
	return all, nil
}
