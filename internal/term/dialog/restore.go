package dialog

import (
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Restore is the dialogue in which a backup takes the place of a store.
type Restore struct {
	Console     *console.Console
	File, Store string // the paths of the backup, and of what it replaces
	Now         time.Time
	IsConfirmed bool // so nothing is asked
}

// Into restores the backup into a class, as the desk does.
func (r Restore) Into(class classroom.Class) error {
	backup, err := classroom.ReadBackupFile(textfile.ExpandHome(r.File), r.Store)
	if err != nil {
		return err
	}
	says, err := class.DescribeRestore(r.Console.Context(), backup)
	if err != nil {
		return err
	}
	if err := r.confirm(says...); err != nil {
		return err
	}
	_, kept, err := class.Restore(r.Console.Context(), backup, r.Now)
	if err != nil {
		return err
	}
	r.Console.Sayf("%s is restored. What it replaced is kept as %s", r.File, kept)
	return nil
}

// Recover restores the backup where nobody can sign in, since the store is damaged or else missing.
func (r Restore) Recover(isDamaged bool) error {
	backup, err := classroom.ReadBackupFile(textfile.ExpandHome(r.File), r.Store)
	if err != nil {
		return err
	}
	state := "There is no store at " + r.Store + ", so the backup will be copied there."
	keepAs := ""
	if isDamaged {
		if keepAs, err = classroom.ReplacedPath(r.Store, r.Now); err != nil {
			return err
		}
		state = r.Store + " is damaged, or is no store. It moves to " + keepAs + ", and the backup takes its place."
	}
	err = accounts.Recover(r.Store, backup, keepAs, func(c accounts.Contents) error {
		holds := "It holds " + classroom.DescribeContents(c) + "."
		origin := classroom.DescribeOrigin(c.Origin, r.Store)
		return r.confirm(state, origin, holds, "Every password is then as it was in the backup, the admin's too.")
	})
	if err != nil {
		return err
	}
	r.Console.Sayf("%s is restored.", r.File)
	return nil
}

func (r Restore) confirm(sentences ...string) error {
	for _, sentence := range sentences {
		r.Console.Warnf("%s", sentence)
	}
	if r.IsConfirmed {
		return nil
	}
	return needYes(r.Console, "Restore it?", "nothing was restored")
}
