package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/pkg/accounts"
)

// An identity is what a row or an account says of who someone is, in a form that can be
// compared. A part that is not known is empty.
type identity struct {
	name      string
	looseName string // without accents, and in any order
	id        string
	email     string
	login     string
}

func identityOf(l accounts.Listing) identity {
	return identity{
		name:      accounts.NameKey(l.FullName),
		looseName: looseName(l.FullName),
		id:        idKey(l.SchoolID),
		email:     accounts.NameKey(l.Email),
		login:     accounts.NameKey(l.Name),
	}
}

func (p Pupil) identity() identity {
	p.FullName = p.label()
	if !p.loginIsAddress() { // whose start proves nothing, since two schools can each have an ada
		p.Name = p.GivenLogin
	}
	return identityOf(p.Listing)
}

// roundedID finds what Excel makes of an ID of 12 digits or more, such as 2.02601E+11.
var roundedID = lazyRegexp(`^\d([.,]\d+)?[eE]\+\d+$`)

// idKey is equal for two IDs that differ only in the leading zeros that a spreadsheet drops.
// It is empty for a rounded one.
func idKey(id string) string {
	if id == "" || roundedID().MatchString(id) {
		return ""
	}
	return cmp.Or(accounts.NameKey(strings.TrimLeft(id, "0")), "0")
}

// evidence is what speaks for and against a row's being an account's pupil.
type evidence struct {
	same, different []string // the parts, as the teacher would call them
	isSelfMade      bool     // the account is from no list, so anyone may have made it
}

const (
	partName  = "name"
	partID    = "ID"
	partEmail = "e-mail address"
	partLogin = "login"
)

func weigh(row *row, account *account) evidence {
	e := evidence{isSelfMade: account.FullName == ""}
	// A list that has only logins says nothing of names, and its accounts have the login for a name.
	lacksName := row.FullName == "" || account.FullName == row.GivenLogin
	if row.is.name == account.is.name || !lacksName && row.is.looseName != account.is.looseName {
		e.compare(partName, row.is.name, account.is.name)
	}
	e.compare(partID, row.is.id, account.is.id)
	e.compare(partEmail, row.is.email, account.is.email)
	// An account's login never changes, so it may differ from the list's for good.
	suffix, hasStem := strings.CutPrefix(account.is.login, row.is.login)
	isNumbered := hasStem && strings.Trim(suffix, "0123456789") == ""
	if row.is.login == account.is.login || !isNumbered && !e.hasKey() {
		e.compare(partLogin, row.is.login, account.is.login)
	}
	return e
}

func (e *evidence) compare(part, ofRow, ofAccount string) {
	switch {
	case ofRow == "" || ofAccount == "":
	case ofRow == ofAccount:
		e.same = append(e.same, part)
	default:
		e.different = append(e.different, part)
	}
}

// agrees reports whether something speaks for the account, and nothing against it.
func (e evidence) agrees() bool { return len(e.same) > 0 && len(e.different) == 0 && !e.isSelfMade }

// hasKey reports whether more than the name is the same.
func (e evidence) hasKey() bool {
	return slices.ContainsFunc(e.same, func(part string) bool { return part != partName })
}

// String says why the account may be the row's, and why that is in doubt.
func (e evidence) String() string {
	same := "a similar name"
	if len(e.same) > 0 {
		same = "the same " + english.WordSeries(e.same, "and")
	}
	switch {
	case e.isSelfMade:
		return same + ", but anyone could have signed up under it"
	case len(e.different) > 0:
		return same + ", but another " + english.WordSeries(e.different, "and")
	case len(e.same) > 0:
		return same + ", which others have too"
	}
	return same
}
