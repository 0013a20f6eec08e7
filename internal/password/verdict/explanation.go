package verdict

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/strength"
)

// An Explanation is a verdict in a twelve-year-old's words. It holds the password.
type Explanation struct {
	Rating string
	OnlyIf string // the condition of a strong verdict
	Meter
	Parts  []Part
	Sum    string // how the tries multiply
	Times  []string
	Scale  []Mark
	Advice []string // for a strong password, why it is
}

// A Part is a piece of a password.
type Part struct {
	Text, Label string
	Tries       string
	IsGuessable bool // nothing shows that chance chose it
	guesses     float64
}

// A Mark is one place on the scale of how long a thief would take.
type Mark struct {
	Name string
	Here bool // for a doubtful password, at both ends and between them
}

// Explain takes no account of breaches.
func (v Verdict) Explain() Explanation {
	e := Explanation{Rating: v.Rating(), Meter: v.Meter(), Scale: v.scale()}
	for _, p := range v.Patterns {
		e.Parts = append(e.Parts, v.cut(p)...)
	}
	if v.Unsure {
		for i := range e.Parts {
			e.Parts[i].Tries = "up to " + e.Parts[i].Tries
		}
	}
	e.Sum = v.sum(e.Parts)
	e.Times = []string{
		"At a sign-in page, with 10 tries a second: " + v.timeAt(OnlineRate, "") + ".",
		"If the site is robbed, with the 10 billion tries a second of one gaming PC: " +
			v.timeAt(OfflineRate, "") + ".",
	}
	if v.Truncated {
		e.Advice = append(e.Advice, truncatedNote)
	}
	if v.Strong() {
		e.OnlyIf = StrongOnlyIf
		e.Advice = append(e.Advice, v.whyStrong()...)
		return e
	}
	for _, advice := range v.Report.Advice() {
		e.Advice = append(e.Advice, advice.Text)
	}
	return e
}

func (v Verdict) whyStrong() []string {
	why := "Its words look like those that dice choose. They multiply to more tries than a thief makes in a year."
	isRandom := func(p strength.Pattern) bool { return p.ByChance && p.Kind == strength.Random }
	if slices.ContainsFunc(v.Patterns, isRandom) {
		why = "Its characters look random, so a thief has to try every character in every place."
	}
	return []string{why, "The check cannot see how it was made. Only you know that."}
}

// cut gives each word of a phrase a part of its own, since their multiplying is the lesson.
func (v Verdict) cut(p strength.Pattern) []Part {
	text := string(v.Examined[p.Start:p.End])
	words := wordsOf(text)
	if p.Kind != strength.Phrase || len(words) < 2 {
		return []Part{newPart(text, Label(p), p.Guesses, !p.ByChance)}
	}
	if !p.ByChance {
		p.Guesses /= 4 // the separators that are commonly tried
	}
	each := math.Pow(p.Guesses, 1/float64(len(words)))
	return slicex.Map(words, func(word string) Part { return newPart(word, "a word", each, !p.ByChance) })
}

func newPart(text, label string, guesses float64, isGuessable bool) Part {
	return Part{Text: text, Label: label, Tries: tries(guesses), IsGuessable: isGuessable, guesses: rounded(guesses)}
}

func tries(guesses float64) string {
	number := plainly(guesses)
	switch {
	case number == "1":
		return "1 try"
	case givesOnlyDigits(number):
		return number + " of tries"
	}
	return number + " tries"
}

func aboutTries(guesses float64) string {
	text := tries(guesses)
	if guesses < 100 || givesOnlyDigits(text) {
		return text
	}
	return "about " + text
}

// wordsOf cuts a phrase after each separator. A digit or a symbol that may stand for a letter is none.
func wordsOf(phrase string) []string {
	for _, r := range phrase {
		if !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune("@$+!|%({[<", r) {
			words := strings.SplitAfter(phrase, string(r))
			return slices.DeleteFunc(words, func(word string) bool { return word == "" })
		}
	}
	return []string{phrase}
}

const waysNote = " The ways to write it are the other orders and forms that a thief must try for such parts."

// sum says how the parts lead to the total. It multiplies the numbers as they are shown, so that it adds up.
func (v Verdict) sum(parts []Part) string {
	var factors []string
	product := 1.0
	for _, part := range parts {
		factors = append(factors, plainly(part.guesses))
		product *= part.guesses
	}
	const roundingError = 1.5
	if product > roundingError*v.GuessesIfChance {
		if v.hasPartByChance() {
			return "Only what looks random counts: " + aboutTries(v.Guesses) + "."
		}
		return "Nothing that a person thinks up counts for more than " + aboutTries(v.Guesses) + "."
	}
	aboutWays := ""
	if ways := rounded(v.GuessesIfChance / product); ways > 1 {
		factors = append(factors, plainly(ways)+" ways to write it")
		product *= ways
		aboutWays = waysNote
	}
	sum := "it takes " + aboutTries(product) + "."
	if len(factors) > 1 {
		sum = "the tries multiply: " + strings.Join(factors, " × ") + " = " + aboutTries(product) + "." + aboutWays
	}
	if v.Unsure {
		return "If someone thought it up, count on only " + aboutTries(v.Guesses) + ". If chance made it, " + sum
	}
	return prose.Capitalize(sum)
}

func (v Verdict) scale() (marks []Mark) {
	low, high := placeOnScale(v.Guesses), placeOnScale(v.GuessesIfChance)
	for i, unit := range units {
		marks = append(marks, Mark{Name: unit.onScale, Here: low <= i && i <= high})
	}
	return append(marks, Mark{Name: "centuries", Here: high == len(units)})
}

// placeOnScale returns the index of the unit in which a thief's time is told, or len(units) for centuries.
func placeOnScale(guesses float64) (place int) {
	for place < len(units) && guesses/OfflineRate >= units[place].next {
		place++
	}
	return place
}
