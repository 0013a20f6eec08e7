package pwgen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Rules are what a site asks of a password. They are safe for concurrent use.
type Rules struct{ policy policy }

// ParseRules reads Apple's passwordrules language, as [RandomOptions.Rules] does.
// A rule that cannot be read, or that no password can meet, is a [*RuleError].
func ParseRules(text string) (*Rules, error) {
	if _, err := (RandomOptions{Rules: text}).generator(nil); err != nil {
		return nil, err
	}
	p, err := parseRules(text)
	return &Rules{policy: p}, err
}

// Broken returns the rules that a password breaks, as they were written. It is
// empty, but not nil, for a password that meets them all.
func (r *Rules) Broken(password string) []string {
	p := &r.policy
	chars := []rune(password)
	broken := []string{}
	check := func(holds bool, rule string) {
		if !holds && !slices.Contains(broken, rule) {
			broken = append(broken, rule)
		}
	}
	check(len(chars) >= p.minLength.value, p.texts[p.minLength.at])
	check(p.maxLength.value == 0 || len(chars) <= p.maxLength.value, p.texts[p.maxLength.at])
	for _, required := range p.required {
		rule := p.texts[required.at]
		if required.count > 1 {
			rule = fmt.Sprintf("%s (%d times)", rule, required.count)
		}
		check(countIn(required.set, chars) >= required.count, rule)
	}
	check(p.allowsAny || countIn(p.allowed, chars) == len(chars), cmp.Or(strings.Join(p.allowing, "; "), "allowed"))
	check(!hasLongRun(chars, p.maxRepeat.value, 0), p.texts[p.maxRepeat.at])
	check(!hasLongRun(chars, 0, p.maxSequence.value), p.texts[p.maxSequence.at])
	return broken
}

// countIn returns how many of some characters are in a set.
func countIn[Char byte | rune](set charset, chars []Char) (n int) {
	for _, char := range chars {
		if char < utf8.RuneSelf && set.has(byte(char)) {
			n++
		}
	}
	return n
}
