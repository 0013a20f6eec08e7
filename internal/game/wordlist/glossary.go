package wordlist

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// A Glossary is a list of terms with their meanings.
type Glossary struct {
	Terms, Meanings []string // without their articles
	Others          []string // the lines that are no pair, such as a title
}

// The marks between a term and its meaning. In a plain list of words the cell marks
// set words apart, so only [Vocabulary] takes them for that.
var (
	meaningMarks = []string{"\t", " - ", " – ", " — ", " = ", ": "}
	cellMarks    = []string{";", ","}
)

// findGlossary returns a text's pairs, if nearly all of its first lines are pairs by one of the marks.
func findGlossary(text string, marks []string) (glossary Glossary, found bool) {
	if cards, isAnki := ankiLayout(text); isAnki {
		return readPairs(text, cards.split), true
	}
	if layout, isHeaded := headedLayout(text); isHeaded && slices.Contains(marks, layout.separator) {
		return readPairs(text, layout.split), true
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
			return readPairs(text, split), true
		}
	}
	return Glossary{}, false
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

func readPairs(text string, split func(line string) (term, meaning string)) (g Glossary) {
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if strings.HasPrefix(line, "#") || strings.TrimFunc(line, isGap) == "" {
			continue
		}
		term, meaning := split(line)
		switch {
		case term == "":
			g.Others = append(g.Others, strings.TrimFunc(line, isGap))
		case len(g.Terms) > 0 || !isHeader(term, meaning):
			g.Terms = append(g.Terms, headword(term))
			g.Meanings = append(g.Meanings, headword(meaning))
		}
	}
	return g
}

func isGap(r rune) bool { return isSeparator(r) || isDecoration(r) }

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
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = rune(t.separator[0])
	reader.LazyQuotes = true
	cells, _ := reader.Read() // a line that is no row has no pair
	var fields []string
	for i, cell := range cells {
		if !slices.Contains(t.skipped, i+1) {
			fields = append(fields, cell)
		}
	}
	if len(fields) < 2 {
		return "", ""
	}
	return fields[0], fields[1]
}

// Vocabulary reads a teacher's list. If that has meanings it takes the terms, or with otherSide
// the meanings, and reports that it has two sides. One line alone may have spaces between its words.
func Vocabulary(text string, otherSide bool, reserved ...string) (list List, hasSides bool, err error) {
	if glossary, found := findGlossary(text, slices.Concat(meaningMarks, cellMarks)); found {
		side := glossary.Terms
		if otherSide {
			side = glossary.Meanings
		}
		list, err = glossary.list(side, reserved)
		return list, true, err
	}
	var terms []string
	for _, entry := range Entries(text) {
		if strings.ContainsAny(entry, " '’") {
			entry = headword(entry)
		}
		terms = append(terms, entry)
	}
	if len(terms) == 1 && strings.Count(terms[0], " ") > 1 {
		terms = strings.Fields(text)
	}
	list, err = Glossary{}.list(terms, reserved)
	return list, false, err
}

func (g Glossary) list(side, reserved []string) (List, error) {
	var list List
	for _, other := range g.Others {
		list.skip(other)
	}
	return list.fill(func(yield func(int, string) bool) {
		for i, term := range side {
			if !yield(i+1, term) {
				return
			}
		}
	}, reserved)
}
