package accounts

import (
	"context"
	"database/sql"
	"time"
)

// Contents say what a store or a backup holds.
type Contents struct {
	Players, Results int
	LastPlayed       time.Time // zero if there is no result
	// Origin is the name of the file that a backup was taken of. It is empty if the file does not say.
	Origin string
}

func (s *Store) contents(tx *sql.Tx) (c Contents, err error) {
	var last sql.NullInt64
	err = tx.QueryRow(`SELECT (SELECT count(*) FROM accounts WHERE name_key != ?), count(*), max(played_at),
			coalesce((SELECT value FROM settings WHERE name = ?), '')
		FROM results r WHERE `+isListed, AdminName, originSetting, s.today()).
		Scan(&c.Players, &c.Results, &last, &c.Origin)
	if last.Valid {
		c.LastPlayed = time.Unix(last.Int64, 0)
	}
	return c, err
}

// Contents says what the store holds.
func (a *Admin) Contents() (Contents, error) { return query(a.session, a.session.store.contents) }

// BackupContents checks a backup as [Admin.Restore] does, and says what it holds.
func (a *Admin) BackupContents(backup []byte) (Contents, error) {
	preview, err := a.PreviewRestore(context.Background(), backup)
	return preview.Backup, err
}

// A Preview says what [Admin.Restore] would do.
type Preview struct {
	Store, Backup Contents
	// Dropped are the players whose names the backup lacks, and Reverted those who have another password in it.
	Dropped, Reverted []string
}

// PreviewRestore checks a backup as [Admin.Restore] does, and compares it with the store.
func (a *Admin) PreviewRestore(ctx context.Context, backup []byte) (p Preview, err error) {
	if p.Store, err = a.Contents(); err != nil {
		return Preview{}, err
	}
	compare := func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT json_group_array(a.name ORDER BY name_key) FILTER (WHERE b.id IS NULL),
				json_group_array(a.name ORDER BY name_key) FILTER (WHERE b.password_hash != a.password_hash)
			FROM main.accounts a LEFT JOIN backup.accounts b USING (name_key) WHERE name_key != ?`, AdminName).
			Scan(jsonText{&p.Dropped}, jsonText{&p.Reverted})
	}
	store := a.session.store
	p.Backup, err = store.withCheckedBackup(backup, func(path string) error {
		return store.use(read, func(db *sql.DB) error { return withAttached(ctx, db, path, read, compare) })
	})
	return p, err
}
