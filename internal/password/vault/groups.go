package vault

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// user is whom an entry signs in.
func (e entry) user() string { return cmp.Or(e.username, e.email) }

// isPIN reports whether the password is for a card, a phone or a door, which allow few tries.
func (e entry) isPIN() bool {
	const longest = 8
	hasWebAddress := e.site.host != "" && !e.site.isApp
	return len(e.password) <= longest && strings.Trim(e.password, "0123456789") == "" && !hasWebAddress
}

// firstRows returns for each entry the first one of its account: the same user
// and password on one registered domain, or in that site's app.
func firstRows(entries []entry) []int {
	type account struct{ user, password, place string }
	key := func(e entry, place string) account {
		return account{user: strings.ToLower(e.user()), password: e.password, place: place}
	}
	byBrand := map[account]string{} // since the app com.shop may be that of shop.de
	for _, e := range entries {
		if !e.site.isApp {
			byBrand[key(e, e.site.brand())] = e.site.domain
		}
	}
	seen := map[account]int{}
	first := make([]int, len(entries))
	for i, e := range entries {
		place := cmp.Or(e.site.domain, "line "+strconv.Itoa(i))
		if e.site.isApp {
			place = cmp.Or(byBrand[key(e, e.site.brand())], place)
		}
		if _, isSeen := seen[key(e, place)]; !isSeen {
			seen[key(e, place)] = i
		}
		first[i] = seen[key(e, place)]
	}
	return first
}

// groups numbers, for each entry, the set of two or more accounts whose passwords
// are linked by keys, in order of appearance. With differing, those must not all
// be the same. A PIN is in none.
func groups(entries []entry, firstRow []int, keys func(entry) []string, differing bool) []int {
	leaders := link(entries, keys)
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

// link returns for each entry the first to which a chain of equal keys leads.
func link(entries []entry, keys func(entry) []string) []int {
	leaders := make([]int, len(entries))
	leaderOf := func(i int) int {
		for leaders[i] != i {
			leaders[i] = leaders[leaders[i]]
			i = leaders[i]
		}
		return i
	}
	first := map[string]int{}
	for i, e := range entries {
		leaders[i] = i
		if e.isPIN() {
			continue
		}
		for _, key := range keys(e) {
			if _, isSeen := first[key]; !isSeen {
				first[key] = i
			}
			a := leaderOf(first[key])
			b := leaderOf(i)
			leaders[max(a, b)] = min(a, b)
		}
	}
	for i := range leaders {
		leaders[i] = leaderOf(i)
	}
	return leaders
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
