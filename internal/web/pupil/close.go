package pupil

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/pkg/accounts"
)

var errStillBusy = errors.New("the server was still busy with their last request")

// Close saves the games that are still running, as quit. It waits for a player
// with a request under way only after all others, and only until ctx ends. Its
// error names the players whose games were not saved.
func (s *Site) Close(ctx context.Context) error {
	var closing closing
	var busy []*visitor
	for _, v := range s.visitors.allPlayers() {
		leave, isFree := s.Lanes.TryEnter(v.id)
		if !isFree {
			busy = append(busy, v)
			continue
		}
		closing.save(v)
		leave()
	}
	for _, v := range busy {
		leave, err := s.Lanes.Enter(ctx, v.id)
		if err != nil {
			closing.lose(v, errStillBusy)
			continue
		}
		closing.save(v)
		leave()
	}
	if closing.cause == nil {
		return nil
	}
	slices.Sort(closing.unsaved)
	return fmt.Errorf("no running game was saved for %s: %w", strings.Join(closing.unsaved, ", "), closing.cause)
}

type closing struct {
	unsaved []string
	cause   error // the latest
}

func (c *closing) save(v *visitor) {
	if !v.hasUnfinished() {
		return
	}
	if errors.Is(c.cause, accounts.ErrBusy) { // each save would wait for the lock in turn
		c.lose(v, c.cause)
		return
	}
	if err := v.leaveGame(); err != nil {
		c.lose(v, err)
	}
}

func (c *closing) lose(v *visitor, cause error) {
	c.unsaved = append(c.unsaved, v.name)
	c.cause = cause
}
