package accounts

import (
	"database/sql"
	"time"
)

// A Member is a player's account as the admin sees it.
type Member struct {
	Listing // has only the Name unless the account is of a class list
	// ID stays the same when the player is renamed, and no other account of the store ever has it.
	ID             int64
	Blocked        bool       // by the admin, or by wrong passwords
	BlockedByAdmin bool       // which also keeps them off the leaderboards that players see
	LastLoginAt    *time.Time // nil before the first sign-in
	SignedIn       bool       // has a sign-in that stands
	Failures       int        // wrong passwords since the last right one
}

// Members returns the players by name. Unlike [Admin.Players], it takes no longer as results pile up.
func (a *Admin) Members() ([]Member, error) { return query(a.session, a.members) }

func (a *Admin) members(tx *sql.Tx) ([]Member, error) {
	scan := func(rows *sql.Rows, m *Member) error {
		var lastLogin sql.NullInt64
		err := rows.Scan(&m.ID, &m.Name, &m.FullName, &m.Surname, &m.SchoolID, &m.Email,
			&m.Blocked, &m.BlockedByAdmin, &m.Failures, &lastLogin, &m.SignedIn)
		if lastLogin.Valid {
			m.LastLoginAt = new(time.Unix(lastLogin.Int64, 0))
		}
		return err
	}
	return collect(tx, scan, `SELECT id, name, full_name, surname, school_id, email,
			blocked, blocked_by_admin, failures, last_login_at,
			EXISTS (SELECT 1 FROM sessions WHERE account_id = id AND expires_at > ?)
		FROM accounts WHERE name_key != ? ORDER BY name_key`, a.session.store.opts.Now().Unix(), AdminName)
}

// A Profile is a member with a summary of their results.
type Profile struct {
	Member
	Games     int
	BestScore *int // nil before the first number game
}

// Players returns the players by name: all of them, or only the blocked.
func (a *Admin) Players(onlyBlocked bool) ([]Profile, error) {
	today := a.session.store.today()
	return query(a.session, func(tx *sql.Tx) ([]Profile, error) {
		members, err := a.members(tx)
		if err != nil {
			return nil, err
		}
		byID := map[int64]Profile{}
		visit := func(rows *sql.Rows) error {
			var p Profile
			err := rows.Scan(&p.ID, &p.Games, &p.BestScore)
			byID[p.ID] = p
			return err
		}
		err = forEach(tx, visit, `SELECT account_id, count(*), max(score) FILTER (WHERE game = ?)
			FROM results r WHERE `+isListed+` GROUP BY account_id`, NumberGame, today)
		profiles := []Profile{}
		for _, member := range members {
			if member.Blocked || !onlyBlocked {
				profile := byID[member.ID]
				profile.Member = member
				profiles = append(profiles, profile)
			}
		}
		return profiles, err
	})
}
