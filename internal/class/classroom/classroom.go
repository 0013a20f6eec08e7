// Package classroom is the engine of what the admin can do: import a class list,
// hand out slips, set challenges, block, reset, delete and take the marks. Its
// calls return data. It prints nothing, and its errors name no flag or route.
package classroom

import (
	"context"
	"fmt"
	"iter"

	"github.com/breaker/breaker/pkg/accounts"
)

// A Class is one store, in the hands of its admin. It is safe for concurrent use.
type Class struct {
	store   *accounts.Store
	session *accounts.Session
	admin   *accounts.Admin
}

// Open takes a sign-in of the store's admin. Each call checks that it still stands.
func Open(store *accounts.Store, session *accounts.Session) Class {
	return Class{store: store, session: session, admin: session.Admin()}
}

// Players returns them by login: all, or only the blocked.
func (c Class) Players(onlyBlocked bool) ([]accounts.Profile, error) {
	return c.admin.Players(onlyBlocked)
}

// Logins returns those of the blocked players, or else of the others.
func (c Class) Logins(blocked bool) ([]string, error) {
	players, err := c.admin.Players(blocked)
	var logins []string
	for _, player := range players {
		if player.Blocked == blocked {
			logins = append(logins, player.Name)
		}
	}
	return logins, err
}

// SetBlocked blocks or unblocks all the named players or none, and returns
// those for whom that was a change.
func (c Class) SetBlocked(blocked bool, logins ...string) ([]string, error) {
	change := c.admin.Unblock
	done := "unblocked"
	if blocked {
		change = c.admin.Block
		done = "blocked"
	}
	changed, err := change(logins...)
	if err != nil {
		return nil, fmt.Errorf("nobody was %s: %w", done, err)
	}
	return changed, nil
}

// CheckDelete returns why [Class.Delete] would refuse, or nil.
func (c Class) CheckDelete(logins ...string) error { return c.admin.CheckDelete(logins...) }

// Delete removes all the named players with their results, or none. They must be blocked.
func (c Class) Delete(logins ...string) ([]string, error) {
	deleted, err := c.admin.Delete(logins...)
	if err != nil {
		return nil, fmt.Errorf("nobody was deleted: %w", err)
	}
	return deleted, nil
}

// CheckPlayer returns an error unless the login is a player's.
func (c Class) CheckPlayer(login string) error { return c.admin.CheckPlayer(login) }

// Reset gives a player a chosen password, unblocks them and ends their sign-ins.
func (c Class) Reset(login, password string) error { return c.admin.Reset(login, password) }

// Results yields those that pass a filter, newest first, and any error last.
func (c Class) Results(filter accounts.Filter) iter.Seq2[accounts.Result, error] {
	return c.admin.Results(filter)
}

// Summary sums up the results that pass a filter, for each game and level.
func (c Class) Summary(filter accounts.Filter) ([]accounts.Summary, error) {
	return c.admin.Summary(filter)
}

// Backup copies the store to a new file.
func (c Class) Backup(ctx context.Context, path string) error {
	return c.admin.Backup(ctx, path)
}

// HasResults reports whether any pass a filter.
func (c Class) HasResults(filter accounts.Filter) (bool, error) {
	filter.Limit = 1
	for _, err := range c.admin.Results(filter) {
		return err == nil, err
	}
	return false, nil
}
