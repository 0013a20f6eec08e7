package play

import (
	"crypto/rand"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

// What the menus say around a password that is checked or made.
const (
	InventOne   = "Invent a password for this: never type a real one."
	WhyMadeWell = "Chance chose these, so knowing how they were made is no help to an attacker."
	HowToLearn  = "To learn the six words, make up a silly story with them in that order."
)

func (e *Engine) judge(password string, context ...string) verdict.Verdict {
	checker := strength.New(strength.Options{Year: e.Now().Year()})
	return verdict.Verdict{Report: checker.Check(password, context...)}
}

// Check explains a password, with the player's name as an attacker's first guess.
func (u *User) Check(password string) verdict.Explanation {
	if u.IsGuest() {
		return u.judge(password).Explain()
	}
	return u.judge(password, u.Player.Session.Name()).Explain()
}

// WhyShortWillDo explains an account's rule to those who learn here that passwords
// must be long. It returns "" if the rule asks for a long one.
func (e *Engine) WhyShortWillDo() string {
	const long = 12
	settings := e.Config.Accounts
	if settings.Password.MinLength >= long {
		return ""
	}
	return fmt.Sprintf("%s will do here, since this is a game and blocks after %s. Anywhere else that is too short.",
		english.Plural(settings.Password.MinLength, "character", "characters"),
		english.Plural(settings.LoginAttempts, "wrong try", "wrong tries"))
}

// RemarkOn returns "" unless an account's new password is one that a classmate would try.
func (e *Engine) RemarkOn(password, name string) string {
	if e.judge(password, name).Score() > 0 {
		return ""
	}
	return "That password is one of the first that anybody would try, so a classmate might guess it."
}

// A Suggestion is a new strong password.
type Suggestion struct {
	Kind     string
	Password string
	Lasts    string // a sentence
}

// Suggestions returns a new passphrase and a new random password.
func (e *Engine) Suggestions() ([]Suggestion, error) {
	sixWords := pwgen.PhraseOptions{Length: 6, Words: wordlist.ForChildren(), Separator: "-"}
	phrases, err := pwgen.NewPhrase(rand.Reader, sixWords)
	if err != nil {
		return nil, err
	}
	jumbles, err := pwgen.NewRandom(rand.Reader, pwgen.RandomOptions{Length: 20, NoLookalikes: true})
	if err != nil {
		return nil, err
	}
	phrase, _ := phrases.Append(nil) // crypto/rand never fails
	jumble, _ := jumbles.Append(nil)
	return e.Suggest(string(phrase), string(jumble)), nil
}

// Suggest describes the two passwords of [Engine.Suggestions].
func (e *Engine) Suggest(phrase, jumble string) []Suggestion {
	return []Suggestion{
		e.suggest("Six words, to remember", phrase),
		e.suggest("Twenty characters, for a password manager", jumble),
	}
}

func (e *Engine) suggest(kind, password string) Suggestion {
	lasts := "Even a thief who has robbed the site would need " + e.judge(password).TimeIfChance() + "."
	return Suggestion{Kind: kind, Password: password, Lasts: lasts}
}
