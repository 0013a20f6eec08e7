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
	tableOf := func(challenge string) func(game.Display) (game.Table, error) {
		return func(display game.Display) (game.Table, error) {
			board, err := OpenLeaderboard(p, challenge)
			if err != nil {
				return game.Table{}, err
			}
			standings, err := board.Standings(false)
			return StandingsTable(standings, display), err
		}
	}
	boards := []game.Leaderboard{{
		ID:     dailyEntry,
		Label:  dailyLabel,
		Title:  dailyLabel + " " + p.Now().Format(time.DateOnly),
		Covers: func(r accounts.Result) bool { return r.Game == accounts.WordGame && r.DailyDate != "" },
		Table:  tableOf(""),
		IsLive: true,
	}}
	challenges, err := p.Session.Challenges()
	for _, c := range challenges {
		boards = append(boards, game.Leaderboard{
			ID:          game.ChallengeLeaderboard(c.Name),
			Label:       c.Name,
			Title:       challengeTitle(c.Name),
			Covers:      func(r accounts.Result) bool { return r.Game == accounts.WordGame && r.Level == c.Name },
			Table:       tableOf(c.Name),
			IsLive:      true,
			IsChallenge: true,
			IsOpen:      !c.Closed,
		})
	}
	return boards, err
}

// LeaderboardTitle says what a leaderboard ranks.
func LeaderboardTitle(board *accounts.Leaderboard) string {
	if board.Challenge() != "" {
		return challengeTitle(board.Challenge())
	}
	return dailyLabel + " " + board.DailyDate()
}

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
func StandingsByLogin(session *accounts.Session, challenge string) (map[string]accounts.Standing, error) {
	board, err := session.ChallengeLeaderboard(challenge)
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
		standings, err := StandingsByLogin(session, c.Name)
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
