package strength

import (
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"
)

// address is strict about capitals, so that random characters hardly ever fit it.
var address = sync.OnceValue(func() *regexp.Regexp {
	const (
		domain = `[\p{Ll}\d-]*(?:\.[\p{Ll}\d-]+)*\.[a-z]{2,}`
		user   = `(?:\p{Lu}\p{Ll}{2}|\p{Lu}\.|[\p{Ll}\d._+-])+`
		email  = `(\p{Lu}?` + user + `@\pL` + domain + `)\PL*$`
		web    = `((?i:https?://|www\.)\S+|\p{Ll}{3}` + domain + `/\S*)`
	)
	return regexp.MustCompile(`^(?:` + email + `|` + web + `)`)
})

// findAddress returns the e-mail or web address that text starts with. Others know
// it, so no part of it is a secret, however random it looks.
func findAddress(text []rune) (found Pattern, ok bool) {
	if !slices.Contains(text, '.') {
		return Pattern{}, false
	}
	match := address().FindStringSubmatch(string(text))
	if match == nil {
		return Pattern{}, false
	}
	return Pattern{Kind: Address, End: utf8.RuneCountInString(match[1] + match[2])}, true
}
