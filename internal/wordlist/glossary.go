package wordlist

import (
	"encoding/csv"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/breaker/breaker/internal/textfile"
)

// A pairing cuts a line into a term and its meaning. Both are empty if the line is no pair.
type pairing func(line string) (term, meaning string)

// The marks between a term and its meaning. In a plain list of words the cell marks
// set words apart, so only [Vocabulary] takes them for that.
var (
	meaningMarks = []string{"\t", " - ", " – ", " — ", " = ", ": "}
	cellMarks    = []string{";", ","}
)

// findPairing returns nil unless a header announces pairs, or nearly all of the first lines are pairs by one mark.
func findPairing(text string, marks []string) pairing {
	const sampleBytes = 16 << 10
	text = text[:min(len(text), sampleBytes)]
	if cards, isAnki := ankiLayout(text); isAnki {
		return cards.split
	}
	if layout, isHeaded := headedLayout(text); isHeaded && slices.Contains(marks, layout.separator) {
		return layout.split
	}
	for _, mark := range marks {
		split := func(line string) (string, string) { return splitPair(line, mark) }
		sampled, pairs := 0, 0
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(withoutComment(line)); line == "" {
				continue
			}
			if term, meaning := split(line); term != "" && meaning != "" {
				pairs++
			}
			if sampled++; sampled == sampleLines {
				break
			}
		}
		if pairs > 1 && 4*pairs >= 3*sampled {
			return split
		}
	}
	return nil
}

// splitPair returns nothing for a row of several words, or for a word with a number.
func splitPair(line, mark string) (term, meaning string) {
	term, meaning, _ = strings.Cut(strings.ReplaceAll(line, "\u00a0", " "), mark)
	term = withoutNumbering(strings.TrimFunc(term, isDecoration))
	isCell := len(mark) == 1
	meaning = strings.Trim(meaning, mark+" ")
	isRow := isCell && strings.Contains(meaning, mark) && !strings.HasPrefix(meaning, `"`)
	if isRow || !startsWithLetter(term) || !startsWithLetter(strings.TrimFunc(meaning, isDecoration)) {
		return "", ""
	}
	return term, meaning
}

func startsWithLetter(text string) bool { return strings.IndexFunc(text, unicode.IsLetter) == 0 }

// side yields the terms of a text, or else its meanings, without their articles. skip gets the
// lines that are no pair, such as a title, and skipOther what is on the other side.
func (p pairing) side(text string, takesMeanings bool, skip, skipOther func(string)) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		isFirst := true
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimRight(line, "\r\n")
			if strings.HasPrefix(line, "#") || strings.TrimFunc(line, isGap) == "" {
				continue
			}
			taken, other := p(line)
			if taken == "" {
				skip(strings.TrimFunc(line, isGap))
				continue
			}
			if isFirst && isHeader(taken, other) {
				continue
			}
			isFirst = false
			if takesMeanings {
				taken, other = other, taken
			}
			skipOther(other)
			if !yield(number, headword(taken)) {
				return
			}
		}
	}
}

const (
	articles = `the a an to der die das ein eine sich le la les un une el los las una il lo gli uno o os as um uma ` +
		`de het een`
	sideHeadings = `term terms word words vocabulary front back meaning definition translation begriff wort ` +
		`bedeutung english german french spanish italian latin deutsch englisch français anglais español inglés`
)

func isHeader(term, meaning string) bool {
	return isAmong(sideHeadings, term) && isAmong(sideHeadings, meaning)
}

func isAmong(words, word string) bool {
	return slices.Contains(strings.Fields(words), strings.ToLower(strings.TrimFunc(word, isDecoration)))
}

// remarks finds what a dictionary adds to a word: "(m.)", "[sound:a.mp3]", HTML, and further forms.
var remarks = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\(.*?(\)|$)|\[.*?\]|<.*?>|&nbsp;|[,;].*`)
})

// headword turns "der Vogel (m.)" into Vogel, and "l'eau" into eau.
func headword(term string) string {
	if !strings.ContainsFunc(term, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return term
	}
	words := strings.Fields(strings.TrimFunc(remarks().ReplaceAllString(term, " "), isDecoration))
	if len(words) > 1 && isAmong(articles, words[0]) {
		words = words[1:]
	}
	word := strings.Join(words, " ")
	for _, elided := range []string{"l'", "l’", "L'", "L’"} {
		word = strings.TrimPrefix(word, elided)
	}
	return word
}

// A table is a list whose header says where the two sides are: in the first columns that are not skipped.
type table struct {
	separator string
	skipped   []int // the numbers of the columns for the deck, the tags and so on
}

// headedLayout finds a header such as "German,English,Unit" among the first lines.
func headedLayout(text string) (layout table, found bool) {
	const depth = 4
	lines := strings.SplitN(text, "\n", depth+1)
	for _, line := range lines[:min(len(lines), depth)] {
		for _, separator := range []string{"\t", ";", ","} {
			layout = table{separator: separator}
			if isHeader(layout.split(line)) {
				return layout, true
			}
		}
	}
	return table{}, false
}

func ankiLayout(text string) (cards table, found bool) {
	separators := map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), ":")
		switch number, _ := strconv.Atoi(value); {
		case key == "":
		case !strings.HasPrefix(key, "#"):
			return cards, cards.separator != ""
		case key == "#separator":
			cards.separator = separators[value]
		case strings.HasSuffix(key, " column"):
			cards.skipped = append(cards.skipped, number)
		}
	}
	return cards, false
}

func (t table) split(line string) (term, meaning string) {
	var fields []string
	for i, cell := range t.cells(line) {
		if !slices.Contains(t.skipped, i+1) {
			fields = append(fields, cell)
		}
	}
	if len(fields) < 2 {
		return "", ""
	}
	return fields[0], fields[1]
}

// cells returns none for a line that is no row.
func (t table) cells(line string) []string {
	if len(line) > textfile.MaxLine {
		return nil
	}
	if !strings.Contains(line, `"`) {
		return strings.Split(line, t.separator)
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = rune(t.separator[0])
	reader.LazyQuotes = true
	cells, _ := reader.Read()
	return cells
}

// Vocabulary reads a teacher's list. If that has meanings it takes the terms, or with otherSide
// the meanings, and reports that it has two sides. One line alone may have spaces between its words.
func Vocabulary(text string, otherSide bool, reserved ...string) (_ List, hasSides bool, err error) {
	var list List
	if pairs := findPairing(text, slices.Concat(meaningMarks, cellMarks)); pairs != nil {
		err := list.fill(pairs.side(text, otherSide, list.skip, func(string) {}), reserved)
		return list, true, err
	}
	if line := strings.TrimSpace(text); !strings.ContainsFunc(line, isSeparator) && strings.Count(line, " ") > 1 {
		text = strings.ReplaceAll(line, " ", "\n")
	}
	err = list.fill(func(yield func(int, string) bool) {
		for line, entry := range Entries(text) {
			if !yield(line, headword(entry)) {
				return
			}
		}
	}, reserved)
	return list, false, err
}
