package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/strength/internal/person"
)

// habits are the ways of thinking up a password, of which each gets a model.
var habits = []func(*writer) string{
	(*writer).phrase, (*writer).foreignPhrase, (*writer).unknownPhrase,
	(*writer).longChunks, (*writer).shortChunks, (*writer).joinedChunks, (*writer).family,
	(*writer).leet, (*writer).fullLeet, (*writer).tag, (*writer).alternating,
	(*writer).initials, (*writer).drumming,
}

// A writer makes up passwords as people do.
type writer struct {
	*rand.Rand
	languages [][]string // the words of those that the check knows, commonest first
	locales   [][]string // the names and words of many more, in no order
}

// countHabits returns the same models every time.
func countHabits(languages, locales [][]string) person.Models {
	const examples = 5000
	w := &writer{Rand: rand.New(rand.NewPCG(1, 1)), languages: languages, locales: locales}
	written := make([][]string, len(habits))
	for i, habit := range habits {
		for range examples {
			written[i] = append(written[i], habit(w)+w.ending())
		}
	}
	return person.Count(written)
}

// pick favours no choice, so one that is given twice comes twice as often.
func pick[T any](w *writer, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w *writer) char(choices string) string { return string(pick(w, []rune(choices)...)) }

// common draws by Zipf's law: the word of rank r about 1/r times as often as the first.
func (w *writer) common(ranked []string) string {
	const flatStart = 3
	return ranked[int(flatStart*math.Pow(float64(len(ranked))/flatStart+1, w.Float64()))-flatStart]
}

func (w *writer) knownWords(n int) (words []string) {
	language := pick(w, w.languages[0], w.languages[0], pick(w, w.languages...))
	for range n {
		words = append(words, w.common(language))
	}
	return words
}

func (w *writer) foreignWords(n int) (words []string) {
	locale := pick(w, w.locales...)
	for range n {
		words = append(words, pick(w, locale...))
	}
	return words
}

func (w *writer) anyWords(n int) []string { return pick(w, w.knownWords, w.foreignWords)(n) }

// join writes words in one case and with one separator, or none.
func (w *writer) join(words []string) string {
	inCase := pick(w, strings.ToLower, strings.ToLower, prose.Capitalize, prose.Capitalize, strings.ToUpper)
	for i, word := range words {
		words[i] = inCase(word)
	}
	joined := strings.Join(words, pick(w, "", "", "", "", " ", " ", "_", "-", ".", w.symbol()))
	return pick(w, joined, joined, prose.Capitalize(joined))
}

func (w *writer) number() string {
	return pick(w, fmt.Sprint(w.IntN(10)), fmt.Sprintf("%02d", w.IntN(100)), fmt.Sprint(w.IntN(30)),
		fmt.Sprint(1960+w.IntN(70)), fmt.Sprint(2000+w.IntN(30)), pick(w, "1", "123", fmt.Sprint(w.IntN(1000))))
}

func (w *writer) symbol() string {
	return w.char(pick(w, "!@#$&*+-._", "!#$%&*+,-./:;<=>?@^_|~", "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ "))
}

func (w *writer) ending() string {
	return pick(w, "", "", "", w.number(), w.number()+w.symbol(), w.symbol()+w.number(), w.symbol())
}

func (w *writer) phrase() string { return w.join(w.knownWords(3 + w.IntN(4))) }

func (w *writer) foreignPhrase() string { return w.join(w.foreignWords(2 + w.IntN(3))) }

// unknownPhrase stands for the languages of which there is no list. Vowels and consonants
// take turns as in the others, but many are swapped for any of their kind.
func (w *writer) unknownPhrase() string {
	respell := func(letter rune) rune {
		for _, kind := range []string{"aeiouy", "bcdfghjklmnprstvwz"} {
			if strings.ContainsRune(kind, letter) && w.IntN(2) == 0 {
				return pick(w, []rune(kind)...)
			}
		}
		return letter
	}
	return strings.Map(respell, w.foreignPhrase())
}

func (w *writer) longChunks() string  { return w.chunks(5) }
func (w *writer) shortChunks() string { return w.chunks(3) }

// joinedChunks have no symbols between them: AvaLeoBFF.
func (w *writer) joinedChunks() string {
	isSymbol := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(w.chunks(4), isSymbol), "")
}

// chunks are words and abbreviations of up to so many letters, and numbers, joined by symbols: Ava+Leo=BFF.
func (w *writer) chunks(longest int) (text string) {
	const length = 16
	usual := pick(w, "_", w.symbol(), w.symbol())
	for {
		word := w.anyWords(1)[0]
		word = word[:min(len(word), longest)]
		short := firstLetters(w.anyWords(1 + w.IntN(longest-1) + w.IntN(2)))
		number := w.number()
		number = number[:min(len(number), longest-1)]
		chunk := pick(w, word, prose.Capitalize(word), prose.Capitalize(word), strings.ToUpper(word),
			short, strings.ToUpper(short), strings.ToUpper(short), strings.ToUpper(short))
		text += pick(w, chunk, chunk, chunk, chunk, chunk, chunk, number, number, chunk+number, number+chunk)
		if len(text) >= length {
			return text
		}
		text += pick(w, "", usual, usual, w.symbol(), w.symbol(), w.symbol(), w.symbol(), w.symbol())
	}
}

// family is the initials of some people, each with a year or a birthday: jd1985kd1987.
func (w *writer) family() string {
	initials := pick(w, 0, 1, 2, 2, 2, 3)
	layout := pick(w, "06", "06", "06", "2006", "2006", "0201", "'06", "020106", "010206", "02012006", "1/2", "2.1.06")
	stop := pick(w, "", "", "", ".")
	members := make([]string, 4)
	for i := range members {
		born := time.Date(1950+w.IntN(75), time.January, w.IntN(365), 0, 0, 0, 0, time.UTC)
		for _, name := range w.foreignWords(initials) {
			members[i] += name[:1] + stop
		}
		members[i] += born.Format(layout)
	}
	text := pick(w, w.join(members), strings.Join(members, w.symbol()))
	return pick(w, text, strings.ToUpper(text))
}

// leet has digits and symbols for some letters: s3cr3t.
func (w *writer) leet() string {
	var swaps []string
	for _, choices := range []string{"a44@", "e3", "i11!", "o0", "s55$$z", "t77+", pick(w, "l1|", "b8", "g69", "c(")} {
		if letter, typed := choices[:1], w.char(choices[1:]); w.IntN(3) > 0 {
			swaps = append(swaps, letter, typed, strings.ToUpper(letter), typed)
		}
	}
	return strings.NewReplacer(swaps...).Replace(w.join(w.anyWords(2 + w.IntN(3))))
}

// fullLeet has a digit for nearly every vowel, in any language: h1lj44hyv4.
func (w *writer) fullLeet() string {
	text := pick(w, w.phrase, w.foreignPhrase, w.unknownPhrase)()
	return strings.NewReplacer("a", "4", "e", "3", "i", "1", "o", "0").Replace(text)
}

// tag is a gamer's name in ornaments: xX_Sn1p3r_Xx.
func (w *writer) tag() string {
	ornament := []rune(pick(w, "xX", "Xx", "xx", "XxX", "oO", "i", w.symbol()+w.symbol()) + pick(w, "", "_"))
	text := string(ornament) + pick(w, w.leet(), w.join(w.knownWords(2))) + pick(w, "", w.number())
	slices.Reverse(ornament)
	return text + pick(w, "", string(ornament), string(ornament))
}

// alternating has capitals and small letters in turn: sArCaStIc.
func (w *writer) alternating() string {
	isCapital := w.IntN(2) == 0
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || w.IntN(2) == 0 { // some count the separators too
			isCapital = !isCapital
		}
		if isCapital {
			return unicode.ToUpper(r)
		}
		return unicode.ToLower(r)
	}, w.join(w.anyWords(3+w.IntN(2))))
}

// initials are the first letters of a few sentences, with their capitals and stops.
func (w *writer) initials() (text string) {
	for range 2 + w.IntN(2) {
		for i, letter := range strings.Split(firstLetters(w.knownWords(3+w.IntN(8))), "") {
			if i == 0 && w.IntN(3) > 0 || w.IntN(10) == 0 {
				letter = pick(w, strings.ToUpper(letter), strings.ToUpper(letter), w.char("24"))
			}
			text += letter
		}
		text += pick(w, "", "", w.char(",,..!?"))
	}
	return text
}

func firstLetters(words []string) (letters string) {
	for _, word := range words {
		letters += word[:1]
	}
	return letters
}

// drumming has the hands take turns for a key or three, mostly in the home row.
func (w *writer) drumming() (text string) {
	for range 5 {
		for _, keys := range []string{"aasssddddfffffgweqr", "hhhjjjjkkkliiouun"} {
			for range pick(w, 1, 1, 2, 2, 3) {
				if key := w.char(keys); !strings.HasSuffix(text, key) {
					text += key
				}
			}
		}
		if w.IntN(6) == 0 {
			text += w.char("789") + w.char("7890") + w.char("234") + w.char("234")
		}
	}
	return pick(w, text, text, text, strings.ToUpper(text))
}
