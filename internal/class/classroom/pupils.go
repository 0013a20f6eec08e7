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
	accounts.Member
	FirstName, LastName string
}

// RealName is the one on the class list, or else the login.
func (p Pupil) RealName() string { return cmp.Or(p.FullName, p.Name) }

// Pupils returns the players in order of surname, and then those who have none.
func (c Class) Pupils() ([]Pupil, error) {
	players, err := c.Members()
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

// Find returns the pupils with some IDs, or a refusal if any of them is gone.
func (c Class) Find(ids ...int64) ([]Pupil, error) {
	pupils, err := c.Pupils()
	if err != nil {
		return nil, err
	}
	wanted := map[int64]bool{}
	for _, id := range ids {
		wanted[id] = true
	}
	pupils = slices.DeleteFunc(pupils, func(p Pupil) bool { return !wanted[p.ID] })
	if len(pupils) < len(wanted) {
		return nil, prose.Refusef("Nothing was done, since a pupil on that page has been deleted.")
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
