package strength

import (
	"fmt"
	"log/slog"
	"math"
)

// StrongGuesses are those of a year, at 10 billion a second. That is the pace of one
// gaming graphics card on a site's stolen hashes, if they are of a fast kind.
const StrongGuesses = 1e10 * 365.25 * 24 * 60 * 60

// MadeUpGuesses is the most that counts for a password without evidence of chance. It
// is about the length of an attacker's list of published lines, names and addresses.
const MadeUpGuesses = 1e12

// A Report is the verdict on one password. Printing or logging it does not show
// the password.
type Report struct {
	Examined  []rune // the characters that Patterns index: the password in NFC
	Truncated bool   // the password is longer than [MaxExamined]
	Guesses   float64
	Patterns  []Pattern // in order, covering all that was examined
	Disguise  Disguise  // empty if there is none
	// Unsure says that the check cannot tell how the password was made, and that this matters. It
	// takes Guesses if someone thought it up, and GuessesIfChance if chance chose each of its Patterns.
	Unsure          bool
	GuessesIfChance float64 // equal to Guesses, unless the report is Unsure
}

// Score returns 0 to 4, for fewer than 10^3, 10^6, 10^8 or 10^10 guesses, or more.
// A 4 holds at a sign-in page, but need not be [Report.Strong].
func (r Report) Score() int { return score(r.Guesses) }

const topScore = 4

func score(guesses float64) int {
	const margin = 5 // the split's own small charge must not lift a password over a line
	for score, limit := range [...]float64{1e3, 1e6, 1e8, 1e10} {
		if guesses < limit+margin {
			return score
		}
	}
	return topScore
}

// Strong reports whether the password takes at least [StrongGuesses]. That holds
// if a generator or dice made it, and nobody has published it.
func (r Report) Strong() bool { return r.Guesses >= StrongGuesses }

// Format implements [fmt.Formatter]: every verb gives the verdict alone.
func (r Report) Format(out fmt.State, _ rune) {
	_, _ = fmt.Fprintf(out, "score %d, strong %t, 10^%.1f guesses", r.Score(), r.Strong(), math.Log10(r.Guesses))
}

// LogValue implements [slog.LogValuer].
func (r Report) LogValue() slog.Value {
	return slog.GroupValue(
		slog.Int("score", r.Score()),
		slog.Bool("strong", r.Strong()),
		slog.Float64("guesses", r.Guesses))
}
