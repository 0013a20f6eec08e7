package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// wantedLogin returns the one that the pupil gets unless someone else has it.
func (p Pupil) wantedLogin() string {
	if p.GivenLogin == "" {
		return LoginOf(p.FullName)
	}
	login, _, _ := strings.Cut(p.GivenLogin, "@")
	if p.loginIsAddress() && accounts.CheckName(login) != nil { // as with an apostrophe
		return LoginOf(login)
	}
	return login
}

func (l *List) checkGivenLogins() error {
	lines := map[string]int{}
	for _, pupil := range l.Pupils {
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

// assignFreeLogins serves the pupils with a given login first, so that no
// made-up one takes its place.
func (m *matcher) assignFreeLogins() error {
	pupils := m.waiting()
	hasLogin := func(a, b *row) int { return min(len(b.GivenLogin), 1) - min(len(a.GivenLogin), 1) }
	slices.SortStableFunc(pupils, hasLogin)
	numbers := map[string]int{} // the last that was tried after each stem
	for _, pupil := range pupils {
		stem := pupil.wantedLogin()
		login := stem
		for m.byLogin[accounts.NameKey(login)] != nil || accounts.IsAdmin(login) {
			numbers[stem] = max(numbers[stem], 1) + 1
			login = fmt.Sprintf("%.*s", maxStem, stem) + strconv.Itoa(numbers[stem])
		}
		if err := accounts.CheckName(login); err != nil {
			return fmt.Errorf("line %d: no login can be made of %q: %w", pupil.Line, prose.Shorten(pupil.label()), err)
		}
		if login != stem {
			m.notef(pupil.Line, "%s is someone else's, so %q gets %s", stem, pupil.label(), login)
		}
		pupil.Name = login
		m.byLogin.add(accounts.NameKey(login), &account{isTaken: true})
		pupil.New = true
	}
	return nil
}
