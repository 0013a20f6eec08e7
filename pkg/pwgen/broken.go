package pwgen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/slicex"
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

// A Fault is one way in which a password breaks the rules. It quotes no part of the password.
type Fault struct {
	Rule   string // as it was written
	Reason string // a sentence for the password's owner
	Remedy string // the rule that would allow a refused character, or ""
}

// Faults are those of one password.
type Faults []Fault

// Rules returns the rule of each fault, and none twice. It is nil only if f is.
func (f Faults) Rules() []string {
	if f == nil {
		return nil
	}
	return slices.Compact(slicex.Map(f, func(fault Fault) string { return fault.Rule }))
}

// Faults is empty, but not nil, for a password that meets all the rules.
func (r *Rules) Faults(password string) Faults {
	p := &r.policy
	chars := []rune(password)
	faults := Faults{}
	add := func(at int, format string, args ...any) {
		faults = append(faults, Fault{Rule: p.texts[at], Reason: fmt.Sprintf(format, args...)})
	}
	if len(chars) < p.minLength.value {
		add(p.minLength.at, "It needs at least %d characters, and has %d.", p.minLength.value, len(chars))
	}
	if p.maxLength.value > 0 && len(chars) > p.maxLength.value {
		add(p.maxLength.at, "It may have at most %d characters, and has %d.", p.maxLength.value, len(chars))
	}
	for _, required := range p.required {
		if countIn(required.set, chars) >= required.count {
			continue
		}
		add(required.at, "It needs at least %d of these (%s).", required.count, inWords(required.set))
		if required.count > 1 {
			faults[len(faults)-1].Rule += fmt.Sprintf(" (%d times)", required.count)
		}
	}
	if at := slices.IndexFunc(chars, p.refuses); at >= 0 {
		class, allowed := classOf(chars[at]), inWords(p.allowed)
		faults = append(faults, Fault{
			Rule:   cmp.Or(strings.Join(p.allowing, "; "), "allowed"),
			Reason: fmt.Sprintf("Character %d is %s. It may have only these (%s).", at+1, class.one, allowed),
			Remedy: "allowed: " + class.name,
		})
	}
	if hasLongRun(chars, p.maxRepeat.value, 0) {
		add(p.maxRepeat.at, "It has one character more than %d times running.", p.maxRepeat.value)
	}
	if hasLongRun(chars, 0, p.maxSequence.value) {
		add(p.maxSequence.at, "It has more than %d characters in order, as in abcd or 4321.", p.maxSequence.value)
	}
	return faults
}

// Broken returns the rules that a password breaks, as they were written. It is
// empty, but not nil, for a password that meets them all.
func (r *Rules) Broken(password string) []string { return r.Faults(password).Rules() }

func (p *policy) refuses(char rune) bool {
	return !p.allowsAny && countIn(p.allowed, []rune{char}) == 0
}

// A class is one of the rules' classes, with what people call its characters.
type class struct{ name, one, many string }

var classes = [...]class{
	{"lower", "a small letter", "small letters"},
	{"upper", "a capital", "capitals"},
	{"digit", "a digit", "digits"},
	{"special", "a symbol", "symbols"},
}

func classOf(char rune) class {
	if char == ' ' {
		return class{name: "[ ]", one: "a space"}
	}
	for _, c := range classes {
		if countIn(namedClasses[c.name], []rune{char}) > 0 {
			return c
		}
	}
	return class{name: "unicode", one: "not a plain letter, digit or symbol"}
}

// inWords names the whole classes in a set, and lists the rest.
func inWords(set charset) string {
	var names []string
	for _, c := range classes {
		if namedClasses[c.name].without(set).isEmpty() {
			names = append(names, c.many)
			set = set.without(namedClasses[c.name])
		}
	}
	if !set.isEmpty() {
		names = append(names, strings.Join(strings.Split(string(set.list()), ""), " "))
	}
	return strings.Join(names, ", ")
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
