package accounts

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// AdminName is the name under which the admin signs in.
const AdminName = "admin"

const (
	maxNameLength = 32
	maxMarks      = 4 // on one letter: enough for any script, too few to deface a table
)

// IsAdmin reports whether name is the admin's, in any case or Unicode form.
func IsAdmin(name string) bool { return NameKey(name) == AdminName }

// NameKey is equal for names that differ only in case or Unicode form, which are
// the same name. Stores hold these keys, so they never change.
func NameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
}

// CheckName returns an [ErrInvalid] if name breaks the rule of [Store.Create],
// whether it is taken or not.
func CheckName(name string) error {
	name = norm.NFC.String(name)
	var length, marks int
	afterLetter := false
	for _, r := range name {
		switch {
		case unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			return invalid("a name cannot hold invisible characters")
		case unicode.IsMark(r) && afterLetter && marks < maxMarks:
			marks++
		case unicode.IsLetter(r), unicode.IsDigit(r), length > 0 && strings.ContainsRune("._-", r):
			length++
			marks = 0
			afterLetter = unicode.IsLetter(r)
		default:
			return invalid("a name has letters, digits, '.', '_' or '-', and starts with a letter or digit")
		}
	}
	switch {
	case length < 1 || length > maxNameLength:
		return invalidf("a name has 1 to %d characters", maxNameLength)
	case mixesLookalikes(NameKey(name)):
		return invalid("a name cannot mix Latin, Cyrillic and Greek letters")
	case IsAdmin(name):
		return invalidf("the name %q is reserved", name)
	}
	return nil
}

func mixesLookalikes(name string) bool {
	used := 0
	for _, script := range []*unicode.RangeTable{unicode.Latin, unicode.Cyrillic, unicode.Greek} {
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(script, r) }) {
			used++
		}
	}
	return used > 1
}
