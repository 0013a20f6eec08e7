package cmd

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/config"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/term/report"
	"github.com/breaker/breaker/pkg/accounts"
)

// An env is what a command takes from outside its own flags. A shell loop pays for
// start-up each time, so the config and the store wait until a command asks for them.
type env struct {
	console    *console.Console
	printer    report.Printer // its format is set by the command's flags
	signals    *signalCatcher
	lockWait   *lockWait
	sources    config.Sources // filled in by the global flags
	now        func() time.Time
	copyIfFull bool // as in [accounts.Options]

	engine *play.Engine    // nil until loadEngine
	store  *accounts.Store // nil until openStore

	passingSession *accounts.Session // a sign-in that ends with the program, or nil
}

func newEnv(p Process) *env {
	ctx, cancel := context.WithCancelCause(context.Background())
	c := console.New(ctx, p.Stdin, p.Stdout, p.Stderr)
	signals := &signalCatcher{cancel: cancel, forceExit: func(code int) {
		c.RestoreTerminal()
		os.Exit(code)
	}}
	c.BeforeAsking = signals.start
	return &env{
		console:  c,
		printer:  report.Printer{Console: c},
		signals:  signals,
		lockWait: &lockWait{console: c, limit: commandPatience},
		sources:  config.Sources{Defaults: p.Defaults},
		now:      p.Now,
	}
}

// loadEngine reads the config, and sets e.engine.
func (e *env) loadEngine() error {
	settings, err := e.sources.Load()
	if err != nil {
		return usage(prose.WithHint(err, "Run `breaker help settings` to see the keys, and where they come from."))
	}
	if settings.Terminal.Plain {
		e.console.UsePlainLines()
	}
	e.engine = play.NewEngine(settings, wordLists(e, settings.Breaker.WordLists), e.now)
	return nil
}

// openStore opens the store that the config names, once. It requires [env.loadEngine].
func (e *env) openStore() (_ *accounts.Store, err error) {
	if e.store == nil {
		e.store, err = e.openStoreAt(e.engine.Config.Storage.Path)
	}
	return e.store, err
}

func (e *env) openStoreAt(path string) (*accounts.Store, error) {
	opts := e.engine.Config.Accounts.Options()
	opts.Now = e.now
	opts.CopyIfFull = e.copyIfFull
	opts.AdoptBackup = e.isUsualStore(path) && filepath.Dir(path) == config.DataFolder()
	opts.KeepWaiting = e.lockWait.keepWaiting
	opts.OnMigrated = func(from, to int) {
		const migrated = "The store %s was brought from format %d to %d, with all that it held. " +
			"An older breaker can no longer open it."
		e.console.Notef(migrated, path, from, to)
	}
	opts.OnStrayLog = func(movedTo string) {
		e.console.Notef("The log of an earlier store lay beside %s. It is kept as %s", path, filepath.Base(movedTo))
	}
	store, err := accounts.Open(path, opts)
	if errors.Is(err, accounts.ErrDamaged) {
		return nil, prose.WithHint(err, "`breaker admin restore FILE` puts a backup in its place.")
	}
	return store, err
}

func (e *env) close() {
	if e.passingSession != nil {
		_ = e.passingSession.SignOut() // nobody has its token, so it does no harm if it stands
	}
	if e.store != nil {
		_ = e.store.Close() // every change is committed already
	}
}

type runFunc = func(*cobra.Command, []string) error

// withEngine makes a command of a function that needs the config.
func withEngine(e *env, run func(e *env, args []string) error) runFunc {
	return func(_ *cobra.Command, args []string) error {
		if err := e.loadEngine(); err != nil {
			return err
		}
		return run(e, args)
	}
}

// withStore makes a command of a function that needs the config and the store.
func withStore(e *env, run func(e *env, a dialog.Accounts, args []string) error) runFunc {
	return func(command *cobra.Command, args []string) error {
		if err := e.loadEngine(); err != nil {
			return err
		}
		store, err := e.openStore()
		if err != nil {
			return err
		}
		a := dialog.Accounts{Console: e.console, Store: store, Engine: e.engine, Scripted: isScripted(command)}
		return run(e, a, args)
	}
}

// withPlayer makes a command of a function that needs a signed-in player.
func withPlayer(e *env, run func(user *play.User, args []string) error) runFunc {
	return withEngine(e, func(e *env, args []string) error {
		session, err := rememberedSession(e)
		if err != nil {
			return err
		}
		if session.Player() == nil {
			return prose.WithHint(accounts.Denial("the admin plays as a guest, and has no record"),
				"Sign in as a player with `breaker account login NAME`.")
		}
		return run(e.engine.NewUser(session), args)
	})
}

// withAdmin makes a command of a function that needs the admin.
func withAdmin(e *env, run func(admin dialog.Admin, args []string) error) runFunc {
	return withStore(e, func(e *env, a dialog.Accounts, args []string) error {
		return asAdmin(e, a, func(session *accounts.Session) error {
			return run(dialog.Admin{Accounts: a, Class: classroom.Open(a.Store, session)}, args)
		})
	})
}

// isUsualStore reports whether a store is the one that the config names, and so has no name of its own.
func (e *env) isUsualStore(path string) bool {
	return path == e.engine.Config.Storage.Path && e.sources.Store == ""
}

func (e *env) describeClass(store string) string {
	if e.isUsualStore(store) {
		return classroom.UsualClass
	}
	return "Class " + classroom.ClassOf(store)
}
