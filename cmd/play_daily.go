package cmd

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/pkg/accounts"
)

func runDaily(e *env, command *cobra.Command, opts wordGameOptions) error {
	isToday := opts.date.IsZero() || opts.date.Format(time.DateOnly) == e.now().Format(time.DateOnly)
	if isToday && opts.BoardOptions == (word.BoardOptions{}) {
		if err := offerSignIn(e); err != nil {
			return err
		}
	}
	err := runGames(e, command, e.engine.Word.DailyEntry(opts.date, opts.BoardOptions), "")
	if errors.Is(err, word.ErrFutureDate) {
		return usage(err)
	}
	return err
}

func runDailyLeak(e *env, command *cobra.Command) error {
	if err := offerSignIn(e); err != nil {
		return err
	}
	return runGames(e, command, leak.DailyEntry(), "")
}

// offerSignIn keeps a player whose sign-in has lapsed from seeing the day's puzzle as a guest.
func offerSignIn(e *env) error {
	_, err := rememberedSession(e)
	if !errors.Is(err, accounts.ErrSignedOut) || !e.console.Interactive() {
		return nil // starting the game reports any other failure
	}
	e.console.Warnf("Your sign-in has ended. As a guest, you would spoil today's puzzle without its counting.")
	agreed, err := e.console.Confirm("Sign in first?")
	if !agreed {
		return err
	}
	_, err = signInToPlay(e, false)
	return err
}

// signInToPlay signs a player in, to a new account or to one that exists. The sign-in ends with
// the program, unless they choose to stay. It returns the session even if they then leave.
func signInToPlay(e *env, isNew bool) (*accounts.Session, error) {
	store, err := e.openStore()
	if err != nil {
		return nil, err
	}
	a := dialog.Accounts{Console: e.console, Store: store, Engine: e.engine}
	signIn := a.SignInPlayer
	if isNew {
		signIn = a.SignUp
	}
	session, err := signIn()
	if err != nil {
		return nil, err
	}
	stays, err := a.OfferToStay(session)
	if stays {
		return session, remember(e, session)
	}
	e.passingSession = session
	return session, err
}
