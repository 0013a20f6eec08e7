package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breaker/breaker/pkg/accounts"
)

// Match returns the list with each pupil's login: that of their account among the players,
// or else the next free one. A row is an account's pupil only if the evidence agrees, or
// an answer says so. Any other row that may be someone's is among the Doubts, and has the
// cautious answer's login meanwhile.
func (l List) Match(players []accounts.Member, answers Answers) (List, error) {
	l.Pupils = slices.Clone(l.Pupils)
	l.Notes = slices.Clone(l.Notes)
	if len(l.Pupils) > MaxPupils {
		return l, errTooMany
	}
	if err := l.checkGivenLogins(); err != nil {
		return l, err
	}
	m := newMatcher(&l, players, answers)
	m.matchKeys()
	m.matchNames()
	m.resolveDoubts(answers)
	if err := m.assignFreeLogins(); err != nil {
		return l, err
	}
	m.complete()
	l.sortNotes()
	return l, nil
}

// A row is a pupil of the list, while their account is looked for.
type row struct {
	*Pupil
	is      identity
	isNew   bool     // the teacher has said so
	account *account // nil until one is found
}

// An account is a player, as a row may claim them.
type account struct {
	accounts.Listing
	is      identity
	isTaken bool
}

// An index finds the accounts that have one part of an identity. Namesakes are in the order in which they were made.
type index map[string][]*account

func (x index) add(key string, a *account) {
	if key != "" {
		x[key] = append(x[key], a)
	}
}

type matcher struct {
	*List
	rows                                        []*row
	byName, byLooseName, byID, byEmail, byLogin index
}

func newMatcher(list *List, players []accounts.Member, answers Answers) *matcher {
	m := &matcher{List: list}
	for _, x := range []*index{&m.byName, &m.byLooseName, &m.byID, &m.byEmail, &m.byLogin} {
		*x = index{}
	}
	inOrderMade := func(a, b accounts.Member) int {
		return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
	}
	for _, player := range slices.SortedFunc(slices.Values(players), inOrderMade) {
		a := &account{Listing: player.Listing, is: identityOf(player.Listing)}
		m.byName.add(a.is.name, a)
		m.byLooseName.add(a.is.looseName, a)
		m.byID.add(a.is.id, a)
		m.byEmail.add(a.is.email, a)
		m.byLogin.add(a.is.login, a)
	}
	for i, pupil := range list.Pupils {
		isNew := answers[pupil.Line] == NewAccount
		m.rows = append(m.rows, &row{Pupil: &list.Pupils[i], is: pupil.identity(), isNew: isNew})
	}
	return m
}

func (r *row) take(a *account) {
	r.account = a
	r.Name = a.Name
	a.isTaken = true
}

// waiting returns the rows that have no login yet.
func (m *matcher) waiting() []*row {
	return slices.DeleteFunc(slices.Clone(m.rows), func(r *row) bool { return r.Name != "" })
}

// free returns the accounts of some lists that no row has taken, each once, and no more than [maxCandidates].
func free(lists ...[]*account) (found []*account) {
	for _, list := range lists {
		for _, a := range list {
			if !a.isTaken && len(found) < maxCandidates && !slices.Contains(found, a) {
				found = append(found, a)
			}
		}
	}
	return found
}

// sharingKey returns the free accounts with the row's ID, e-mail address or login.
func (m *matcher) sharingKey(r *row) []*account {
	return free(m.byID[r.is.id], m.byEmail[r.is.email], m.byLogin[r.is.login])
}

func (m *matcher) matchKeys() {
	for _, r := range m.rows {
		agreeing := slices.DeleteFunc(m.sharingKey(r), func(a *account) bool { return !weigh(r, a).agrees() })
		if len(agreeing) == 1 && !r.isNew {
			r.take(agreeing[0])
		}
	}
}

func (m *matcher) matchNames() {
	namesakes := map[string][]*row{}
	for _, r := range m.waiting() {
		if slices.ContainsFunc(m.byName[r.is.name], r.mayTake) && !r.isNew {
			namesakes[r.is.name] = append(namesakes[r.is.name], r)
		}
	}
	for name, rows := range namesakes {
		isOfNoRow := func(a *account) bool {
			return !slices.ContainsFunc(rows, func(r *row) bool { return r.mayTake(a) })
		}
		m.matchNamesakes(rows, slices.DeleteFunc(slices.Clone(m.byName[name]), isOfNoRow))
	}
}

func (r *row) mayTake(a *account) bool { return !a.isTaken && weigh(r, a).agrees() }

// matchNamesakes takes the rows and the accounts with one name. It leaves the rows waiting
// if it would matter which is whose.
func (m *matcher) matchNamesakes(rows []*row, named []*account) {
	first := rows[0]
	if len(rows) == 1 && len(named) == 1 {
		first.take(named[0])
		first.ByName = true
		return
	}
	// One more of that name gets a new account, unless an ID would be tied to it by a guess.
	hasKeys := slices.ContainsFunc(rows, func(r *row) bool { return r.hasKey() || r.GivenLogin != "" })
	if len(rows) < len(named) || len(rows) > len(named) && hasKeys {
		return
	}
	var logins []string
	for i, a := range named {
		rows[i].take(a)
		rows[i].Unsure = true
		logins = append(logins, a.Name)
	}
	const note = "the pupils called %q cannot be told apart, so nothing is changed for %s, whichever row is whose"
	m.notef(first.Line, note, first.label(), strings.Join(logins, ", "))
}

// complete fills in what the list lacks from the store, and notes what has changed.
func (m *matcher) complete() {
	for _, r := range m.rows {
		a := r.account
		if a == nil {
			r.FullName = r.label()
			continue
		}
		if r.ByName || r.Unsure { // the row may be a namesake, whose spelling must not become this pupil's
			r.FullName = a.FullName
			r.Surname = cmp.Or(a.Surname, r.Surname)
		}
		switch {
		case a.FullName == "":
			m.notef(r.Line, "the account %s was not made from a list, and keeps its password", a.Name)
		case r.FullName != "" && r.FullName != a.FullName:
			m.notef(r.Line, "%s was %q, and is now %q", a.Name, a.FullName, r.FullName)
		}
		r.FullName = cmp.Or(r.FullName, a.FullName, r.GivenLogin)
		if r.Surname == "" && r.FullName == a.FullName {
			r.Surname = a.Surname
		}
		r.Email = cmp.Or(r.Email, a.Email)
		hasLostZeros := r.is.id == a.is.id && len(r.SchoolID) < len(a.SchoolID)
		if r.SchoolID == "" || hasLostZeros {
			r.SchoolID = a.SchoolID
		}
	}
}
