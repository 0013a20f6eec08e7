package dialog

import (
	"cmp"
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/pkg/accounts"
)

// errBack closes the current menu.
var errBack = errors.New("back")

// A Menu is the whole program as menus. None asks for a path or sets up the
// admin, so that it can be handed to strangers.
type Menu struct {
	Accounts
	NoSignup, NoAdmin bool

	// These are nil unless the menu is for the computer's owner alone.
	Teach func() error
	Stay  func(*accounts.Session) error // remembers a sign-in, and shows its menu
}

type entry struct {
	label  string
	action func() error
}

// A menuState is what a menu holds at one moment.
type menuState struct {
	entries  []entry
	headings console.Headings
	unlisted []entry // which plain lines take by name
	initial  string  // the label on which the cursor starts, or ""
}

// fixed returns a menu that never changes.
func fixed(entries []entry) func() (menuState, error) {
	return func() (menuState, error) { return menuState{entries: entries}, nil }
}

func back() error { return errBack }

// Start shows the first menu. A sign-in made there ends with it, unless the player chooses to stay signed in.
func (m Menu) Start() error {
	m.Console.Printf("%s", m.Console.Style().Bold(m.Console.Wrap(play.Greeting, "")))
	entries := []entry{{"Sign in", m.signIn}}
	if !m.NoSignup {
		entries = append(entries, entry{"Create account", m.signUp})
	}
	entries = append(entries, entry{"Play as guest", m.guest})
	if m.Teach != nil {
		entries = append(entries, entry{"Teach a class", m.teach})
	}
	entries = append(entries, entry{"Quit", back})
	return m.run("Start menu:", nil, fixed(entries))
}

// Resume shows the menu of a remembered sign-in, which Exit leaves standing.
func (m Menu) Resume(session *accounts.Session) error {
	return m.signedIn(session, entry{"Exit (stay signed in)", back})
}

// run offers the current entries until one closes the menu or fails. A refusal
// is explained and the menu goes on, unless the session, if there is one, has ended.
func (m Menu) run(title string, session *accounts.Session, current func() (menuState, error)) error {
	last := ""
	for {
		offered, err := current()
		if err != nil {
			return AddHint(err)
		}
		chosen, err := m.chooseEntry(title, offered, cmp.Or(last, offered.initial))
		if err != nil {
			return mayLeave(err)
		}
		if session != nil {
			if err := session.Check(); err != nil {
				return AddHint(err)
			}
		}
		last = chosen.label
		err = chosen.action()
		switch {
		case err == nil:
		case errors.Is(err, errBack):
			return nil
		case session != nil && errors.Is(err, accounts.ErrSignedOut):
			return err
		case canTryAgain(err):
			explain(m.Console, err)
		default:
			return err
		}
	}
}

func (m Menu) chooseEntry(title string, offered menuState, initial string) (entry, error) {
	all := slices.Concat(offered.entries, offered.unlisted)
	labels := slicex.Map(all, func(e entry) string { return e.label })
	listed := len(offered.entries)
	m.Console.Printf("")
	i, err := m.Console.ChooseFrom(console.Menu{
		Title:    title,
		Entries:  labels[:listed],
		Unlisted: labels[listed:],
		Headings: offered.headings,
		Initial:  max(slices.Index(labels[:listed], initial), 0),
	})
	return all[i], err
}

// teach ends the program with the lesson. After a failure the menu goes on, since
// a window that a double click opened would close before the message is read.
func (m Menu) teach() error {
	err := m.Teach()
	if err == nil {
		return errBack
	}
	if m.Console.Err() != nil || errors.Is(err, ErrLeft) || errors.Is(err, errCancelled) {
		return err
	}
	m.Console.Fail(err)
	return nil
}

// signUp leaves a script at the first menu, where it may make more accounts.
func (m Menu) signUp() error {
	if !m.Console.Interactive() {
		_, err := m.Create("")
		return err
	}
	session, err := m.SignUp()
	if err != nil {
		return err
	}
	return m.enter(session)
}

func (m Menu) signIn() (err error) {
	var session *accounts.Session
	if m.NoAdmin {
		session, err = m.SignInPlayer()
	} else {
		session, err = m.SignIn("")
	}
	if err != nil {
		return err
	}
	return m.enter(session)
}

// enter shows the menu of a new sign-in, and signs out afterwards unless the player stays signed in.
func (m Menu) enter(session *accounts.Session) (err error) {
	stays := false
	if m.Stay != nil {
		stays, err = m.OfferToStay(session)
	}
	if stays {
		return m.stay(session)
	}
	if err == nil {
		err = m.signedIn(session)
	}
	return cmp.Or(err, session.SignOut())
}

// stay leads back to the first menu after Logout, and closes that too after Exit.
func (m Menu) stay(session *accounts.Session) error {
	if err := m.Stay(session); err != nil || session.Check() != nil {
		return err
	}
	return errBack
}

func (m Menu) signedIn(session *accounts.Session, exit ...entry) error {
	logout := entry{"Logout", func() error {
		if err := session.SignOut(); err != nil {
			return err
		}
		m.Console.Sayf("Signed out.")
		return errBack
	}}
	exits := append([]entry{logout}, exit...)
	if session.Admin() != nil {
		return m.run("Admin menu:", session, fixed(append(m.adminEntries(session), exits...)))
	}
	return m.run(session.Name()+"'s menu:", session, m.playerEntries(session, exits))
}

func (m Menu) guest() error {
	return m.run("Guest menu:", nil, m.playerEntries(nil, []entry{{"Back", back}}))
}

func (m Menu) adminEntries(session *accounts.Session) []entry {
	admin := Admin{Accounts: m.Accounts, Class: classroom.Open(m.Store, session)}
	return []entry{
		{"Delete player", func() error { return admin.Delete(Selection{}, false) }},
		{"Show score statistics", admin.browseResults},
		{play.ShowLeaders.Label, Games{Console: m.Console, User: m.Engine.NewUser(session)}.chooseLeaderboard},
		{"Unblock player", func() error { return admin.SetBlocked(Selection{}, false) }},
		{"Reset password", func() error { return admin.Reset("") }},
	}
}
