package vault

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// groups numbers, for each entry, the set of two or more accounts whose passwords
// are linked by keys, in order of appearance. With differing, those must not all
// be the same. A PIN is in none.
func groups(entries []entry, firstRow []int, keys func(entry) []string, differing bool) []int {
	leaders := link(entries, func(e entry) []string {
		if e.isPIN() {
			return nil
		}
		return keys(e)
	}).firsts()
	shared := make([]bool, len(entries))
	for i, leader := range leaders {
		differs := entries[i].password != entries[leader].password
		if firstRow[i] != firstRow[leader] && (differs || !differing) {
			shared[leader] = true
		}
	}
	numbers := make([]int, len(entries))
	count := 0
	for i, leader := range leaders {
		if shared[i] {
			count++
			numbers[i] = count
		}
		numbers[i] = numbers[leader]
	}
	return numbers
}

func exactly(e entry) []string { return []string{e.password} }

const shortestStem = 3

// stems returns what is left of a password without the small changes that people
// make from site to site.
func stems(e entry) []string {
	password := strings.ToLower(e.password)
	base := withoutYear(password)
	for _, name := range []string{e.site.brand(), strings.ToLower(strings.ReplaceAll(e.name, " ", ""))} {
		if len(name) >= shortestStem {
			base = withoutName(base, name)
		}
	}
	base = withoutYear(base)
	if len(base) < shortestStem {
		return []string{stem(password)}
	}
	return []string{stem(password), stem(base)}
}

var leadingYear = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(19|20)\d\d[^\pL\pN]*`) })

func withoutYear(password string) string { return password[len(leadingYear().FindString(password)):] }

func withoutName(password, name string) string {
	isSymbol := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }
	if rest, starts := strings.CutPrefix(password, name); starts {
		return strings.TrimLeftFunc(rest, isSymbol)
	}
	if rest, ends := strings.CutSuffix(stem(password), name); ends {
		return rest
	}
	return password
}

// stem is a password less its trailing digits and symbols. Where little else is
// left, the digits are the password, and stay.
func stem(password string) string {
	for _, kept := range [][]*unicode.RangeTable{{unicode.L, unicode.M}, {unicode.L, unicode.M, unicode.N}} {
		start := strings.TrimRightFunc(password, func(r rune) bool { return !unicode.In(r, kept...) })
		if len(start) >= shortestStem {
			return start
		}
	}
	return password
}
