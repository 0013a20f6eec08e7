package leak

import (
	"fmt"
	"strconv"
	"strings"
)

// A habit is a way in which real people make passwords: a start, its spelling, and a tail.
type habit struct {
	span   span
	start  *start
	change Change
	tail   *tail
}

// A span is the size of the search that a habit leaves, in guesses, once its clues are read.
type span int

const (
	pinpoint span = iota // up to 12
	narrow               // 100
	wide                 // 1,000 to 50,000
	vast                 // about 200,000
)

var habits = []habit{
	{pinpoint, &pet, Capital, &birthYear},
	{pinpoint, &pet, Double, &nothing},
	{pinpoint, &pet, Capital, &siteName},
	{pinpoint, &firstName, Capital, &birthYear},
	{pinpoint, &firstName, NoChange, &counting},
	{pinpoint, &surname, Reverse, &nothing},
	{pinpoint, &liking, Leet, &aSymbol},
	{pinpoint, &liking, Upper, &aSymbol},
	{pinpoint, &keyboardRow, NoChange, &nothing},
	{pinpoint, &oldPassword, NoChange, &aSymbol},
	{pinpoint, &oldPasswordPlusOne, NoChange, &nothing},
	{pinpoint, &friendsPassword, NoChange, &aSymbol},

	{narrow, &pet, Capital, &shirtNumber},
	{narrow, &liking, Recipe, &shirtNumber},
	{narrow, &liking, Capital, &aYear},
	{narrow, &firstName, NoChange, &shirtNumber},
	{narrow, &surname, Leet, &aYear},
	{narrow, &holiday, Capital, &aYear},
	{narrow, &team, Upper, &shirtNumber},

	{wide, &popular, NoChange, &nothing},
	{wide, &popular, Capital, &counting},
	{wide, &threeKeys, NoChange, &nothing},
	{wide, &fourDigits, NoChange, &nothing},
	{wide, &anyWord, Capital, &aSymbol},
	{wide, &anyWord, NoChange, &siteName},
	{wide, &keyboardRow, NoChange, &aYear},

	{vast, &anyWord, Capital, &shirtNumber},
	{vast, &anyWord, Capital, &aYear},
	{vast, &anyWord, Recipe, &shirtNumber},
	{vast, &anyWord, Recipe, &aYear},
	{vast, &anyWord, Leet, &shirtNumber},
	{vast, &anyWord, Upper, &aYear},
	{vast, &anyWord, Reverse, &shirtNumber},
	{vast, &anyWord, Double, &shirtNumber},
	{vast, &popular, Capital, &shirtNumber},
	{vast, &popular, Capital, &aYear},
	{vast, &popular, Leet, &aYear},
	{vast, &popular, Upper, &shirtNumber},
}

// copying is the habit of one more user in every leak, so that two share a password.
var copying = habit{pinpoint, &friendsPassword, NoChange, &nothing}

// A start is the word from which a password is made.
type start struct {
	told string // how its owner would describe it; {friend} stands for a name
	// source has the word. It is [Own] if the clues name the very word.
	source Source
	draw   func(*draft) string
}

var (
	pet       = start{"my pet", Own, func(d *draft) string { return strings.ToLower(d.Pet) }}
	firstName = start{"my name", Own, func(d *draft) string { return d.Handle() }}
	surname   = start{"my surname", Own, func(d *draft) string { return strings.ToLower(d.Surname) }}
	liking    = start{"what i like", Own, func(d *draft) string { return d.Likes }}

	holiday = start{"my holiday", Own, func(d *draft) string { return d.post("Best holiday ever, in %s!", towns) }}
	team    = start{"my team", Own, func(d *draft) string { return d.post("My team won again. Go %s!", teams) }}

	anyWord     = start{"some word", Words, func(d *draft) string { return d.pickWord(dictionary()) }}
	popular     = start{"a popular one", Common, func(d *draft) string { return d.pickWord(commonPasswords()[:300]) }}
	keyboardRow = start{"keys in a row", Keys, func(d *draft) string { return pick(keyboardRows[1:], d.random) }}
	// These two spell no word, and make no number at which a class would giggle.
	threeKeys  = start{"just three keys", Short, func(d *draft) string { return d.keys("bdhjmnprw", "23457", "dgjpq") }}
	fourDigits = start{"four digits", Pins, func(d *draft) string { return d.keys("357", "12357", "12357", "12357") }}

	friendsPassword = start{"{friend}'s password", Own, func(d *draft) string { return d.friend.Password }}
	oldPassword     = start{"my old one", Own, func(d *draft) string {
		word, number := d.leakOldPassword()
		return fmt.Sprint(word, number)
	}}
	oldPasswordPlusOne = start{"my old one, counted up by one", Own, func(d *draft) string {
		word, number := d.leakOldPassword()
		return fmt.Sprint(word, number+1)
	}}
)

// A tail is what a password ends in.
type tail struct {
	told string
	// ending has the text. It is [NoEnding] if the clues name the very text.
	ending Ending
	draw   func(*draft) string
}

var (
	nothing   = tail{"", NoEnding, func(*draft) string { return "" }}
	birthYear = tail{"my birth year", NoEnding, func(d *draft) string { return strconv.Itoa(d.Born) }}
	siteName  = tail{"this site", Site, func(d *draft) string { return d.site }}
	aSymbol   = tail{"a symbol", Symbol, func(d *draft) string { return pick(symbols[:6], d.random) }}
	counting  = tail{"counting", Count, func(d *draft) string { return pick(counts[1:], d.random) }}
	aYear     = tail{"a year", Year, func(d *draft) string { return strconv.Itoa(1990 + d.random.IntN(36)) }}

	shirtNumber = tail{"my shirt no.", Digits, func(d *draft) string { return strconv.Itoa(d.smallNumber()) }}
)

// hint returns the habit in a few words, spelt the way its password is.
func (h habit) hint() string {
	text := h.change.apply(h.start.told)
	if h.change == Double {
		text = h.start.told + " " + h.start.told
	}
	if h.tail.told != "" {
		text += " + " + h.tail.told
	}
	return text
}

// trick returns the habit as its owner would tell it to a friend.
func (h habit) trick() string {
	text := h.start.told
	if h.change != NoChange {
		text += " " + h.change.row().told
	}
	if h.tail.told != "" {
		text += ", then " + h.tail.told
	}
	return strings.TrimSuffix(text, ".") + "."
}

// solution returns the cheapest attack that is sure to find a password of this habit.
func (h habit) solution(word, tail string) Attack {
	if h.start.source != Own {
		return Attack{Source: h.start.source, Change: h.change, Ending: h.tail.ending}
	}
	attack := Attack{Source: Own, Word: h.change.apply(word), Ending: h.tail.ending}
	if h.tail.ending == NoEnding {
		attack.Word += tail
	}
	return attack
}
