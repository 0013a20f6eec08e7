package dialog

import (
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/accounts"
)

// ResultRows is how many results the admin sees unless they ask for more.
const ResultRows = 20

// ShowScores shows a player's latest results in the number game.
func ShowScores(p report.Printer, user *play.User) error {
	results, err := user.Scores()
	if err != nil {
		return err
	}
	p.Scores(results)
	return nil
}

// ShowStats shows a player's record in each game.
func ShowStats(p report.Printer, user *play.User) error {
	games, err := user.Stats()
	if err != nil {
		return err
	}
	p.Stats(games)
	return nil
}

// browseResults shows everyone's latest results in all games, and more for as long as asked.
func (a Admin) browseResults() error {
	printer := report.Printer{Console: a.Console}
	for rows := ResultRows; ; rows *= 5 {
		hasMore := false
		page := func(yield func(accounts.Result, error) bool) {
			shown := 0
			for result, err := range a.Class.Results(accounts.Filter{Limit: rows + 1}) {
				hasMore = shown == rows
				if hasMore || !yield(result, err) {
					return
				}
				shown++
			}
		}
		err := printer.Results(page, "", a.Store.Path())
		if err != nil || !hasMore {
			return err
		}
		wanted, err := a.Console.Confirm("Show more rows?")
		if !wanted {
			return mayLeave(err)
		}
	}
}

// chooseLeaderboard asks which one only if there is more than the daily puzzle's.
func chooseLeaderboard(c *console.Console, engine *play.Engine, session *accounts.Session) error {
	challenges, err := session.Challenges()
	if err != nil {
		return err
	}
	leaks, err := play.LeakBoards(session)
	if err != nil {
		return err
	}
	titles := []string{play.PlayDaily.Label()}
	for _, challenge := range challenges {
		titles = append(titles, challenge.Name)
	}
	for _, board := range leaks {
		titles = append(titles, board.Title())
	}
	chosen := 0
	if len(challenges) > 0 || len(leaks) > 0 && c.Interactive() { // a script expects no question without a challenge
		if chosen, err = c.Choose("Leaderboard:", titles, 0); err != nil {
			return mayLeave(err)
		}
	}
	printer := report.Printer{Console: c}
	name := ""
	switch {
	case chosen > len(challenges):
		printer.LeakBoard(leaks[chosen-len(challenges)-1])
		return nil
	case chosen > 0:
		name = titles[chosen]
	}
	board, err := engine.Leaderboard(session, name)
	if err != nil {
		return err
	}
	return ShowLeaderboard(printer, board, false)
}

// ShowLeaderboard shows the standings; with all, those who have not played too.
func ShowLeaderboard(p report.Printer, board *accounts.Leaderboard, all bool) error {
	standings, err := board.Standings(all)
	if err != nil {
		return err
	}
	for i, s := range standings {
		_, standings[i].Surname = roster.SplitName(s.FullName, s.Surname)
	}
	p.Leaderboard(play.LeaderboardTitle(board), standings)
	return nil
}
