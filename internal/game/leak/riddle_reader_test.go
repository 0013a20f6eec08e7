package leak

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The posts that tell of a change. One that names no old word leaves that to the profile.
var (
	petPost     = regexp.MustCompile(`^Post: (?:Meet (\w+), who|(\w+) came home)`)
	likingPost  = regexp.MustCompile(`(?:It is all|think only of) (\w+)`)
	surnamePost = regexp.MustCompile(`(?:family is called|go to the) (\w+)`)
	changePosts = []*regexp.Regexp{
		regexp.MustCompile(`Goodbye, (?P<was>\w+)\. Hello, (?P<is>\w+)`),
		regexp.MustCompile(`here in (?P<is>\w+) than it did in (?P<was>\w+)`),
		regexp.MustCompile(`The (?P<was>\w+) have let me down.* the (?P<is>\w+) now`),
		regexp.MustCompile(`match for the (?P<is>\w+), and against my old (?P<was>\w+)`),
		regexp.MustCompile(`used to say: (?P<was>[\w ]+)\. Now: (?P<is>[\w ]+)`),
		regexp.MustCompile(`New motto: (?P<is>[\w ]+)\. No more (?P<was>[\w ]+)`),
	}
	shirtPost   = regexp.MustCompile(`I play in no\. (\d+)`)
	friendPost  = regexp.MustCompile(`^Post: (\w+) and I`)
	listPost    = regexp.MustCompile(`(that dictionary|passwords that most people use)`)
	looksRandom = regexp.MustCompile(`(?i)^(?:[^aeiou]{20}|\w+(?:-\w+){5,})$`)
	olderSite   = regexp.MustCompile(`^Older leak \((\w+), `)
	olderYear   = regexp.MustCompile(`^Older leak \(\w+, (\d+)`)
)

// aSite stands for the name of the site in an old password.
const aSite = "§"

// latest returns a reader who goes by the later of the user's old passwords.
func (r reader) latest() reader {
	year := func(clue Clue) string { return reader{me: Account{Clues: []Clue{clue}}}.find(olderYear) }
	newestFirst := func(a, b Clue) int { return strings.Compare(year(b), year(a)) }
	r.me.Clues = slices.SortedStableFunc(slices.Values(r.me.Clues), newestFirst)
	return r
}

// solveRiddle holds the user's old password against their posts. It finds nothing for one that came by chance.
func (r reader) solveRiddle() (Attack, bool) {
	old := r.find(olderClue)
	for _, friend := range r.accounts {
		isShared := reader{me: friend}.latest().find(olderClue) == old
		if friend.FirstName == r.find(friendPost) && isShared && friend.Opening != nil {
			return Attack{Source: Own, Word: friend.Opening.Password}, true
		}
	}
	if list := r.find(listPost); list != "" && old != "" && !looksRandom.MatchString(old) {
		attack := imitate(old)
		if list != "that dictionary" {
			attack.Source = Common
		}
		return attack, true
	}
	old = strings.Replace(old, r.find(olderSite), aSite, 1) // or the pet Pixel would be found in Pixelpond
	for _, news := range r.news() {
		for _, change := range []Change{Double, Capital, Recipe, Leet, Upper, Reverse, NoChange} {
			before, after, found := strings.Cut(old, change.apply(news.was))
			isSpelt := change == NoChange || change.apply(news.was) != news.was
			if found && isSpelt {
				return r.renewTail(before+change.apply(news.is), after), true
			}
		}
	}
	return Attack{}, false
}

// news returns what the user's posts say has changed.
func (r reader) news() (all []oldAndNew) {
	add := func(was, is string) {
		if is != "" {
			all = append(all, oldAndNew{initialsOrWord(was), initialsOrWord(is)})
		}
	}
	add(r.me.Likes, r.find(likingPost))
	add(r.me.Surname, r.find(surnamePost))
	for _, clue := range r.me.Clues {
		if match := petPost.FindStringSubmatch(clue.String()); match != nil {
			add(r.me.Pet, match[1]+match[2])
		}
		for _, post := range changePosts {
			if match := post.FindStringSubmatch(clue.String()); match != nil {
				add(match[post.SubexpIndex("was")], match[post.SubexpIndex("is")])
			}
		}
	}
	return all
}

func initialsOrWord(text string) string {
	if strings.Contains(text, " ") {
		text = regexp.MustCompile(`\B\w| `).ReplaceAllString(text, "")
	}
	return strings.ToLower(text)
}

// renewTail brings what follows the word in an old password up to date.
func (r reader) renewTail(stem, rest string) Attack {
	words := strings.TrimRightFunc(rest, unicode.IsDigit)
	number := rest[len(words):]
	attack := Attack{Source: Own, Word: stem + words}
	switch {
	case number == "":
		attack.Word = stem + strings.Replace(rest, aSite, r.site, 1)
	case number == strconv.Itoa(r.me.Born):
		attack.Word += number
	case r.find(shirtPost) != "":
		attack.Word += r.find(shirtPost)
	case number == r.find(olderYear):
		attack.Ending = Year
	default: // their age then
		attack.Ending = Digits
	}
	return attack
}
