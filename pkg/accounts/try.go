package accounts

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Puzzle is a word game as it was set, whatever the settings say later. Its
// JSON form is part of the store's format.
type Puzzle struct {
	Words  []string `json:"words"`
	Secret string   `json:"secret"`
	Rule   string   `json:"rule"`
	Limit  int      `json:"limit"`  // of guesses; 0 is unlimited
	Proved bool     `json:"proved"` // to be winnable within the limit
}

// Progress is how far a player has come with a puzzle. Its JSON form is part of
// the store's format.
type Progress struct {
	Guesses  []string `json:"guesses"`
	Crossed  []string `json:"crossed"` // the player's notes: words ruled out
	Assisted bool     `json:"assisted"`
	Outcome  Outcome  `json:"outcome"` // empty until the game is over
}

// A Try is a player's one go at a daily puzzle or at a round of a challenge. It
// lives in the store, so any number of programs can share it and none can lose
// it. Until it is over, its result says quit. Like a [Round], it can be played
// out by a player who has been blocked or signed out meanwhile.
type Try struct {
	ID        int64
	Puzzle    Puzzle
	Progress  Progress // as of the last call
	Level     string
	DailyDate string // empty in a challenge
	Challenge string // empty in a daily puzzle
	// In a challenge, this is the player's round number Round of Rounds.
	Round, Rounds int
	Closed        bool // its challenge takes no guesses

	result Round // saves the try's row among the results
}

// ErrNoTry means that a player has no such try.
var ErrNoTry error = invalid("that game is no longer in the store")

// Try returns one of the player's tries by its ID, or [ErrNoTry].
func (p *Player) Try(id int64) (*Try, error) {
	return query(p.session, func(tx *sql.Tx) (*Try, error) { return findTry(tx, p.session, "t.id = ?", id) })
}

// DailyTry returns the player's try for the calendar date of day, open or over,
// or [ErrNoTry].
func (p *Player) DailyTry(day time.Time) (*Try, error) {
	return query(p.session, func(tx *sql.Tx) (*Try, error) {
		return findTry(tx, p.session, "daily_date = ?", day.Format(time.DateOnly))
	})
}

// BeginDaily is [Player.DailyTry] that starts a try at puzzle if there is none. It
// returns [ErrDailyPlayed] for a date that has a result but no try, as store format 1 kept them.
func (p *Player) BeginDaily(level string, day time.Time, puzzle Puzzle) (*Try, error) {
	date := day.Format(time.DateOnly)
	return change(p.session, func(tx *sql.Tx) (*Try, error) {
		try, err := findTry(tx, p.session, "daily_date = ?", date)
		if !errors.Is(err, ErrNoTry) {
			return try, err
		}
		if err := checkDailyIsFree(tx, p.session, date); err != nil {
			return nil, err
		}
		return startTry(tx, p.session, level, puzzle, &date, nil)
	})
}

func checkDailyIsFree(tx *sql.Tx, s *Session, date string) error {
	var played bool
	row := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM results WHERE account_id = ? AND daily_date = ?)`, s.id, date)
	err := row.Scan(&played)
	if played {
		return ErrDailyPlayed
	}
	return err
}

func startTry(tx *sql.Tx, s *Session, level string, puzzle Puzzle, date *string, roundID *int64) (*Try, error) {
	encoded, err := json.Marshal(puzzle)
	if err != nil {
		return nil, err
	}
	var id int64
	err = tx.QueryRow(`INSERT INTO tries (account_id, daily_date, round_id, level, puzzle, progress, began_ms)
		VALUES (?, ?, ?, ?, ?, '{}', ?) RETURNING id`,
		s.id, date, roundID, level, string(encoded), s.store.opts.Now().UnixMilli()).Scan(&id)
	if err != nil {
		return nil, err
	}
	try, err := findTry(tx, s, "t.id = ?", id)
	if err != nil {
		return nil, err
	}
	return try, try.result.save(tx, try.Progress.ending())
}

// findTry returns the player's try that meets a constant SQL condition.
func findTry[Key int64 | string](tx *sql.Tx, s *Session, condition string, key Key) (*Try, error) {
	t := &Try{result: Round{session: s, game: WordGame}}
	var puzzle, progress []byte
	var began int64
	err := tx.QueryRow(`SELECT t.id, t.puzzle, progress, level, began_ms, daily_date, round_id,
			coalesce(c.name, ''), coalesce(closed, 0),
			(SELECT count(*) FROM challenge_rounds WHERE challenge_id = c.id),
			(SELECT count(*) FROM challenge_rounds other CROSS JOIN tries earlier ON earlier.round_id = other.id
				WHERE other.challenge_id = c.id AND earlier.account_id = t.account_id AND earlier.id <= t.id)
		FROM tries t LEFT JOIN challenge_rounds r ON r.id = round_id LEFT JOIN challenges c ON c.id = challenge_id
		WHERE account_id = ? AND `+condition, s.id, key).
		Scan(&t.ID, &puzzle, &progress, &t.Level, &began, &t.result.daily, &t.result.challengeRound,
			&t.Challenge, &t.Closed, &t.Rounds, &t.Round)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoTry
	}
	if err != nil {
		return nil, err
	}
	if err := errors.Join(json.Unmarshal(puzzle, &t.Puzzle), json.Unmarshal(progress, &t.Progress)); err != nil {
		return nil, fmt.Errorf("a saved game is damaged: %w", err)
	}
	t.DailyDate = t.result.daily.String
	t.result.level = t.Level
	t.result.began = time.UnixMilli(began)
	return t, nil
}

// Update has move change the latest progress, and saves that and the result, in
// one transaction. It refuses to take back a guess or a hint, to pass the limit,
// or to change a try that is over or whose challenge is closed. Whatever
// happens, t.Progress is afterwards only what the store has held.
func (t *Try) Update(move func(*Progress) error) error {
	var next Progress
	session := t.result.session
	err := session.store.transact(write, func(tx *sql.Tx) error {
		latest, err := findTry(tx, session, "t.id = ?", t.ID)
		if err != nil {
			return err
		}
		t.Progress = latest.Progress
		t.Closed = latest.Closed
		if latest.Closed {
			return ErrChallengeClosed
		}
		next = latest.Progress
		next.Guesses = slices.Clone(next.Guesses)
		next.Crossed = slices.Clone(next.Crossed)
		if err := move(&next); err != nil {
			return err
		}
		if err := latest.checkMove(next); err != nil {
			return err
		}
		return latest.save(tx, next)
	})
	if err != nil {
		return err
	}
	t.Progress = next
	return nil
}

func (t *Try) checkMove(next Progress) error {
	made := t.Progress.Guesses
	keepsGuesses := len(next.Guesses) >= len(made) && slices.Equal(next.Guesses[:len(made)], made)
	dropsHint := t.Progress.Assisted && !next.Assisted
	switch {
	case t.Progress.Outcome != "":
		return invalid("the game is over")
	case !keepsGuesses, dropsHint:
		return invalid("a move cannot be taken back")
	case t.Puzzle.Limit > 0 && len(next.Guesses) > t.Puzzle.Limit:
		return invalid("there is no guess left")
	}
	return next.ending().check()
}

func (t *Try) save(tx *sql.Tx, next Progress) error {
	encoded, err := json.Marshal(next)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(`UPDATE tries SET progress = ? WHERE id = ?`, string(encoded), t.ID); err != nil {
		return err
	}
	return t.result.save(tx, next.ending())
}

func (p Progress) ending() Ending {
	ending := Ending{Outcome: p.Outcome, Guesses: len(p.Guesses), Assisted: p.Assisted}
	if p.Outcome == "" {
		ending.Outcome = Quit
	}
	return ending
}
