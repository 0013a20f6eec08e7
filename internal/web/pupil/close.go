package pupil

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

var errStillBusy = errors.New("the server was still busy with their last request")

// Close saves the games that are still running, as quit. It waits for a player
// with a request under way until ctx ends, and the others do not wait for them.
// Its error names the players whose games were not saved.
func (s *Site) Close(ctx context.Context) error {
	players := s.visitors.allPlayers()
	unsaved := make([]string, len(players))
	var saving errgroup.Group
	for i, v := range players {
		saving.Go(func() error {
			err := s.saveGame(ctx, v)
			if err != nil {
				unsaved[i] = v.name
			}
			return err
		})
	}
	if err := saving.Wait(); err != nil {
		slices.Sort(unsaved)
		return fmt.Errorf("no running game was saved for %s: %w", strings.Trim(strings.Join(unsaved, ", "), ", "), err)
	}
	return nil
}

func (s *Site) saveGame(ctx context.Context, v *visitor) error {
	leave, err := s.Lanes.Enter(ctx, v.id)
	if err != nil {
		return errStillBusy
	}
	defer leave()
	return v.leaveGame()
}
