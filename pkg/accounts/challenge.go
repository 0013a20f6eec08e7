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

// isOfChallenge is an SQL condition on a row of results or of tries. The challenge's ID is ?1.
const isOfChallenge = "round_id IN (SELECT id FROM challenge_rounds WHERE challenge_id = ?1)"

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
		_, err = tx.Exec(`UPDATE results SET level = ?2 WHERE `+isOfChallenge+`;
			UPDATE tries SET level = ?2 WHERE `+isOfChallenge+`;
			UPDATE challenges SET name = ?2, name_key = ?3 WHERE id = ?1`, challenge.ID, newName, NameKey(newName))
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
	return a.changeChallenge(name, `UPDATE results SET challenge_deleted = 1 WHERE `+isOfChallenge+`;
		DELETE FROM challenges WHERE id = ?1`)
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

// A ChallengeRef is the part of a [Challenge] that is quick to list, however much has been played.
type ChallengeRef struct {
	ID     int64
	Name   string
	Closed bool
}

// ChallengeRefs returns all the challenges, newest first.
func (s *Session) ChallengeRefs() ([]ChallengeRef, error) { return query(s, challengeRefs) }

func challengeRefs(tx *sql.Tx) ([]ChallengeRef, error) {
	scan := func(rows *sql.Rows, c *ChallengeRef) error { return rows.Scan(&c.ID, &c.Name, &c.Closed) }
	return collect(tx, scan, `SELECT id, name, closed FROM challenges ORDER BY id DESC`)
}

// A challengeKey finds a challenge by its ID, or without one by its name.
type challengeKey struct {
	id   int64
	name string
}

// find fills in only the ID, the Name, Rounds and Closed.
func (k challengeKey) find(tx *sql.Tx) (Challenge, error) {
	var c Challenge
	condition := "id = ?3"
	if k.id == 0 {
		condition = "name_key IN (?1, ?2)"
	}
	key := NameKey(strings.TrimSpace(k.name))
	row := tx.QueryRow(`SELECT id, name, closed, (SELECT count(*) FROM challenge_rounds WHERE challenge_id = c.id)
		FROM challenges c WHERE `+condition+` ORDER BY name_key != ?1`,
		key, strings.Join(strings.Fields(key), " "), k.id)
	err := row.Scan(&c.ID, &c.Name, &c.Closed, &c.Rounds)
	switch {
	case !errors.Is(err, sql.ErrNoRows):
		return c, err
	case k.name == "":
		return c, fmt.Errorf("%w that any more", ErrNoChallenge)
	}
	return c, fmt.Errorf("%w %q", ErrNoChallenge, k.name)
}

func findChallenge(tx *sql.Tx, name string) (Challenge, error) {
	return challengeKey{name: name}.find(tx)
}
