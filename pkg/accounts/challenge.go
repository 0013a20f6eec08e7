package accounts

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The reasons why a challenge cannot be played. Each is also an [ErrInvalid].
var (
	ErrNoChallenge     error = invalid("no challenge is called")
	ErrChallengeClosed error = invalid("the challenge is closed")
	ErrChallengePlayed error = invalid("you have played every round of the challenge")
)

// A Challenge is a set of puzzles at which every player has one try each.
type Challenge struct {
	Name      string
	Rounds    int
	Closed    bool
	Players   int // who have begun it
	CreatedAt time.Time
	Finished  int   // the rounds that are over for the player who asks
	ID        int64 // which no other challenge of the store ever has
}

// MaxChallengeName is the limit on the characters of a challenge's name.
const MaxChallengeName = 60

// ChallengeName returns a name as the store would keep it, or an [ErrInvalid]. Any visible text will do.
func ChallengeName(text string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(text), " "))
	isHidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	isVisible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	switch {
	case !utf8.ValidString(name) || strings.ContainsFunc(name, isHidden):
		return "", invalid("a challenge's name cannot hold control characters")
	case !strings.ContainsFunc(name, isVisible) || utf8.RuneCountInString(name) > MaxChallengeName:
		return "", invalidf("a challenge's name has 1 to %d characters", MaxChallengeName)
	}
	return name, nil
}

// CreateChallenge opens a challenge. Its name follows [ChallengeName].
// In a puzzle with no secret, each player gets one of their
// own: a random word of its board, other than those of their earlier rounds if
// the board has another.
func (a *Admin) CreateChallenge(name string, puzzles []Puzzle) error {
	name, err := ChallengeName(name)
	if err != nil {
		return err
	}
	if len(puzzles) == 0 {
		return invalid("a challenge needs a round")
	}
	return a.session.transact(write, func(tx *sql.Tx) error {
		var id int64
		err := tx.QueryRow(`INSERT INTO challenges (name, name_key, created_at) VALUES (?, ?, ?)
			ON CONFLICT DO NOTHING RETURNING id`,
			name, NameKey(name), a.session.store.opts.Now().Unix()).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return invalidf("there is a challenge called %q already", name)
		}
		if err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO challenge_rounds (challenge_id, puzzle)
			SELECT ?, value FROM json_each(?) ORDER BY key`, id, jsonText{puzzles})
		return err
	})
}

// RenameChallenge gives a challenge another name, which its results take for their level.
func (a *Admin) RenameChallenge(name, newName string) error {
	newName, err := ChallengeName(newName)
	if err != nil {
		return err
	}
	return a.session.transact(write, func(tx *sql.Tx) error {
		challenge, err := findChallenge(tx, name)
		if err != nil {
			return err
		}
		if other, err := findChallenge(tx, newName); err == nil && other.ID != challenge.ID {
			return invalidf("there is a challenge called %q already", other.Name)
		}
		const ofChallenge = ` SET level = ?1
			WHERE round_id IN (SELECT id FROM challenge_rounds WHERE challenge_id = ?2);`
		_, err = tx.Exec(`UPDATE results`+ofChallenge+`UPDATE tries`+ofChallenge+
			`UPDATE challenges SET name = ?1, name_key = ?3 WHERE id = ?2`, newName, challenge.ID, NameKey(newName))
		return err
	})
}

// CloseChallenge makes a challenge take no more guesses.
func (a *Admin) CloseChallenge(name string) error {
	return a.changeChallenge(name, `UPDATE challenges SET closed = 1 WHERE id = ?`)
}

// ReopenChallenge makes a closed challenge take guesses again. Rounds that were
// open go on, and those that are over stay so.
func (a *Admin) ReopenChallenge(name string) error {
	return a.changeChallenge(name, `UPDATE challenges SET closed = 0 WHERE id = ?`)
}

// DeleteChallenge removes a challenge and its leaderboard. The games that were
// played stay among the results.
func (a *Admin) DeleteChallenge(name string) error {
	return a.changeChallenge(name, `DELETE FROM challenges WHERE id = ?`)
}

func (a *Admin) changeChallenge(name, statement string) error {
	return a.session.transact(write, func(tx *sql.Tx) error {
		challenge, err := findChallenge(tx, name)
		if err != nil {
			return err
		}
		_, err = tx.Exec(statement, challenge.ID)
		return err
	})
}

// Challenges returns all the challenges, newest first.
func (s *Session) Challenges() ([]Challenge, error) {
	return query(s, func(tx *sql.Tx) ([]Challenge, error) { return challengesFor(tx, s.id) })
}

func challengesFor(tx *sql.Tx, accountID int64) ([]Challenge, error) {
	scan := func(rows *sql.Rows, c *Challenge) error {
		var created int64
		err := rows.Scan(&c.ID, &c.Name, &c.Closed, &created, &c.Rounds, &c.Players, &c.Finished)
		c.CreatedAt = time.Unix(created, 0)
		return err
	}
	return collect(tx, scan, `SELECT c.id, name, closed, created_at, count(DISTINCT r.id), count(DISTINCT account_id),
			count(*) FILTER (WHERE account_id = ? AND NOT `+tryIsOpen+`)
		FROM challenges c JOIN challenge_rounds r ON challenge_id = c.id LEFT JOIN tries ON round_id = r.id
		GROUP BY c.id ORDER BY c.id DESC`, accountID)
}

// TryChallenge returns the player's open try in a challenge, or else starts one
// at a random round of those that they have not met. Its level is the
// challenge's name.
func (p *Player) TryChallenge(name string) (*Try, error) {
	return transactValue(p.session, write, func(tx *sql.Tx) (*Try, error) {
		challenge, err := findChallenge(tx, name)
		if err != nil {
			return nil, err
		}
		if challenge.Closed {
			return nil, ErrChallengeClosed
		}
		try, err := findTry(tx, p.session, "c.id = ? AND "+tryIsOpen, challenge.ID)
		if !errors.Is(err, ErrNoTry) {
			return try, err
		}
		return p.startRound(tx, challenge)
	})
}

// tryIsOpen is an SQL condition on a row of tries.
const tryIsOpen = "coalesce(progress ->> 'outcome', '') = ''"

func (p *Player) startRound(tx *sql.Tx, challenge Challenge) (*Try, error) {
	var id int64
	var puzzle Puzzle
	err := tx.QueryRow(`SELECT id, puzzle FROM challenge_rounds r WHERE challenge_id = ?
		AND NOT EXISTS (SELECT 1 FROM tries WHERE round_id = r.id AND account_id = ?)
		ORDER BY random() LIMIT 1`, challenge.ID, p.session.id).Scan(&id, jsonText{&puzzle})
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrChallengePlayed
	}
	if err != nil {
		return nil, err
	}
	if puzzle.Secret == "" {
		if len(puzzle.Secrets) == 0 {
			puzzle.Secrets = puzzle.Words
		}
		if puzzle.Secret, err = p.drawSecret(tx, challenge, puzzle.Secrets); err != nil {
			return nil, err
		}
	}
	puzzle.Secrets = nil
	return startTry(tx, p.session, NewGame{Game: WordGame, Level: challenge.Name, Puzzle: puzzle}, nil, &id)
}

// drawSecret prefers the words that were not the player's secret in an earlier round.
func (p *Player) drawSecret(tx *sql.Tx, challenge Challenge, board []string) (secret string, err error) {
	err = tx.QueryRow(`SELECT value FROM json_each(?) ORDER BY value IN (
			SELECT t.puzzle ->> 'secret' FROM challenge_rounds r JOIN tries t ON round_id = r.id
			WHERE challenge_id = ? AND account_id = ?), random()
		LIMIT 1`, jsonText{board}, challenge.ID, p.session.id).Scan(&secret)
	return secret, err
}

// findChallenge fills in only the ID, the Name, Rounds and Closed.
func findChallenge(tx *sql.Tx, name string) (Challenge, error) {
	var c Challenge
	key := NameKey(strings.TrimSpace(name))
	row := tx.QueryRow(`SELECT id, name, closed, (SELECT count(*) FROM challenge_rounds WHERE challenge_id = c.id)
		FROM challenges c WHERE name_key IN (?1, ?2) ORDER BY name_key != ?1`,
		key, strings.Join(strings.Fields(key), " "))
	err := row.Scan(&c.ID, &c.Name, &c.Closed, &c.Rounds)
	if errors.Is(err, sql.ErrNoRows) {
		return c, fmt.Errorf("%w %q", ErrNoChallenge, name)
	}
	return c, err
}
