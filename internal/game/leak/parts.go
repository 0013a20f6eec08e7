package leak

import (
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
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

// A part is a source, a change or an ending, as the help shows it.
type part[Name ~string] struct {
	name Name
	does string
	noun string // what it counts in a price; empty for a change
}

func (p part[Name]) usage() game.Usage { return game.Usage{Typed: string(p.name), Does: p.does} }

// A partRow is a row of one of the three tables of parts.
type partRow interface{ usage() game.Usage }

type sourceRow struct {
	part[Source]
	example string              // which no password starts from
	list    func() []string     // nil unless the words are the same in every leak
	ofUser  func(User) []string // nil unless each user has words of their own
}

var sourceRows = []sourceRow{
	{part[Source]{Common, "popular passwords", "common password"}, "password", commonPasswords, nil},
	{part[Source]{Words, "a small dictionary", "dictionary word"}, exampleWord, dictionary, nil},
	{part[Source]{Profiles, "names, pets, likings", "profile word"}, "buster", nil, User.profileWords},
	{part[Source]{Short, "up to 3 keys: b7t", "short string"}, "e4t", shortStrings, nil},
	{part[Source]{Keys, "keys in a row: qwerty", "keyboard row"}, keyboardRows[0], listOf(keyboardRows), nil},
	{part[Source]{Pins, "four digits: 2580", "PIN"}, "2580", pins, nil},
	{part[Source]{Leaked, "from the older leak", "old password"}, "kitten7", nil, User.olderPasswords},
	{part: part[Source]{Own, "a word of your own", "word of your own"}},
}

type changeRow struct {
	part[Change]
	told  string // how a person would describe it
	apply func(string) string
}

var changeRows = []changeRow{
	{part[Change]{name: NoChange}, "", func(word string) string { return word }},
	{part[Change]{name: Capital, does: "Kitten"}, "with a capital", prose.Capitalize},
	{part[Change]{name: Recipe, does: "Ki++@n: e→@, s→$, t→+"}, "in the recipe's symbols", applyRecipe},
	{part[Change]{name: Leet, does: "k1tt3n: a→4, e→3, i→1, o→0"}, "with digits for vowels", leet.Replace},
	{part[Change]{name: Upper, does: "KITTEN"}, "in upper case", strings.ToUpper},
	{part[Change]{name: Reverse, does: "nettik"}, "backwards", reverse},
	{part[Change]{name: Double, does: "kittenkitten"}, "twice", func(word string) string { return word + word }},
}

type endingRow struct {
	part[Ending]
	list func() []string // nil for the site's name
}

var endingRows = []endingRow{
	{part[Ending]{name: NoEnding}, listOf([]string{""})},
	{part[Ending]{Digits, "0 to 99", "number"}, numbers},
	{part[Ending]{Year, "1930 to 2029", "year"}, years},
	{part[Ending]{Symbol, "! ? # and so on", "symbol"}, listOf(symbols)},
	{part[Ending]{Count, "1, 12, 123 to 12345", "count"}, listOf(counts)},
	{part[Ending]{Site, "this site's name", "site name"}, nil},
}

func findRow[Name ~string, Row partRow](rows []Row, name Name) Row {
	return rows[slices.IndexFunc(rows, func(row Row) bool { return row.usage().Typed == string(name) })]
}

func (s Source) row() sourceRow { return findRow(sourceRows, s) }
func (c Change) row() changeRow { return findRow(changeRows, c) }
func (e Ending) row() endingRow { return findRow(endingRows, e) }

func (c Change) apply(word string) string { return c.row().apply(word) }

// texts returns all that an ending adds on a site. They must not be changed.
func (e Ending) texts(site string) []string {
	if e == Site {
		return []string{site}
	}
	return e.row().list()
}

func listOf(texts []string) func() []string { return func() []string { return texts } }

var (
	leet          = strings.NewReplacer("a", "4", "e", "3", "i", "1", "o", "0")
	recipeSymbols = strings.NewReplacer("e", "@", "s", "$", "S", "$", "t", "+", "T", "+")
)

// applyRecipe is the recipe of package pwgen, for a word of any length.
func applyRecipe(word string) string { return prose.Capitalize(recipeSymbols.Replace(word)) }

func reverse(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}
