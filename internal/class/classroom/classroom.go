// Package classroom is the engine of what the admin can do: import a class list,
// hand out slips, set challenges, block, reset, delete and take the marks. Its
// calls return data. It prints nothing, and its errors name no flag or route.
package classroom

import (
	"errors"
	"fmt"

	"github.com/breaker/breaker/pkg/accounts"
)

// A Class is a store with its admin signed in. It adds to [accounts.Admin] the
// tasks that take several steps. It is safe for concurrent use.
type Class struct {
	*accounts.Admin
	Session *accounts.Session
	store   *accounts.Store
}

// Open returns the class for a sign-in of the store's admin. Each call checks that the sign-in still stands.
func Open(store *accounts.Store, session *accounts.Session) Class {
	return Class{Admin: session.Admin(), Session: session, store: store}
}

// Logins returns those of the players who are blocked in either way, or else of those whom the admin can still block.
func (c Class) Logins(blocked bool) ([]string, error) {
	players, err := c.Members()
	var logins []string
	for _, player := range players {
		if blocked && player.Blocked || !blocked && !player.BlockedByAdmin {
			logins = append(logins, player.Name)
		}
	}
	return logins, err
}

// SetBlocked blocks or unblocks all the named players or none, and returns
// those for whom that was a change.
func (c Class) SetBlocked(blocked bool, logins ...string) ([]string, error) {
	change := c.Unblock
	done := "unblocked"
	if blocked {
		change = c.Block
		done = "blocked"
	}
	changed, err := change(logins...)
	if err != nil {
		return nil, fmt.Errorf("nobody was %s: %w", done, err)
	}
	return changed, nil
}

// Delete removes all the named players with their results, or none. They must be blocked.
func (c Class) Delete(logins ...string) ([]string, error) {
	deleted, err := c.Admin.Delete(logins...)
	if err != nil && !errors.Is(err, accounts.ErrNotErased) {
		return nil, fmt.Errorf("nobody was deleted: %w", err)
	}
	return deleted, err
}
