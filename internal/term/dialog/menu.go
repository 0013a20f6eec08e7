package dialog

import (
	"cmp"
	"errors"
	"slices"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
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
	// Teach, if set, is offered too. It is for the computer's owner alone.
	Teach func() error
}

type entry struct {
	label  string
	action func() error
}

// A group is a part of a menu. The first has no title.
type group struct {
	title   string
	entries []entry
	initial string // of the first group: the label on which the cursor starts, or ""
}

// fixed returns a menu of one group that never changes.
func fixed(entries []entry) func() ([]group, error) {
	return func() ([]group, error) { return []group{{entries: entries}}, nil }
}

func back() error { return errBack }

// Start shows the first menu. A sign-in made there is never remembered.
func (m Menu) Start() error {
	m.Console.Printf("%s", m.Console.Style().Bold(m.Console.Wrap(play.Greeting, "")))
	entries := []entry{{"Sign in", m.signIn}}
	if !m.NoSignup {
		entries = append(entries, entry{"Create account", m.create})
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
func (m Menu) run(title string, session *accounts.Session, current func() ([]group, error)) error {
	last := ""
	for {
		groups, err := current()
		if err != nil {
			return AddHint(err)
		}
		chosen, err := m.chooseEntry(title, groups, cmp.Or(last, groups[0].initial))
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
		case errors.Is(err, accounts.ErrDenied), errors.Is(err, accounts.ErrInvalid), errors.Is(err, errCancelled):
			explain(m.Console, err)
		default:
			return err
		}
	}
}

func (m Menu) chooseEntry(title string, groups []group, initial string) (entry, error) {
	var entries []entry
	var labels []string
	headings := console.Headings{}
	for _, g := range groups {
		if g.title != "" && len(g.entries) > 0 {
			headings[len(entries)] = g.title
		}
		for _, e := range g.entries {
			entries = append(entries, e)
			labels = append(labels, e.label)
		}
	}
	m.Console.Printf("")
	i, err := m.Console.ChooseInGroups(title, labels, headings, max(slices.Index(labels, initial), 0))
	return entries[i], err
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

func (m Menu) create() error {
	if _, err := m.Create(""); err != nil {
		return err
	}
	m.Console.Notef("Choose Sign in to play with it.")
	return nil
}

func (m Menu) signIn() error {
	name, err := m.nameOrAsk("")
	if err != nil {
		return err
	}
	if err := play.CheckNotAdmin(name); err != nil && m.NoAdmin {
		return err
	}
	session, err := m.SignIn(name)
	if err != nil {
		return err
	}
	err = m.signedIn(session)
	return cmp.Or(err, session.SignOut())
}

func (m Menu) signedIn(session *accounts.Session, exit ...entry) error {
	logout := entry{"Logout", func() error {
		if err := session.SignOut(); err != nil {
			return err
		}
		m.Console.Sayf("Signed out.")
		return errBack
	}}
	last := append([]entry{logout}, exit...)
	if session.Admin() != nil {
		return m.run("Admin menu:", session, fixed(m.adminEntries(session, last)))
	}
	return m.run(session.Name()+"'s menu:", session, m.playerEntries(session, last))
}

func (m Menu) guest() error {
	return m.run("Guest menu:", nil, m.playerEntries(nil, []entry{{"Back", back}}))
}

func (m Menu) adminEntries(session *accounts.Session, last []entry) []entry {
	admin := Admin{Accounts: m.Accounts, Class: classroom.Open(m.Store, session)}
	entries := []entry{
		{"Delete player", func() error { return admin.Delete(Selection{}, false) }},
		{"Show score statistics", admin.browseResults},
		{play.ShowLeaders.Label, Games{Console: m.Console, User: m.Engine.NewUser(session)}.chooseLeaderboard},
		{"Unblock player", func() error { return admin.SetBlocked(Selection{}, false) }},
		{"Reset password", func() error { return admin.Reset("") }},
	}
	return append(entries, last...)
}
