package strength

import "slices"

// Guesses per second in the two attacks that a report describes.
const (
	OnlineRate  = 10   // against a sign-in page that sets no limit
	OfflineRate = 1e10 // against stolen hashes of a fast kind
)

var adviceByKind = map[Kind]string{
	Common:   "Leaked favourites are the first thing that attackers try.",
	Word:     "A word counts for little: attackers try whole dictionaries.",
	Name:     "Names are on attackers' lists too.",
	Walk:     "Keys that lie side by side are easy to predict.",
	Repeat:   "Saying something twice adds almost nothing.",
	Sequence: "Characters in order are easy to predict.",
	Year:     "There are few likely years to try.",
	Date:     "There are few dates to try, and yours may be known.",
}

// Advice says what weakens the password and what to do instead. It quotes no
// part of it, and is empty for a strong one.
func (r Report) Advice() []string {
	advice := []string{}
	add := func(applies bool, line string) {
		if applies && line != "" && !slices.Contains(advice, line) {
			advice = append(advice, line)
		}
	}
	add(r.Recipe, "This follows the recipe of `breaker pwgen`, which attackers can undo.")
	if r.Score() == 4 {
		return advice
	}
	for _, p := range r.Patterns {
		add(true, adviceByKind[p.Kind])
		add(p.Substituted, "Swapping letters for symbols or digits fools no cracking program.")
		add(p.Reversed, "Attackers try words backwards too.")
	}
	add(true, "Length and chance are what count: try `breaker pwgen -p`.")
	return advice
}
