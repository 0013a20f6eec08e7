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
	dealtSites := deal(sites, 3, random)
	file := File{Site: dealtSites[0], Level: level.Name}
	roles := level.cast(level.spans, random)
	old := deal(oldWords, Users, random)
	profiles := newProfiles(random)
	var older olderLeak
	if level.IsSalted {
		older = olderLeak{site: dealtSites[1], earlierSite: dealtSites[2], year: 2021 + random.IntN(3)}
	}
	for i, profile := range profiles {
		d := &draft{User: User{Profile: profile}, oldWord: old[i], site: file.Site, older: older, random: random}
		if i > 0 {
			d.friend = pick(file.Users[:min(i, Breakable)], random)
		}
		roles[i](d)
		file.Users = append(file.Users, d.store(level))
	}
	random.Shuffle(Users, func(i, j int) { file.Users[i], file.Users[j] = file.Users[j], file.Users[i] })
	return file
}

// An olderLeak is where and when the users' old passwords were stolen. It is zero where no clue depends on that.
type olderLeak struct {
	site        string
	year        int
	earlierSite string // which was robbed before that
}

// A draft is a user who is being made up.
type draft struct {
	User
	habit   habit
	friend  User   // one who was made up before
	oldWord string // of their password in the older leak, if they are in it
	site    string
	older   olderLeak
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

// rollDice returns six random words.
func (d *draft) rollDice() string {
	words := make([]string, 6)
	for i := range words {
		words[i] = pick(wordlist.ForChildren(), d.random)
	}
	return strings.Join(words, "-")
}

// askManager returns a password manager's password.
func (d *draft) askManager() string {
	const characters = "bcdfghjkmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ23456789"
	return d.keys(slices.Repeat([]string{characters}, 20)...)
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
		hasDigit := strings.ContainsAny(word, "0123456789")
		if !isExample && !hasDigit && !isAmbiguous(word, changed) && !soundsRude(changed) {
			return word
		}
	}
}

// isAmbiguous reports whether more than one change spells a word in that way.
func isAmbiguous(word, spelt string) bool {
	return slicex.Count(changeRows, func(row changeRow) bool { return row.apply(word) == spelt }) > 1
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
