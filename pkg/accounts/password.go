package accounts

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A PasswordRule says which passwords an account may have.
type PasswordRule struct {
	MinLength, MaxLength int  // in characters
	Alphanumeric         bool // only ASCII letters and digits
}

// PasswordRule returns the rule for the account called name.
func (s *Store) PasswordRule(name string) PasswordRule {
	if IsAdmin(name) {
		return PasswordRule{MinLength: 8, MaxLength: 128}
	}
	return s.opts.Password
}

// String describes the rule, as in "exactly 6 letters (A-Z, a-z) or digits".
func (r PasswordRule) String() string {
	length := fmt.Sprintf("%d to %d", r.MinLength, r.MaxLength)
	kind := "characters"
	if r.MinLength == r.MaxLength {
		length = "exactly " + strconv.Itoa(r.MinLength)
	}
	if r.Alphanumeric {
		kind = "letters (A-Z, a-z) or digits"
	}
	return length + " " + kind
}

// Check returns an [ErrInvalid] if password breaks the rule. An accented letter
// is one character, however it was typed.
func (r PasswordRule) Check(password string) error {
	const alphanumerics = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	length := utf8.RuneCountInString(norm.NFC.String(password))
	hasOthers := r.Alphanumeric && strings.Trim(password, alphanumerics) != ""
	if length < r.MinLength || length > r.MaxLength || hasOthers {
		return invalidf("a password has %s", r)
	}
	return nil
}

// CheckChange is [PasswordRule.Check] for a password that is to replace another.
func (r PasswordRule) CheckChange(current, next string) error {
	if err := r.Check(next); err != nil {
		return err
	}
	if norm.NFC.String(next) == norm.NFC.String(current) {
		return invalid("the new password must differ from the current one")
	}
	return nil
}
