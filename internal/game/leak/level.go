package leak

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/breaker/breaker/internal/slicex"
)

// A Level is how well the robbed site kept its passwords.
type Level struct {
	Name     string
	About    string // for a menu
	Defence  string // explains the level to a player
	Lesson   string // what its ending says of the site
	Tip      string // on how to read its clues
	Budget   int    // of guesses
	IsSalted bool

	rounds int    // of PBKDF2; 0 for one SHA-256 sum
	spans  []span // of the habits that are dealt, but for the copied password. Their order matters to castRiddles
	cast   func([]span, *rand.Rand) []role
}

const riddleTip = "People build passwords as they did last time: after Rex7 and a new pet Bo, try Bo7."

// Par takes at most three quarters of a budget, which leaves room for a large mistake.
var levels = []Level{{
	Name:    "plain",
	About:   "ten users, and a million guesses",
	Defence: "Each guess is tried on all the users at once.",
	Tip:     "A hint is spelt the way its password is: Some word + a year calls for words capital year.",
	Lesson:  "Two users had one password, and so one hash. A good site hides that with a salt.",
	Budget:  1_000_000,
	spans:   []span{vast, vast, vast, wide, narrow, pinpoint, pinpoint},
	cast:    castPlainly,
}, {
	Name:     "salted",
	About:    "each guess is paid for again for each user",
	Defence:  "Each hash has a salt, a random extra. So a guess is paid for again for each user: aim at one.",
	Tip:      riddleTip,
	Lesson:   "The salt made you attack each user alone, but saved no weak password.",
	Budget:   1_000_000,
	IsSalted: true,
	spans:    []span{pinpoint, pinpoint, pinpoint, narrow, vast, vast, wide},
	cast:     castRiddles,
}, {
	Name:     "slow",
	About:    "a slow hash, and only 500 guesses",
	Defence:  "The hash is salted and slow, so you have few guesses. Aim at one user, with a word of your own.",
	Tip:      riddleTip,
	Lesson:   "A slow hash stops long lists, but not a thief who knows you.",
	Budget:   500,
	IsSalted: true,
	rounds:   1000,
	spans:    []span{pinpoint, pinpoint, pinpoint, narrow, narrow, pinpoint, narrow},
	cast:     castRiddles,
}}

// LevelNames returns the levels from the easiest, which is the default.
func LevelNames() []string { return slicex.Map(levels, func(l Level) string { return l.Name }) }

// levelIndex returns -1 for a name that no level has.
func levelIndex(name string) int { return slices.Index(LevelNames(), name) }

func (l Level) title() string { return title + ", " + l.Name }

type digest = [sha256.Size]byte

// hash returns what the site stores for a password. The salt is empty if the level has none.
func (l *Level) hash(password []byte, salt string) digest {
	if l.rounds == 0 {
		return sha256.Sum256(append(password, salt...))
	}
	key, _ := pbkdf2.Key(sha256.New, string(password), []byte(salt), l.rounds, sha256.Size) // the sizes are valid
	return digest(key)
}

// sumsPerHash is about how many SHA-256 sums one hash takes.
func (l *Level) sumsPerHash() int { return max(2*l.rounds, 1) }
