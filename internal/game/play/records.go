package play

import (
	"slices"
	"time"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/pkg/accounts"
)

// Statistics returns a signed-in player's record in each game.
func (u *User) Statistics() (all []game.Statistics, err error) {
	for _, kind := range u.Games {
		stats, err := u.statisticsOf(kind)
		if err != nil {
			return nil, err
		}
		if !kind.IsLong || stats.Games > 0 {
			all = append(all, stats)
		}
	}
	return all, nil
}

func (u *User) statisticsOf(kind game.Kind) (game.Statistics, error) {
	stats, err := u.Player.Account().Stats(kind.ID)
	return game.Statistics{Kind: kind, Stats: stats, Today: u.Now()}, err
}

// Ending returns how a game has ended, with its [User.Streak].
func (u *User) Ending(running game.Running, display game.Display) game.Ending {
	ending := running.Ending(display)
	ending.Streak = u.Streak(running.AsMatch())
	return ending
}

// Streak returns the player's streak and week after a saved daily puzzle, and nothing after any other game.
// It leaves out a streak that cannot be read, as when the sign-in has ended during the game.
func (u *User) Streak(match *game.Match) game.Text {
	if match.Try == nil || match.DailyDate == "" {
		return nil
	}
	stats, err := u.statisticsOf(u.Kind(match.Game))
	if err != nil {
		return nil
	}
	return stats.StreakText()
}

// Leaderboards returns those of all games, for a signed-in player or the admin.
func (u *User) Leaderboards() (all []game.Leaderboard, err error) {
	for _, kind := range u.Games {
		if kind.Leaderboards == nil {
			continue
		}
		boards, err := kind.Leaderboards(u.Player)
		if err != nil {
			return nil, err
		}
		all = append(all, boards...)
	}
	return all, nil
}

// LikeliestLeaderboard returns that of what the player last played, if that is ranked and
// was today. Otherwise it is that of the newest open challenge, or else the first.
func (u *User) LikeliestLeaderboard(boards []game.Leaderboard) (game.Leaderboard, error) {
	latest, err := u.Player.Account().Results("", 1)
	if err != nil {
		return game.Leaderboard{}, err
	}
	for _, board := range boards {
		if len(latest) > 0 && u.isToday(latest[0]) && board.Covers(latest[0]) {
			return board, nil
		}
	}
	open := slices.IndexFunc(boards, func(board game.Leaderboard) bool { return board.IsOpen })
	return boards[max(open, 0)], nil
}

func (u *User) isToday(result accounts.Result) bool {
	now := u.Now()
	return result.PlayedAt.In(now.Location()).Format(time.DateOnly) == now.Format(time.DateOnly)
}
