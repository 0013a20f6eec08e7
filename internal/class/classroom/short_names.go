package classroom

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/pkg/accounts"
)

// ShortNames returns for each standing a name that may stand on a wall, and that no other has:
// "Léa S.", with as much of the surname as tells two apart, or else the login.
func ShortNames(standings []accounts.Standing) []string {
	options := make([][]string, len(standings))
	for i, standing := range standings {
		options[i] = namesFor(standing)
	}
	names := make([]string, len(standings))
	for isSettled := false; !isSettled; {
		counts := map[string]int{}
		for i := range names {
			names[i] = options[i][0]
			counts[strings.ToLower(names[i])]++
		}
		isSettled = true
		for i, name := range names {
			if counts[strings.ToLower(name)] > 1 && len(options[i]) > 1 {
				options[i] = options[i][1:]
				isSettled = false
			}
		}
	}
	return names
}

// namesFor returns the ways to show a pupil, from the shortest to the login.
func namesFor(s accounts.Standing) (names []string) {
	first, surname := roster.SplitName(s.FullName, s.Surname)
	if first == "" || surname == "" {
		return []string{cmp.Or(s.FullName, s.Player), s.Player}
	}
	words := strings.Fields(surname)
	isCapital := func(word string) bool { return word != strings.ToLower(word) }
	start := max(slices.IndexFunc(words, isCapital), 0) // not "van" or "de"
	letters := []rune(strings.Join(words[start:], " "))
	for n := range letters {
		names = append(names, first+" "+strings.TrimSpace(string(letters[:n+1]))+".")
	}
	return append(names, s.Player)
}
