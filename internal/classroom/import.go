package classroom

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/breaker/breaker/internal/roster"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// Plan finds the login of each pupil on a list, and changes nothing.
func (c Class) Plan(pupils []roster.Pupil) error {
	players, err := c.admin.Players(false)
	if err != nil {
		return err
	}
	return roster.AssignLogins(pupils, players)
}

// A Handout says where the new passwords of an import go.
type Handout struct {
	SlipsFile, Address string
	Hashed             func()
	Show               func() error
}

// Import makes the accounts of the planned pupils who are new, all or none.
func (c Class) Import(ctx context.Context, pupils []roster.Pupil, out Handout) (made int, err error) {
	var newcomers []accounts.Newcomer
	newcomers, err = roster.AssignPasswords(pupils, c.store.PasswordRule(""))
	if err != nil {
		return 0, err
	}
	if len(newcomers) == 0 {
		return 0, out.Show()
	}
	if out.SlipsFile != "" {
		err := roster.WriteSlips(out.SlipsFile, newcomers, out.Address)
		if errors.Is(err, fs.ErrExist) {
			return 0, fmt.Errorf("%s already exists, and slips never overwrite a file", out.SlipsFile)
		}
		if err != nil {
			return 0, fmt.Errorf("cannot write %s: %w", out.SlipsFile, textfile.Cause(err))
		}
	}
	err = c.admin.Enroll(ctx, newcomers, out.Hashed, out.Show)
	if err != nil && out.SlipsFile != "" {
		_ = os.Remove(out.SlipsFile)
	}
	return len(newcomers), err
}
