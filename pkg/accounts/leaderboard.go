package accounts

import (
	"database/sql"
	"time"
)

// A Standing is one player's line on a leaderboard. Assisted games do not count.
type Standing struct {
	Rank     int // shared in a tie; 0 for a player who has not played
	Player   string
	Played   int // rounds begun
	Won      int
	Guesses  int           // in the rounds won
	Duration time.Duration // of the rounds won
	Rounds   int           // that there are to play
	Playing  bool          // the last of the rounds begun is not over
	Listing                // empty unless the admin opened the leaderboard
}

// A Leaderboard ranks the players of one challenge or one daily puzzle. It
// outlives the sign-in that opened it, so that it can stay on a screen, and it follows
// its challenge through a rename. Only the admin's shows those whom the admin has blocked.
type Leaderboard struct {
	store     *Store
	challenge challengeKey // zero for a daily puzzle
	date      string
	forAdmin  bool
	isPublic  bool // it leaves out the players whom the admin has blocked
}

// DailyLeaderboard opens the leaderboard of the word game's puzzle on the calendar date of day.
func (s *Session) DailyLeaderboard(day time.Time) (*Leaderboard, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	return s.leaderboard(challengeKey{}).On(day), nil
}

// ChallengeLeaderboard opens the leaderboard of a challenge, open or closed.
func (s *Session) ChallengeLeaderboard(name string) (*Leaderboard, error) {
	return s.challengeLeaderboard(challengeKey{name: name})
}

// ChallengeLeaderboardByID is [Session.ChallengeLeaderboard] for a challenge that may have been renamed.
func (s *Session) ChallengeLeaderboardByID(id int64) (*Leaderboard, error) {
	return s.challengeLeaderboard(challengeKey{id: id})
}

func (s *Session) challengeLeaderboard(key challengeKey) (*Leaderboard, error) {
	challenge, err := query(s, key.find)
	if err != nil {
		return nil, err
	}
	return s.leaderboard(challengeKey{challenge.ID, challenge.Name}), nil
}

func (s *Session) leaderboard(challenge challengeKey) *Leaderboard {
	isAdmin := s.Admin() != nil
	return &Leaderboard{store: s.store, challenge: challenge, forAdmin: isAdmin, isPublic: !isAdmin}
}

// Challenge returns the name that the challenge had when the leaderboard was opened, or "" for a daily puzzle.
func (l *Leaderboard) Challenge() string { return l.challenge.name }

// DailyDate returns the puzzle's date, or "" for a challenge.
func (l *Leaderboard) DailyDate() string { return l.date }

// On returns a daily leaderboard for the calendar date of another day. That of a
// challenge is the same on every day.
func (l *Leaderboard) On(day time.Time) *Leaderboard {
	other := *l
	if l.challenge.name == "" {
		other.date = day.Format(time.DateOnly)
	}
	return &other
}

// Standings returns the players as they stand now: most rounds won first, then
// fewest guesses in those, then least time. With all, the players who have not
// played follow.
func (l *Leaderboard) Standings(all bool) ([]Standing, error) {
	return query(l.store, func(tx *sql.Tx) ([]Standing, error) {
		if l.challenge.name == "" {
			return l.rank(tx, all, 1, "daily_date = ?1 AND game = '"+string(WordGame)+"'", l.date)
		}
		challenge, err := l.challenge.find(tx)
		if err != nil {
			return nil, err
		}
		return l.rank(tx, all, challenge.Rounds, isOfChallenge, challenge.ID)
	})
}

// rank ranks the results that meet a constant SQL condition, which suits tries too.
func (l *Leaderboard) rank(tx *sql.Tx, all bool, rounds int, condition string, key any) ([]Standing, error) {
	scan := func(rows *sql.Rows, s *Standing) error {
		var milliseconds int64
		var sortKey any // only there for the ORDER BY
		err := rows.Scan(&sortKey, &s.Rank, &s.Player, &s.FullName, &s.Surname, &s.SchoolID, &s.Email, &sortKey,
			&s.Played, &s.Won, &s.Guesses, &milliseconds, &s.Playing)
		s.Name = s.Player
		if !l.forAdmin {
			s.Listing = Listing{}
		}
		s.Rounds = rounds
		s.Duration = time.Duration(milliseconds) * time.Millisecond
		return err
	}
	// The + keeps SQLite from grouping by an index that covers every result.
	return collect(tx, scan, `WITH totals AS MATERIALIZED (
			SELECT account_id, count(*) AS played, sum(outcome = 'won') AS won,
				sum(guesses * (outcome = 'won')) AS guesses, sum(duration_ms * (outcome = 'won')) AS duration
			FROM results WHERE `+condition+` AND NOT assisted GROUP BY +account_id)
		SELECT false, rank() OVER (ORDER BY won DESC, guesses, duration), name,
				full_name, surname, school_id, email, name_key, played, won, guesses, duration,
				EXISTS (SELECT 1 FROM tries t WHERE t.account_id = a.id AND `+condition+` AND `+tryIsOpen+`)
			FROM totals CROSS JOIN accounts a ON id = account_id WHERE NOT (blocked_by_admin AND ?4)
		UNION ALL SELECT true, 0, name, full_name, surname, school_id, email, name_key, 0, 0, 0, 0, false
			FROM accounts WHERE ?2 AND name_key != ?3 AND id NOT IN (SELECT account_id FROM totals)
				AND NOT (blocked_by_admin AND ?4)
		ORDER BY 1, 2, name_key`, key, all, AdminName, l.isPublic)
}
