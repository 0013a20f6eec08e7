package leak

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A reader plays as a careful person would. It knows the help, and sees only what the screen shows.
type reader struct {
	site     string
	accounts []Account
	me       Account
}

var (
	readChanges = map[Change]string{
		NoChange: "", Capital: " with a capital", Recipe: " in the recipe's symbols", Leet: " with digits for vowels",
		Upper: " in upper case", Reverse: " backwards", Double: " twice",
	}
	readEndings = map[string]Ending{
		"": NoEnding, "my birth year": NoEnding, "this site": Site, "a symbol": Symbol,
		"counting": Count, "a year": Year, "my shirt no.": Digits,
	}
)

// nextAttack returns the attack that some closed account's clues point to.
func nextAttack(site string, accounts []Account) (Attack, bool) {
	for _, account := range accounts {
		if account.Opening != nil {
			continue
		}
		if attack, found := (reader{site, accounts, account}).read(); found {
			attack.Target = account.Handle()
			return attack, true
		}
	}
	return Attack{}, false
}

// find returns what a pattern captures in the user's clues, or "".
func (r reader) find(pattern *regexp.Regexp) string {
	for _, clue := range r.me.Clues {
		if match := pattern.FindStringSubmatch(clue.String()); match != nil {
			return match[1]
		}
	}
	return ""
}

var (
	hintClue    = regexp.MustCompile(`^Hint: (.*)`)
	trickClue   = regexp.MustCompile(`(?:My trick|Changed it! Now): (.*)\.$`)
	olderClue   = regexp.MustCompile(`^Older leak[^:]*: (.*)`)
	holidayClue = regexp.MustCompile(`holiday ever, in (\w+)`)
	teamClue    = regexp.MustCompile(`Go (\w+)!`)
	endsInYear  = regexp.MustCompile(`(19|20)\d\d$`)
)

func (r reader) read() (Attack, bool) {
	hint := r.find(hintClue)
	trick := r.find(trickClue)
	if hint == "same trick, new word" {
		return imitate(r.find(olderClue)), true
	}
	if hint+trick == "" || slices.Contains(vagueHints, hint) {
		return r.latest().solveRiddle()
	}
	for start, attack := range r.starts() {
		for change, how := range readChanges {
			spelt := change.apply(start)
			if change == Double {
				spelt = start + " " + start
			}
			for tail, ending := range readEndings {
				fitsTrick := trick == strings.TrimSuffix(strings.TrimSuffix(start+how+", then "+tail, ", then "), ".")
				fitsHint := trick == "" && hint == strings.TrimSuffix(spelt+" + "+tail, " + ")
				isLikeCapital := change == Recipe && spelt == Capital.apply(start)
				isLikePlainer := change != NoChange && spelt == start || isLikeCapital
				if fitsTrick || fitsHint && !isLikePlainer {
					return r.complete(attack, change, tail, ending), true
				}
			}
		}
	}
	return Attack{}, false
}

// complete spells a known word out, to save guesses.
func (r reader) complete(attack Attack, change Change, tail string, ending Ending) Attack {
	attack.Ending = ending
	if attack.Source != Own {
		attack.Change = change
		return attack
	}
	attack.Word = change.apply(attack.Word)
	if tail == "my birth year" {
		attack.Word += strconv.Itoa(r.me.Born)
	}
	return attack
}

// starts returns what each way to describe a password's start stands for.
func (r reader) starts() map[string]Attack {
	own := func(word string) Attack { return Attack{Source: Own, Word: word} }
	lower := func(word string) Attack { return own(strings.ToLower(word)) }
	old := r.find(olderClue)
	oldWord := strings.TrimRight(old, "0123456789")
	oldNumber, _ := strconv.Atoi(old[len(oldWord):])
	starts := map[string]Attack{
		"my pet": lower(r.me.Pet), "my name": lower(r.me.FirstName), "my surname": lower(r.me.Surname),
		"what i like": lower(r.me.Likes), "my holiday": lower(r.find(holidayClue)), "my team": lower(r.find(teamClue)),
		"some word": {Source: Words}, "a popular one": {Source: Common}, "keys in a row": {Source: Keys},
		"just three keys": {Source: Short}, "four digits": {Source: Pins},
		"my old one": own(old), "my old one, counted up by one": own(oldWord + strconv.Itoa(oldNumber+1)),
	}
	for _, friend := range r.accounts {
		if friend.Opening != nil {
			starts[friend.FirstName+"'s password"] = own(friend.Opening.Password)
		}
	}
	return starts
}

// imitate returns the attack on a dictionary word that looks like an older password.
func imitate(old string) Attack {
	attack := Attack{Source: Words, Change: Reverse, Ending: Digits}
	if endsInYear.MatchString(old) {
		attack.Ending = Year
	}
	word := strings.TrimRight(old, "0123456789")
	switch {
	case strings.ContainsAny(word, "@$+"):
		attack.Change = Recipe
	case strings.Contains(old[:5], "3"):
		attack.Change = Leet
	case word == strings.ToUpper(word):
		attack.Change = Upper
	case word != strings.ToLower(word):
		attack.Change = Capital
	case word[:len(word)/2] == word[len(word)/2:]:
		attack.Change = Double
	}
	return attack
}

// A finder tells without hashing whether an attack would find a password.
type finder map[Attack]map[string]bool // the spellings of a source's words

func (f finder) finds(l *Leak, a Attack, password string) bool {
	key := Attack{Source: a.Source, Change: a.Change}
	spellings, isKnown := f[key]
	if !isKnown {
		spellings = map[string]bool{}
		for _, word := range l.wordsOf(a) {
			spellings[word] = true
			spellings[a.Change.apply(word)] = true
		}
	}
	if a.Source.row().list != nil {
		f[key] = spellings
	}
	return slices.ContainsFunc(a.Ending.texts(l.file.Site), func(ending string) bool {
		stem, fits := strings.CutSuffix(password, ending)
		return fits && spellings[stem]
	})
}

// run is [Leak.Run] without the hashing.
func (f finder) run(l *Leak, a Attack) error {
	if err := l.Check(a); err != nil {
		return err
	}
	l.Spent += l.Cost(a).Total()
	l.Moves = append(l.Moves, a)
	for _, i := range l.targets(a) {
		if password := l.file.Users[i].Password; f.finds(l, a, password) {
			l.Openings[i] = &Opening{Password: password}
		}
	}
	return nil
}
