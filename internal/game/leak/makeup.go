package leak

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/wordlist"
)

// makeUp returns a file, which is the same for the same level and randomness. A user's
// clues depend only on users who were made up before, so every leak can be solved.
func makeUp(level Level, random *rand.Rand) File {
	file := File{Site: deal(sites, 1, random)[0], Level: level.Name}
	dealt := append(dealHabits(level, random), copying)
	// The first user has nobody to confide in, and the last has only copied.
	roles := random.Perm(len(dealt) - 2)
	confides, isStale, hasChanged := roles[0]+1, roles[1]+1, roles[2]+1

	old := deal(oldWords, Users, random)
	for i, profile := range newProfiles(random) {
		d := &draft{User: User{Profile: profile}, oldWord: old[i], site: file.Site, random: random}
		if i > 0 {
			d.friend = pick(file.Users[:min(i, Breakable)], random)
		}
		switch {
		case i >= Breakable:
			d.leaveToChance(i == Breakable)
		case i == confides:
			d.follow(dealt[i], (*draft).confide)
		case i == isStale && level.hasStaleHint:
			d.follow(dealt[i], (*draft).leaveStaleHint)
		default:
			d.follow(dealt[i], (*draft).giveHabitAway)
		}
		if d.Password == d.friend.Password && !level.IsSalted {
			d.Solution = d.friend.Solution // the two fall together
		}
		if i == hasChanged || i == Breakable {
			d.addDecoy()
		}
		file.Users = append(file.Users, d.store(level))
	}
	random.Shuffle(Users, func(i, j int) { file.Users[i], file.Users[j] = file.Users[j], file.Users[i] })
	return file
}

// dealHabits returns a different habit for each of a level's spans.
func dealHabits(level Level, random *rand.Rand) (dealt []habit) {
	for _, span := range level.spans {
		isOut := func(h habit) bool { return h.span != span || slices.Contains(dealt, h) }
		dealt = append(dealt, pick(slices.DeleteFunc(slices.Clone(habits), isOut), random))
	}
	return dealt
}

// A draft is a user who is being made up.
type draft struct {
	User
	habit   habit
	friend  User   // one who was made up before
	oldWord string // of their password in the older leak, if they are in it
	site    string
	random  *rand.Rand
}

// follow gives the user a password by a habit, and has tell leave the evidence of it.
func (d *draft) follow(h habit, tell func(*draft)) {
	d.habit = h
	word := h.start.draw(d)
	tail := h.tail.draw(d)
	d.Password = h.change.apply(word) + tail
	d.Solution = h.solution(word, tail)
	d.Solution.Target = d.Handle()
	tell(d)
}

// leaveToChance gives the user six words by dice, or else a password manager's password.
func (d *draft) leaveToChance(byDice bool) {
	const characters = "bcdfghjkmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ23456789"
	if !byDice {
		d.Password = d.keys(slices.Repeat([]string{characters}, 20)...)
		d.addClue(Clue{Kind: Hint, Text: "ask my password manager"})
		d.addClue(Clue{Kind: Post, Text: d.Pet + " is all I ever think about!", Misleads: true})
		return
	}
	words := make([]string, 6)
	for i := range words {
		words[i] = pick(wordlist.ForChildren(), d.random)
	}
	d.Password = strings.Join(words, "-")
	d.addClue(Clue{Kind: Hint, Text: "dice chose six words"})
}

// store returns the user as the site kept them.
func (d *draft) store(level Level) User {
	if level.IsSalted {
		d.Salt = fmt.Sprintf("%016x", d.random.Uint64())
	}
	hash := level.hash([]byte(d.Password), d.Salt)
	d.Hash = hash[:]
	return d.User
}

// pickWord returns a word of letters that the habit's change marks in a way of its own, and leaves fit.
func (d *draft) pickWord(words []string) string {
	change := d.habit.change
	for {
		word := pick(words, d.random)
		changed := change.apply(word)
		isExample := slices.ContainsFunc(sourceRows, func(row sourceRow) bool { return row.example == word })
		isLikeOther := slices.ContainsFunc(changeRows, func(other changeRow) bool {
			return other.name != change && other.apply(word) == changed
		})
		if !isExample && !isLikeOther && !soundsRude(changed) && !strings.ContainsAny(word, "0123456789") {
			return word
		}
	}
}

// soundsRude catches what a change can make of a harmless word, such as "stitch" backwards.
func soundsRude(word string) bool {
	word = strings.ToLower(word)
	isIn := func(part string) bool { return strings.Contains(word, part) }
	return wordlist.IsUnfitForChildren(word) || slices.ContainsFunc([]string{"tit", "pee", "poo", "piss"}, isIn)
}

// keys returns one random character of each set.
func (d *draft) keys(sets ...string) string {
	picked := slicex.Map(sets, func(set string) byte { return pick([]byte(set), d.random) })
	return string(picked)
}

// smallNumber stops short of the numbers at which a class would giggle.
func (d *draft) smallNumber() int { return 1 + d.random.IntN(64) }
