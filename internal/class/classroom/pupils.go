package classroom

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Pupil is a player with both halves of their name. Those are empty for one who signed up by themselves.
type Pupil struct {
	accounts.Profile
	FirstName, LastName string
}

// RealName is the one on the class list, or else the login.
func (p Pupil) RealName() string { return cmp.Or(p.FullName, p.Name) }

// Pupils returns the players in order of surname, and then those who have none.
func (c Class) Pupils() ([]Pupil, error) {
	players, err := c.Players(false)
	if err != nil {
		return nil, err
	}
	pupils := make([]Pupil, len(players))
	keys := map[string]string{}
	for i, player := range players {
		first, last := roster.SplitName(player.FullName, player.Surname)
		pupils[i] = Pupil{player, first, last}
		keys[player.Name] = roster.LowerLettersOnly(cmp.Or(last, first)) + " " + roster.LowerLettersOnly(first)
	}
	slices.SortStableFunc(pupils, func(a, b Pupil) int {
		isListed := min(len(b.FullName), 1) - min(len(a.FullName), 1)
		return cmp.Or(isListed, strings.Compare(keys[a.Name], keys[b.Name]))
	})
	return pupils, nil
}

// Find returns the pupils with some logins, or a refusal if any login is nobody's.
func (c Class) Find(logins ...string) ([]Pupil, error) {
	pupils, err := c.Pupils()
	if err != nil {
		return nil, err
	}
	wanted := map[string]bool{}
	for _, login := range logins {
		wanted[accounts.NameKey(login)] = true
	}
	pupils = slices.DeleteFunc(pupils, func(p Pupil) bool { return !wanted[accounts.NameKey(p.Name)] })
	if len(pupils) < len(wanted) {
		return nil, prose.Refusef("Nothing was done, since one of those pupils no longer has that login.")
	}
	return pupils, nil
}

// A Correction is what a pupil is to be called.
type Correction struct{ FirstName, Surname, Login string }

// Correct changes a pupil's name and login, and returns the listing that they then have.
func (c Class) Correct(login string, to Correction) (accounts.Listing, error) {
	listing := accounts.Listing{
		Name:     roster.Tidy(to.Login),
		FullName: roster.Tidy(to.FirstName + " " + to.Surname),
		Surname:  roster.Tidy(to.Surname),
	}
	if listing.FullName == "" {
		return listing, prose.Refusef("Type the pupil's name.")
	}
	isTooLong := utf8.RuneCountInString(listing.FullName) > roster.MaxName
	if isTooLong || strings.ContainsFunc(listing.FullName, unicode.IsControl) {
		return listing, prose.Refusef("A name has up to %d characters, and no control characters.", roster.MaxName)
	}
	return listing, c.Rename(login, listing)
}

// Remove blocks the named players and then deletes them, with their results.
func (c Class) Remove(logins ...string) ([]string, error) {
	if _, err := c.SetBlocked(true, logins...); err != nil {
		return nil, err
	}
	return c.Delete(logins...)
}

// ShortNames returns for each standing what may stand on a wall: "Léa S.", with more
// of the surname where that tells two apart, or else the login.
func ShortNames(standings []accounts.Standing) []string {
	const mostLetters = 3
	names := make([]string, len(standings))
	for letters := mostLetters; letters > 0; letters-- {
		counts := map[string]int{}
		for _, s := range standings {
			counts[shortName(s, letters)]++
		}
		for i, s := range standings {
			name := shortName(s, letters)
			isNoWorse := names[i] == "" || counts[name] == 1
			if isNoWorse {
				names[i] = name
			}
		}
	}
	return names
}

func shortName(s accounts.Standing, letters int) string {
	first, surname := roster.SplitName(s.FullName, s.Surname)
	if first == "" || surname == "" {
		return cmp.Or(s.FullName, s.Player)
	}
	words := strings.Fields(surname)
	isCapital := func(word string) bool { return word != strings.ToLower(word) }
	start := []rune(words[max(slices.IndexFunc(words, isCapital), 0)]) // not "van" or "de"
	return first + " " + string(start[:min(letters, len(start))]) + "."
}
