package pwgen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A RuleError points at a rule that cannot be read or met.
type RuleError struct {
	Rules  string
	Offset int // in bytes
	Reason string
}

func (e *RuleError) Error() string {
	rest := strings.TrimSpace(e.Rules[e.Offset:])
	if rest == "" {
		return "at the end of the rules: " + e.Reason
	}
	place := utf8.RuneCountInString(e.Rules[:e.Offset]) + 1
	return fmt.Sprintf("at character %d of the rules, %.24q: %s", place, rest, e.Reason)
}

// A policy is all that a password must meet.
type policy struct {
	text     string         // of the rules that it was read from, if any
	texts    map[int]string // of each rule, by its place
	allowing []string       // the texts of the rules that allow characters
	allowed  charset
	required []requirement
	// allowsAny is set by the class unicode, of which a generator uses only ASCII.
	allowsAny bool
	// A limit of 0 is none.
	minLength, maxLength, maxRepeat, maxSequence limit
}

// A requirement wants count characters of a set. One character can serve several.
type requirement struct {
	set   charset
	count int
	at    int // its place in the text
}

type limit struct{ value, at int }

func (p *policy) errorAt(at int, format string, args ...any) error {
	if p.text == "" {
		return fmt.Errorf(format, args...)
	}
	return &RuleError{Rules: p.text, Offset: at, Reason: fmt.Sprintf(format, args...)}
}

// require makes a set that is required again count once more.
func (p *policy) require(set charset, at int) {
	p.allowed = p.allowed.with(set)
	if i := slices.IndexFunc(p.required, func(r requirement) bool { return r.set == set }); i >= 0 {
		p.required[i].count++
		return
	}
	p.required = append(p.required, requirement{set: set, count: 1, at: at})
}

var namedClasses = map[string]charset{
	"lower":           span('a', 'z'),
	"upper":           span('A', 'Z'),
	"digit":           span('0', '9'),
	"special":         span(' ', '~').without(span('a', 'z')).without(span('A', 'Z')).without(span('0', '9')),
	"ascii-printable": span(' ', '~'),
	"unicode":         span(' ', '~'),
}

// A ruleParser reads Apple's passwordrules language into a policy.
type ruleParser struct {
	policy
	at int
}

func parseRules(text string) (policy, error) {
	p := ruleParser{policy: policy{text: text, texts: map[int]string{}}}
	for p.skipSpace(); p.at < len(text); p.skipSpace() {
		if err := p.rule(); err != nil {
			return policy{}, err
		}
		if !p.take(";") && p.at < len(text) {
			return policy{}, p.errorAt(p.at, "a ; must end the rule")
		}
	}
	if len(p.required) == 0 && len(p.allowing) == 0 {
		p.allowed = span(' ', '~')
	}
	return p.policy, nil
}

func (p *ruleParser) skipSpace() { p.takeWhile(unicode.IsSpace) }

func (p *ruleParser) takeWhile(belongs func(rune) bool) string {
	start := p.at
	p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[start:], belongs))
	return p.text[start:p.at]
}

// take skips any space, and then mark if that follows.
func (p *ruleParser) take(mark string) bool {
	p.skipSpace()
	found := strings.HasPrefix(p.text[p.at:], mark)
	if found {
		p.at += len(mark)
	}
	return found
}

func (p *ruleParser) name() string {
	return strings.ToLower(p.takeWhile(func(r rune) bool { return unicode.IsLetter(r) || r == '-' }))
}

func (p *ruleParser) rule() error {
	start := p.at
	name := p.name()
	limits := map[string][]*limit{
		"minlength":       {&p.minLength},
		"maxlength":       {&p.maxLength},
		"max-repeating":   {&p.maxRepeat},
		"max-sequential":  {&p.maxSequence},
		"max-consecutive": {&p.maxRepeat, &p.maxSequence},
	}
	if name != "required" && name != "allowed" && limits[name] == nil {
		const runs = "max-repeating, max-sequential or max-consecutive"
		return p.errorAt(start, "a rule is required, allowed, minlength, maxlength, "+runs)
	}
	if !p.take(":") {
		return p.errorAt(p.at, "a : must follow %s", name)
	}
	if limits[name] != nil {
		err := p.tighten(limits[name], start)
		p.texts[start] = p.text[start:p.at]
		return err
	}
	set, err := p.classes()
	if err != nil {
		return err
	}
	p.texts[start] = strings.TrimSpace(p.text[start:p.at])
	if name == "required" {
		p.require(set, start)
	} else {
		p.allowed = p.allowed.with(set)
		p.allowing = append(p.allowing, p.texts[start])
	}
	return nil
}

// tighten reads a number, and keeps the strictest that the limit has been given.
func (p *ruleParser) tighten(limits []*limit, start int) error {
	p.skipSpace()
	digits := p.takeWhile(func(r rune) bool { return r >= '0' && r <= '9' })
	if digits == "" {
		return p.errorAt(p.at, "a whole number must follow")
	}
	value, _ := strconv.Atoi(digits) // which gives the largest int for too large a number
	given := limit{value: value, at: start}
	if limits[0] == &p.minLength {
		if value > p.minLength.value {
			p.minLength = given
		}
		return nil
	}
	if value == 0 {
		return p.errorAt(start, "no password can meet a limit of 0")
	}
	for _, l := range limits {
		if l.value == 0 || value <= l.value {
			*l = given
		}
	}
	return nil
}

func (p *ruleParser) classes() (union charset, err error) {
	for more := true; more; more = p.take(",") {
		set, err := p.class()
		if err != nil {
			return union, err
		}
		union = union.with(set)
	}
	return union, nil
}

func (p *ruleParser) class() (charset, error) {
	if p.take("[") {
		return p.listedClass()
	}
	start := p.at
	name := p.name()
	p.allowsAny = p.allowsAny || name == "unicode"
	set, known := namedClasses[name]
	if !known {
		const classes = "upper, lower, digit, special, ascii-printable, unicode or [characters]"
		return set, p.errorAt(start, "a class is "+classes)
	}
	return set, nil
}

// listedClass reads what follows a [. A - counts only in first place, and a ]
// only as ]] at the end.
func (p *ruleParser) listedClass() (charset, error) {
	listed, _, closed := strings.Cut(p.text[p.at:], "]")
	if !closed {
		return charset{}, p.errorAt(p.at-1, "the [ is never closed")
	}
	if advice, ok := adviseOnRange(listed); ok {
		return charset{}, p.errorAt(p.at-1, "brackets hold no ranges: %s", advice)
	}
	p.at += len(listed) + 1
	set := setOf(listed)
	if !strings.HasPrefix(listed, "-") {
		set = set.without(setOf("-"))
	}
	if strings.HasPrefix(p.text[p.at:], "]") {
		p.at++
		set = set.with(setOf("]"))
	}
	return set, nil
}

// adviseOnRange says what to write for the first range, such as a-z, among some listed
// characters. Read as the language has it, that would be only its two ends.
func adviseOnRange(listed string) (advice string, found bool) {
	for i := 1; i+1 < len(listed); i++ {
		for _, name := range []string{"lower", "upper", "digit"} {
			class := namedClasses[name]
			first, last := listed[i-1], listed[i+1]
			if listed[i] != '-' || first >= last || last > '~' || !class.has(first) || !class.has(last) {
				continue
			}
			if span(first, last) == class {
				return fmt.Sprintf("write %s for %c-%c", name, first, last), true
			}
			return fmt.Sprintf("write [%s] for %c-%c", span(first, last).list(), first, last), true
		}
	}
	return "", false
}
