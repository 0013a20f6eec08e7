package accounts

import (
	"database/sql"
	"errors"
)

// tryIsOpen is an SQL condition on a row of tries.
const tryIsOpen = "coalesce(progress ->> 'outcome', '') = ''"

// TryChallenge returns the player's open try in a challenge, or else starts one
// at a random round of those that they have not met. Its level is the
// challenge's name.
func (p *Player) TryChallenge(name string) (*Try, error) {
	return p.tryChallenge(challengeKey{name: name})
}

// TryChallengeByID is [Player.TryChallenge] for a challenge that may have been renamed.
func (p *Player) TryChallengeByID(id int64) (*Try, error) {
	return p.tryChallenge(challengeKey{id: id})
}

func (p *Player) tryChallenge(key challengeKey) (*Try, error) {
	return transactValue(p.session, write, func(tx *sql.Tx) (*Try, error) {
		challenge, err := key.find(tx)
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

// RoundsFinished returns how many of a challenge's rounds are over for the player, and how many it has.
func (p *Player) RoundsFinished(challengeID int64) (finished, rounds int, err error) {
	err = p.session.transact(read, func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT count(*) FILTER (WHERE NOT `+tryIsOpen+`), count(*)
			FROM challenge_rounds r LEFT JOIN tries ON round_id = r.id AND account_id = ?
			WHERE challenge_id = ?`, p.session.id, challengeID).Scan(&finished, &rounds)
	})
	return finished, rounds, err
}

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
	return startTry(tx, p.session, NewGame{Game: WordGame, Level: challenge.Name, Puzzle: puzzle}, &id)
}

// drawSecret prefers the words that were not the player's secret in an earlier round.
func (p *Player) drawSecret(tx *sql.Tx, challenge Challenge, board []string) (secret string, err error) {
	err = tx.QueryRow(`SELECT value FROM json_each(?) ORDER BY value IN (
			SELECT t.puzzle ->> 'secret' FROM challenge_rounds r JOIN tries t ON round_id = r.id
			WHERE challenge_id = ? AND account_id = ?), random()
		LIMIT 1`, jsonText{board}, challenge.ID, p.session.id).Scan(&secret)
	return secret, err
}
