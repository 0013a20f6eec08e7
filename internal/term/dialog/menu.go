package dialog

import (
	"errors"
	"slices"
	"time"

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
	last := menuLabel(play.PlayNumber.Entry()) // where there is such an entry, it is the one to start on
	for {
		groups, err := current()
		if err != nil {
			return AddHint(err)
		}
		chosen, err := m.chooseEntry(title, groups, last)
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
	signOutErr := session.SignOut()
	if err != nil {
		return err
	}
	return signOutErr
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

// playerEntries gives each of the engine's actions its dialogue. A guest has no session.
// The ways out stand after the basic entries.
func (m Menu) playerEntries(session *accounts.Session, ways []entry) func() ([]group, error) {
	g := Games{
		Console:   m.Console,
		User:      m.Engine.NewUser(session),
		GuestNote: play.GuestNote + " Choose Back, then Sign in, to keep your scores.",
	}
	dialogues := map[play.Action]func() error{
		play.PlayNumber:     g.playNumberOnce,
		play.PlayWord:       func() error { return g.PlayWord(play.WordOptions{}) },
		play.PlayDaily:      func() error { return g.PlayDaily(time.Time{}, play.BoardOptions{}) },
		play.PlayVariant:    g.chooseVariant,
		play.PlayLeak:       func() error { return g.playLeakFromMenu("") },
		play.ChooseLeak:     g.chooseLeak,
		play.PlayChallenge:  g.chooseChallenge,
		play.SetDifficulty:  g.chooseLevel,
		play.ShowScores:     func() error { return ShowScores(g.printer(), g.User) },
		play.ShowStatistics: func() error { return ShowStats(g.printer(), g.User) },
		play.ShowLeaders:    func() error { return chooseLeaderboard(m.Console, m.Engine, session) },
		play.ChangePassword: func() error { return m.ChangePassword(session.Name(), session.Token()) },
		play.CheckPassword:  g.checkPassword,
		play.MakePassword:   g.makePassword,
	}
	var challenges play.ChallengeWatch
	return func() ([]group, error) {
		if g.User.Player() != nil {
			news, err := challenges.News(session)
			if err != nil {
				return nil, err
			}
			for _, sentence := range news {
				m.Console.Notef("%s", sentence)
			}
		}
		menu, err := g.User.Menu()
		groups := groupEntries(menu, dialogues)
		groups[0].entries = append(groups[0].entries, ways...)
		return groups, err
	}
}

// groupEntries puts the basic entries first, and leaves the others in their sections.
func groupEntries(menu []play.Section, dialogues map[play.Action]func() error) []group {
	groups := []group{{}}
	for _, action := range play.Basics() {
		if slices.ContainsFunc(play.Flatten(menu), func(e play.Entry) bool { return e.Action == action }) {
			groups[0].entries = append(groups[0].entries, entry{menuLabel(action.Entry()), dialogues[action]})
		}
	}
	for _, section := range menu {
		g := group{title: section.Title}
		for _, offered := range play.Flatten([]play.Section{section}) {
			if !slices.Contains(play.Basics(), offered.Action) {
				g.entries = append(g.entries, entry{menuLabel(offered), dialogues[offered.Action]})
			}
		}
		groups = append(groups, g)
	}
	return groups
}

func menuLabel(offered play.Entry) string {
	if offered.Detail == "" {
		return offered.Label
	}
	return offered.Label + " (" + offered.Detail + ")"
}

func (m Menu) adminEntries(session *accounts.Session, last []entry) []entry {
	admin := Admin{Accounts: m.Accounts, Class: classroom.Open(m.Store, session)}
	entries := []entry{
		{"Delete player", func() error { return admin.Delete(Selection{}, false) }},
		{"Show score statistics", admin.browseResults},
		{play.ShowLeaders.Label(), func() error { return chooseLeaderboard(m.Console, m.Engine, session) }},
		{"Unblock player", func() error { return admin.SetBlocked(Selection{}, false) }},
		{"Reset password", func() error { return admin.Reset("") }},
	}
	return append(entries, last...)
}
