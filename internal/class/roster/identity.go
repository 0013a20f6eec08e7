package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// ErrNamesakes means that a list does not say which of some accounts is whose.
var ErrNamesakes = errors.New("cannot be told apart")

// AssignLogins finds each pupil's account among the players, or else the next
// free login. A pupil is known by their e-mail address or ID, else by a login
// that the list gives, else by their full name.
func (l *List) AssignLogins(players []accounts.Profile) error {
	m := newMatcher(l, players)
	if err := m.checkGivenLogins(); err != nil {
		return err
	}
	m.matchBy(func(p Pupil) string { return p.Email }, func(a accounts.Profile) string { return a.Email })
	m.matchBy(func(p Pupil) string { return p.SchoolID }, func(a accounts.Profile) string { return a.SchoolID })
	if err := m.checkRenamings(); err != nil {
		return err
	}
	m.matchGivenLogins()
	if err := m.matchNames(); err != nil {
		return err
	}
	if err := m.assignFreeLogins(); err != nil {
		return err
	}
	m.complete()
	l.sortNotes()
	return nil
}

// A matcher's keys are [accounts.NameKey].
type matcher struct {
	*List
	players  []accounts.Profile          // namesakes in the order in which they were made
	byLogin  map[string]accounts.Profile // every account
	assigned map[string]bool             // the logins that a pupil of the list has
}

func newMatcher(list *List, players []accounts.Profile) matcher {
	m := matcher{List: list, byLogin: map[string]accounts.Profile{}, assigned: map[string]bool{}}
	m.players = slices.SortedFunc(slices.Values(players), func(a, b accounts.Profile) int {
		return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	})
	for _, player := range players {
		m.byLogin[accounts.NameKey(player.Name)] = player
	}
	return m
}

func (m matcher) assign(pupil *Pupil, login string) {
	pupil.Login = login
	m.assigned[accounts.NameKey(login)] = true
}

func (m matcher) isAssigned(account accounts.Profile) bool {
	return m.assigned[accounts.NameKey(account.Name)]
}

// waiting returns the pupils who have no login yet.
func (m matcher) waiting() (pupils []*Pupil) {
	for i := range m.Pupils {
		if m.Pupils[i].Login == "" {
			pupils = append(pupils, &m.Pupils[i])
		}
	}
	return pupils
}

// hasKey reports whether the list has more to know the pupil by than a login or a name.
func (p Pupil) hasKey() bool { return p.SchoolID != "" || p.Email != "" }

func (p Pupil) loginIsAddress() bool { return strings.Contains(p.GivenLogin, "@") }

// wantedLogin returns the one that the pupil gets unless someone else has it.
func (p Pupil) wantedLogin() string {
	if p.GivenLogin == "" {
		return LoginOf(p.Name)
	}
	login, _, _ := strings.Cut(p.GivenLogin, "@")
	if p.loginIsAddress() && accounts.CheckName(login) != nil { // as with an apostrophe
		return LoginOf(login)
	}
	return login
}

// mayOwn reports whether an account was made from a list, and not for someone else.
func (p Pupil) mayOwn(account accounts.Profile) bool {
	return account.FullName != "" && !differ(p.SchoolID, account.SchoolID) && !differ(p.Email, account.Email)
}

func (m matcher) checkGivenLogins() error {
	lines := map[string]int{}
	for _, pupil := range m.Pupils {
		if pupil.GivenLogin == "" || pupil.loginIsAddress() {
			continue
		}
		if err := accounts.CheckName(pupil.GivenLogin); err != nil {
			return fmt.Errorf("line %d: %q cannot be a login: %w", pupil.Line, prose.Shorten(pupil.GivenLogin), err)
		}
		key := accounts.NameKey(pupil.GivenLogin)
		if earlier := lines[key]; earlier > 0 {
			return fmt.Errorf("line %d: line %d has the login %q too", pupil.Line, earlier, pupil.GivenLogin)
		}
		lines[key] = pupil.Line
	}
	return nil
}

func (m matcher) matchBy(ofPupil func(Pupil) string, ofAccount func(accounts.Profile) string) {
	known := map[string]accounts.Profile{}
	for _, account := range m.players {
		if key := ofAccount(account); key != "" {
			known[accounts.NameKey(key)] = account
		}
	}
	for _, pupil := range m.waiting() {
		account, found := known[accounts.NameKey(ofPupil(*pupil))]
		if found && !m.isAssigned(account) {
			m.assign(pupil, account.Name)
		}
	}
}

// checkRenamings keeps a list whose IDs are only row numbers from taking over the
// accounts of another.
func (m matcher) checkRenamings() error {
	const suspicious = 2
	var matched int
	var strangers []Pupil
	for _, pupil := range m.Pupils {
		if pupil.Login == "" || pupil.Name == "" {
			continue
		}
		matched++
		account := m.byLogin[accounts.NameKey(pupil.Login)]
		sameAddress := pupil.Email != "" && same(pupil.Email, account.Email)
		if !sameAddress && !shareWord(pupil.Name, account.FullName) {
			strangers = append(strangers, pupil)
		}
	}
	if len(strangers) < suspicious || 2*len(strangers) <= matched {
		return nil
	}
	first := strangers[0]
	owner := m.byLogin[accounts.NameKey(first.Login)].FullName
	return fmt.Errorf("line %d: the ID of %q is that of %q, and most others differ too; "+
		"if the IDs only number the rows, remove that column", first.Line, first.Name, owner)
}

func shareWord(a, b string) bool {
	others := strings.Fields(plain(b))
	isShared := func(word string) bool { return slices.Contains(others, word) }
	return slices.ContainsFunc(strings.Fields(plain(a)), isShared)
}

func (m matcher) matchGivenLogins() {
	for _, pupil := range m.waiting() {
		if pupil.GivenLogin == "" {
			continue
		}
		account, exists := m.byLogin[accounts.NameKey(pupil.wantedLogin())]
		if exists && !m.isAssigned(account) && pupil.ownsByLogin(account) {
			m.assign(pupil, account.Name)
		}
	}
}

// ownsByLogin takes the account with the pupil's given login. The start of an
// address proves little by itself, since two schools can each have an ada.
func (p Pupil) ownsByLogin(account accounts.Profile) bool {
	switch {
	case p.loginIsAddress():
		return p.mayOwn(account) && same(p.label(), account.FullName)
	case p.hasKey():
		return p.mayOwn(account)
	}
	return true
}

func (m matcher) matchNames() error {
	byName := map[string][]accounts.Profile{}
	for _, account := range m.players {
		if !m.isAssigned(account) {
			name := accounts.NameKey(account.FullName)
			byName[name] = append(byName[name], account)
		}
	}
	var names []string
	namesakes := map[string][]*Pupil{}
	for _, pupil := range m.waiting() {
		name := accounts.NameKey(pupil.Name)
		knownByLogin := pupil.GivenLogin != "" && !pupil.hasKey()
		if knownByLogin || !slices.ContainsFunc(byName[name], pupil.mayOwn) {
			continue
		}
		if namesakes[name] == nil {
			names = append(names, name)
		}
		namesakes[name] = append(namesakes[name], pupil)
	}
	for _, name := range names {
		if err := m.matchNamesakes(namesakes[name], byName[name]); err != nil {
			return err
		}
	}
	return nil
}

// matchNamesakes takes the pupils and the accounts with one name.
func (m matcher) matchNamesakes(pupils []*Pupil, named []accounts.Profile) error {
	var logins []string
	for _, account := range named {
		if slices.ContainsFunc(pupils, func(p *Pupil) bool { return p.mayOwn(account) }) {
			logins = append(logins, account.Name)
		}
	}
	first := pupils[0]
	if len(pupils) == 1 && len(logins) == 1 {
		m.assign(first, logins[0])
		return nil
	}
	// One more of that name gets a new account, unless an ID would be tied to it by a guess.
	hasKeys := slices.ContainsFunc(pupils, func(p *Pupil) bool { return p.hasKey() })
	listed := strings.Join(logins, ", ")
	if len(pupils) < len(logins) || len(pupils) > len(logins) && hasKeys {
		return fmt.Errorf("line %d: the pupils called %q %w: the list has %d, and the accounts are %s",
			first.Line, first.Name, ErrNamesakes, len(pupils), listed)
	}
	for i, login := range logins {
		m.assign(pupils[i], login)
		pupils[i].Unsure = true
	}
	m.notef(first.Line, "the pupils called %q %v, so nothing is changed for %s, whichever row is whose",
		first.Name, ErrNamesakes, listed)
	return nil
}

// assignFreeLogins serves the pupils with a given login first, so that no
// made-up one takes its place.
func (m matcher) assignFreeLogins() error {
	pupils := m.waiting()
	hasLogin := func(a, b *Pupil) int { return min(len(b.GivenLogin), 1) - min(len(a.GivenLogin), 1) }
	slices.SortStableFunc(pupils, hasLogin)
	numbers := map[string]int{} // the last that was tried after each stem
	for _, pupil := range pupils {
		stem := pupil.wantedLogin()
		login := stem
		for !m.isFree(login) {
			numbers[stem] = max(numbers[stem], 1) + 1
			login = fmt.Sprintf("%.*s", maxStem, stem) + strconv.Itoa(numbers[stem])
		}
		if err := accounts.CheckName(login); err != nil {
			return fmt.Errorf("line %d: no login can be made of %q: %w", pupil.Line, prose.Shorten(pupil.label()), err)
		}
		if login != stem {
			m.notef(pupil.Line, "%s is someone else's, so %q gets %s", stem, pupil.label(), login)
		}
		m.assign(pupil, login)
		pupil.New = true
	}
	return nil
}

func (m matcher) isFree(login string) bool {
	key := accounts.NameKey(login)
	_, exists := m.byLogin[key]
	return !exists && !m.assigned[key] && !accounts.IsAdmin(login)
}

// complete fills in what the list lacks from the store, and notes what has changed.
func (m matcher) complete() {
	for i := range m.Pupils {
		pupil := &m.Pupils[i]
		account := m.byLogin[accounts.NameKey(pupil.Login)]
		switch {
		case pupil.New:
		case account.FullName == "":
			m.notef(pupil.Line, "the account %s was not made from a list, and keeps its password", account.Name)
		case pupil.Name != "" && pupil.Name != account.FullName:
			m.notef(pupil.Line, "%s was %q, and is now %q", account.Name, account.FullName, pupil.Name)
		}
		pupil.Name = cmp.Or(pupil.Name, account.FullName, pupil.GivenLogin)
		pupil.SchoolID = cmp.Or(pupil.SchoolID, account.SchoolID)
		pupil.Email = cmp.Or(pupil.Email, account.Email)
	}
}
