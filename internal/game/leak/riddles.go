package leak

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
)

// A riddle is a password that must be worked out from two clues, of which neither names the habit.
// An old password shows how its owner builds one from a subject, and a post says what that subject is now.

// An oldAndNew is one part of a password, in the older leak and today.
type oldAndNew struct{ was, is string }

// A subject is something in a user's life from which they make passwords.
type subject struct {
	told  string
	list  string               // of the words that it can be
	was   func(Profile) string // nil if the profile does not show it, so that the post has to
	posts []string             // in which OLD and NEW stand for the two words
}

var subjects = []subject{
	{"the pet", pets, func(p Profile) string { return p.Pet }, []string{
		"Meet NEW, who has taken over the old basket.",
		"NEW came home from the shelter today, and has chewed a shoe already.",
	}},
	{"the liking", likings, func(p Profile) string { return p.Likes }, []string{
		"My old hobby bores me. It is all NEW now.",
		"Who wants my old things? These days I think only of NEW.",
	}},
	{"the surname", surnames, func(p Profile) string { return p.Surname }, []string{
		"The papers have come: from today our family is called NEW.",
		"Letters should go to the NEW family now. Long story.",
	}},
	{"the town", towns, nil, []string{
		"Goodbye, OLD. Hello, NEW.",
		"It rains less here in NEW than it did in OLD.",
	}},
	{"the team", teams, nil, []string{
		"The OLD have let me down. I cheer for the NEW now.",
		"My first match for the NEW, and against my old OLD.",
	}},
	{"the motto's first letters", mottos, nil, []string{
		"I used to say: OLD. Now: NEW.",
		"New motto: NEW. No more OLD.",
	}},
}

// mottos have hyphens for their spaces.
const mottos = `Never-give-up-on-a-dream Every-day-is-a-new-game Be-kind-and-eat-cake Slow-and-steady-wins-it
	Look-on-the-bright-side Make-hay-in-the-sun One-step-at-a-time Go-big-or-go-home Less-talk-and-more-fun`

// postAbout has the user post about a subject, and returns the words of the old password and of the new.
func (d *draft) postAbout(s subject, misleads bool) oldAndNew {
	choices := deal(s.list, 2, d.random)
	told := oldAndNew{was: choices[0], is: choices[1]}
	if s.was != nil {
		told.was = s.was(d.Profile)
	}
	if told.is == told.was {
		told.is = choices[0]
	}
	post := strings.NewReplacer("OLD", told.was, "NEW", told.is).Replace(pick(s.posts, d.random))
	d.addClue(Clue{Kind: Post, Text: strings.ReplaceAll(post, "-", " "), Misleads: misleads})
	return oldAndNew{was: wordOf(told.was), is: wordOf(told.is)}
}

// wordOf returns what a password takes of a name or a motto.
func wordOf(text string) string {
	text = strings.ToLower(text)
	if !strings.Contains(text, "-") {
		return text
	}
	initials := slicex.Map(strings.Split(text, "-"), func(word string) byte { return word[0] })
	return string(initials)
}

// phrases are spellings that no attack offers, so the player must type them.
var phrases = []changeRow{
	{told: "in a phrase", apply: func(word string) string { return "i-love-" + word }},
	{told: "in a phrase", apply: func(word string) string { return word + "-for-ever" }},
	{told: "in a phrase", apply: func(word string) string { return "My" + prose.Capitalize(word) + "Rules" }},
}

// amongProfileWords is a spelling that looks like words by dice, until it is held against the profile.
func (d *draft) amongProfileWords(was string) changeRow {
	others := slices.DeleteFunc(d.profileWords(), func(word string) bool { return word == was })
	others = deal(strings.Join(others, " "), 3, d.random)
	place := d.random.IntN(len(others) + 1)
	apply := func(word string) string { return strings.Join(slices.Insert(slices.Clone(others), place, word), "-") }
	return changeRow{told: "among words of the profile", apply: apply}
}

// pickSpelling returns a spelling that the old word shows beyond doubt, and that makes neither word rude.
func (d *draft) pickSpelling(words oldAndNew) changeRow {
	for {
		lookalike := d.amongProfileWords(words.was)
		spelling := pick(slices.Concat(changeRows, phrases, []changeRow{lookalike, lookalike}), d.random)
		was := spelling.apply(words.was)
		showsCase := unicode.IsLetter(rune(was[0])) // "@lbrow" would hide the recipe's capital
		if showsCase && !isAmbiguous(words.was, was) && !soundsRude(was) && !soundsRude(spelling.apply(words.is)) {
			return spelling
		}
	}
}

// A riddleTail is what a riddle's password ends in.
type riddleTail struct {
	told string
	// ending has the new text. It is [NoEnding] if the clues give the very text.
	ending Ending
	draw   func(*draft) oldAndNew
}

// riddleTails has the tails that leave each span to search.
var riddleTails = map[span][]riddleTail{
	pinpoint: {
		{"the year of birth", NoEnding, func(d *draft) oldAndNew { return unchanged(strconv.Itoa(d.Born)) }},
		{"the same symbol", NoEnding, func(d *draft) oldAndNew { return unchanged(aSymbol.draw(d)) }},
		{"the site's name", NoEnding, func(d *draft) oldAndNew { return oldAndNew{was: d.older.site, is: d.site} }},
		{"the shirt's number", NoEnding, (*draft).changeShirt},
	},
	narrow: {
		{"the year at the time", Year, func(d *draft) oldAndNew { return d.countOn(d.older.year) }},
		{"the age at the time", Digits, func(d *draft) oldAndNew { return d.countOn(d.older.year - d.Born) }},
	},
}

func unchanged(text string) oldAndNew { return oldAndNew{was: text, is: text} }

// countOn returns a number as it was in the older leak, and a few years later.
func (d *draft) countOn(number int) oldAndNew {
	return oldAndNew{was: strconv.Itoa(number), is: strconv.Itoa(number + 1 + d.random.IntN(3))}
}

func (d *draft) changeShirt() oldAndNew {
	was := d.smallNumber()
	is := d.smallNumber()
	for is == was {
		is = d.smallNumber()
	}
	d.addClue(Clue{Kind: Post, Text: fmt.Sprintf("After years in shirt no. %d, I play in no. %d now.", was, is)})
	return oldAndNew{was: strconv.Itoa(was), is: strconv.Itoa(is)}
}

// poseRiddle gives the user a password about a subject, whose tail leaves a span to search.
func (d *draft) poseRiddle(s subject, size span) {
	words := d.postAbout(s, false)
	spelling := d.pickSpelling(words)
	tail := pick(riddleTails[size], d.random)
	tails := tail.draw(d)

	stem := spelling.apply(words.is)
	d.Password = stem + tails.is
	d.Solution = Attack{Source: Own, Word: stem, Ending: tail.ending, Target: d.Handle()}
	if tail.ending == NoEnding {
		d.Solution.Word = d.Password
	}
	shows := strings.TrimSpace(s.told+" "+spelling.told) + ", then " + tail.told
	d.addStandardClues(Clue{Text: spelling.apply(words.was) + tails.was, Shows: shows}, d.anyRandomPassword(), s.told)
}

// showByExample leaves an old password of the user's habit, and a post that points to the list of its word.
func (d *draft) showByExample() {
	post := "Time for a new password. Now where is that dictionary?"
	if d.habit.start == &popular {
		post = "Found a chart of the passwords that most people use. Handy."
	}
	d.addClue(Clue{Kind: Post, Text: post})
	old := Clue{Text: d.lookalike(), Shows: strings.TrimSuffix(d.habit.trick(), ".")}
	d.addStandardClues(old, d.anyRandomPassword(), "")
}

// shareOldPassword gives the user the same password in the older leak as their friend, who must have a riddle.
func (d *draft) shareOldPassword() {
	old := d.friend.Clues[slices.IndexFunc(d.friend.Clues, func(c Clue) bool { return c.Shows != "" })]
	d.addClue(Clue{Kind: OlderLeak, Text: old.Text, Shows: "the same as {friend}'s"})
	d.addClue(Clue{Kind: Post, Text: "{friend} and I do everything together."})
	d.addVagueHint()
}

// useRandomPassword gives the user one, as they had in the older leak. Before that they built on a subject.
func (d *draft) useRandomPassword(draw func(*draft) string) {
	d.Password = draw(d)
	old := Clue{Text: draw(d), Shows: "made by chance"}
	s := d.unrelatedSubjects(old, "")[0]
	words := d.postAbout(s, true)
	earlier := d.pickSpelling(words).apply(words.was) + strconv.Itoa(d.Born)
	d.addStandardClues(old, earlier, s.told)
}

func (d *draft) anyRandomPassword() string {
	return pick([]func(*draft) string{(*draft).rollDice, (*draft).askManager}, d.random)(d)
}

// addStandardClues gives the user what every riddle has, so that none stands out: an old password, two posts,
// and either a vague hint or a still earlier password, made in a way that they have given up. A post that
// it adds is a false trail, about nothing that the old password holds.
func (d *draft) addStandardClues(old Clue, earlier, told string) {
	const posts = 2
	for _, s := range d.unrelatedSubjects(old, told)[:posts-len(d.Clues)] {
		d.postAbout(s, true)
	}
	d.random.Shuffle(posts, func(i, j int) { d.Clues[i], d.Clues[j] = d.Clues[j], d.Clues[i] })
	old.Kind = OlderLeak
	d.Clues = slices.Insert(d.Clues, 0, d.fillIn(old))
	if d.random.IntN(2) == 0 {
		d.addVagueHint()
		return
	}
	from := fmt.Sprint(d.older.earlierSite, ", ", d.older.year-2)
	d.Clues = slices.Insert(d.Clues, d.random.IntN(2), Clue{Kind: OlderLeak, Text: earlier, From: from, Misleads: true})
}

// unrelatedSubjects returns, in a random order, those that are neither told nor in an old password.
func (d *draft) unrelatedSubjects(old Clue, told string) (unrelated []subject) {
	for _, i := range d.random.Perm(len(subjects)) {
		s := subjects[i]
		isInOld := s.was != nil && strings.Contains(old.Text, wordOf(s.was(d.Profile)))
		if s.told != told && !isInOld {
			unrelated = append(unrelated, s)
		}
	}
	return unrelated
}

var vagueHints = []string{"made like my last one", "the usual way", "same method as ever"}

// addVagueHint puts it last, since it tells least.
func (d *draft) addVagueHint() {
	d.Clues = append(d.Clues, Clue{Kind: Hint, Text: pick(vagueHints, d.random)})
}
