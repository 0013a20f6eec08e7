package cmd

import (
	"errors"
	"math"
	"sync/atomic"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

// How long a locked store is waited for.
const (
	commandPatience = 30 * time.Second
	playerPatience  = time.Duration(math.MaxInt64) // for as long as they stay
	serverPatience  = 5 * time.Second
	partingPatience = 2 * time.Second // after a signal, well within the grace
)

const (
	errNobody  = accounts.Denial("nobody is signed in")
	signInHint = "Sign in with `breaker account login`."
)

// A lockWait decides how long to wait for a locked store, and says that it does.
type lockWait struct {
	console *console.Console
	limit   time.Duration
	toldAt  atomic.Int64 // when the last wait that was told of began, in Unix milliseconds
}

func (w *lockWait) keepWaiting(waited time.Duration) bool {
	if w.console.Context().Err() != nil {
		return waited < partingPatience
	}
	began := time.Now().Add(-waited).UnixMilli()
	if waited >= time.Second && w.isNewWait(began) {
		w.console.RestoreTerminal() // so that Ctrl-C is heard
		w.console.Warnf("Waiting for the store, which another program has locked.")
	}
	return waited < w.limit
}

// isNewWait notes when a wait began, and reports whether nobody was told of it yet.
func (w *lockWait) isNewWait(began int64) bool {
	earlier := w.toldAt.Swap(began)
	return began-earlier > time.Second.Milliseconds()
}

// needsStore makes a command of a function that needs the settings and the store.
func (a *app) needsStore(run func(args []string) error) runFunc {
	return a.needsConfig(func(args []string) error {
		if err := a.openStore(); err != nil {
			return err
		}
		return run(args)
	})
}

func (a *app) openStore() (err error) {
	if a.accounts.Store != nil {
		return nil
	}
	a.accounts.Engine = a.engine()
	a.accounts.Store, err = a.openStoreAt(a.config.Storage.Path)
	return err
}

func (a *app) openStoreAt(path string) (*accounts.Store, error) {
	opts := a.config.Accounts.Options()
	opts.KeepWaiting = a.lockWait.keepWaiting
	return accounts.Open(path, opts)
}

func (a *app) closeStore() {
	if a.accounts.Store != nil {
		_ = a.accounts.Store.Close() // every change is committed already
	}
}

func (a *app) signInFile() signInFile { return signInFileFor(a.config.Storage.Path) }

// session returns the remembered sign-in, or an [accounts.ErrDenied]. With none
// remembered it leaves the store alone.
func (a *app) session() (*accounts.Session, error) {
	token := a.signInFile().token()
	if token == "" {
		return nil, suggestSignIn(errNobody)
	}
	if err := a.openStore(); err != nil {
		return nil, err
	}
	session, err := a.accounts.Store.Resume(token)
	if err != nil {
		return nil, suggestSignIn(err)
	}
	return session, nil
}

func suggestSignIn(err error) error {
	if errors.Is(err, accounts.ErrDenied) {
		return prose.WithHint(err, signInHint)
	}
	return err
}

// optionalSession is [app.session] for commands that can do without: it returns
// nil if nobody is signed in.
func (a *app) optionalSession() (*accounts.Session, error) {
	session, err := a.session()
	if errors.Is(err, accounts.ErrDenied) {
		return nil, nil
	}
	return session, err
}

// needsAdmin makes a command of a function that needs the admin.
func (a *app) needsAdmin(run func(dialog.Admin, []string) error) runFunc {
	return a.needsStore(func(args []string) error {
		return a.asAdmin(func(session *accounts.Session) error {
			class := classroom.Open(a.accounts.Store, session)
			return run(dialog.Admin{Accounts: a.accounts, Class: class}, args)
		})
	})
}

// asAdmin uses the remembered sign-in if that is the admin's. A password that it
// asks for is good for that one run.
func (a *app) asAdmin(run func(*accounts.Session) error) error {
	if !a.accounts.Scripted {
		session, err := a.optionalSession()
		switch {
		case err != nil:
			return err
		case session != nil && session.Admin() != nil:
			return run(session)
		case !a.console.Interactive():
			return a.refuseScript()
		}
	}
	session, err := a.accounts.SignInAdmin()
	if err != nil {
		return err
	}
	a.console.Release()
	a.signals.stop()
	err = run(session)
	signOutErr := session.SignOut()
	if err != nil {
		return err
	}
	return signOutErr
}

func (a *app) refuseScript() error {
	err := a.accounts.Store.CheckSignIn(accounts.AdminName)
	switch {
	case errors.Is(err, accounts.ErrNoAdmin):
		return dialog.AddHint(err)
	case err != nil && !errors.Is(err, accounts.ErrLocked):
		return err
	}
	return prose.WithHint(accounts.Denial("only the admin may do this"),
		"Run `breaker account login admin` first, or use --password-stdin.")
}
