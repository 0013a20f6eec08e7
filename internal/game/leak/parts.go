package leak

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/prose"
)

// A Source is the words that an attack tries.
type Source string

// The sources.
const (
	Common   Source = "common"
	Words    Source = "words"
	Profiles Source = "profiles"
	Short    Source = "short"
	Keys     Source = "keys"
	Pins     Source = "pins"
	Leaked   Source = "leaked"
	Own      Source = "guess" // one word that the player gives
)

// A Change is a second spelling in which an attack tries each word.
type Change string

// The changes.
const (
	NoChange Change = ""
	Capital  Change = "capital"
	Recipe   Change = "recipe"
	Leet     Change = "leet"
	Upper    Change = "upper"
	Reverse  Change = "reverse"
	Double   Change = "double"
)

// An Ending is what an attack adds to each spelling.
type Ending string

// The endings.
const (
	NoEnding Ending = ""
	Digits   Ending = "digits"
	Year     Ending = "year"
	Symbol   Ending = "symbol"
	Count    Ending = "count"
	Site     Ending = "site"
)

// A Part is a source, a change or an ending, as the help shows it.
type Part[Name ~string] struct {
	Name Name
	Does string
	Noun string // what it counts in a price; empty for a change
}

type sourceRow struct {
	Part[Source]
	example string // which no password starts from
	// list returns the words of a source that is the same in every leak, and of a user returns theirs.
	list   func() []string
	ofUser func(User) []string
}

var sourceRows = []sourceRow{
	{Part[Source]{Common, "popular passwords", "common password"}, "password", commonPasswords, nil},
	{Part[Source]{Words, "a small dictionary", "dictionary word"}, exampleWord, dictionary, nil},
	{Part[Source]{Profiles, "names, pets, likings", "profile word"}, "buster", nil, User.profileWords},
	{Part[Source]{Short, "up to 3 keys: b7t", "short string"}, "e4t", shortStrings, nil},
	{Part[Source]{Keys, "keys in a row: qwerty", "keyboard row"}, keyboardRows[0], listOf(keyboardRows), nil},
	{Part[Source]{Pins, "four digits: 2580", "PIN"}, "2580", pins, nil},
	{Part[Source]{Leaked, "from the older leak", "old password"}, "kitten7", nil, User.olderPasswords},
	{Part: Part[Source]{Own, "a word of your own", "word of your own"}},
}

type changeRow struct {
	Part[Change]
	told  string // how a person would describe it
	apply func(string) string
}

var changeRows = []changeRow{
	{Part[Change]{Name: NoChange}, "", func(word string) string { return word }},
	{Part[Change]{Name: Capital, Does: "Kitten"}, "with a capital", prose.Capitalize},
	{Part[Change]{Name: Recipe, Does: "Ki++@n"}, "in the recipe's symbols", applyRecipe},
	{Part[Change]{Name: Leet, Does: "k1tt3n"}, "with digits for vowels", swapping("aeio", "4310")},
	{Part[Change]{Name: Upper, Does: "KITTEN"}, "in upper case", strings.ToUpper},
	{Part[Change]{Name: Reverse, Does: "nettik"}, "backwards", reverse},
	{Part[Change]{Name: Double, Does: "kittenkitten"}, "twice", func(word string) string { return word + word }},
}

type endingRow struct {
	Part[Ending]
	list func() []string // nil for the site's name
}

var endingRows = []endingRow{
	{Part[Ending]{Name: NoEnding}, listOf([]string{""})},
	{Part[Ending]{Digits, "0 to 99", "number"}, numbers},
	{Part[Ending]{Year, "1930 to 2029", "year"}, years},
	{Part[Ending]{Symbol, "! ? # and so on", "symbol"}, listOf(symbols)},
	{Part[Ending]{Count, "1, 12, 123 to 12345", "count"}, listOf(counts)},
	{Part[Ending]{Site, "this site's name", "site name"}, nil},
}

// Sources returns them all.
func Sources() []Part[Source] { return parts[Source](sourceRows) }

// Changes returns them all, without [NoChange].
func Changes() []Part[Change] { return parts[Change](changeRows[1:]) }

// Endings returns them all, without [NoEnding].
func Endings() []Part[Ending] { return parts[Ending](endingRows[1:]) }

func (p Part[Name]) part() Part[Name] { return p }

type tableRow[Name ~string] interface{ part() Part[Name] }

func parts[Name ~string, Row tableRow[Name]](rows []Row) (all []Part[Name]) {
	for _, row := range rows {
		all = append(all, row.part())
	}
	return all
}

func findRow[Name ~string, Row tableRow[Name]](rows []Row, name Name) Row {
	return rows[slices.IndexFunc(rows, func(row Row) bool { return row.part().Name == name })]
}

func (s Source) row() sourceRow { return findRow(sourceRows, s) }
func (c Change) row() changeRow { return findRow(changeRows, c) }
func (e Ending) row() endingRow { return findRow(endingRows, e) }

// Noun returns what a price calls one word of the source.
func (s Source) Noun() string { return s.row().Noun }

// Noun returns what a price calls one text of the ending.
func (e Ending) Noun() string { return e.row().Noun }

func (c Change) apply(word string) string { return c.row().apply(word) }

// texts returns all that an ending adds on a site. They must not be changed.
func (e Ending) texts(site string) []string {
	if e == Site {
		return []string{site}
	}
	return e.row().list()
}

func listOf(texts []string) func() []string { return func() []string { return texts } }

// swapping returns a change of each character in from to the one at its place in to.
func swapping(from, to string) func(string) string {
	return func(word string) string {
		swapped := []byte(word)
		for i, char := range swapped {
			if place := strings.IndexByte(from, char); place >= 0 {
				swapped[i] = to[place]
			}
		}
		return string(swapped)
	}
}

// applyRecipe is the recipe of package pwgen, for a word of any length.
func applyRecipe(word string) string { return prose.Capitalize(swapping("esStT", "@$$++")(word)) }

func reverse(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}
