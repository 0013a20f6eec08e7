package verdict

import (
	"fmt"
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
	Step   int // up to [TopStep]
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
	IsGuessable bool // it follows a pattern
	guesses     float64
}

// A Mark is one place on the scale of how long a thief would take.
type Mark struct {
	Name string
	Here bool
}

// Explain takes no account of breaches.
func (v Verdict) Explain() Explanation {
	e := Explanation{Rating: v.Rating(), Step: v.Step(), Scale: scale(v.Guesses / OfflineRate)}
	for _, p := range v.Patterns {
		e.Parts = append(e.Parts, v.cut(p)...)
	}
	e.Sum = v.sum(e.Parts)
	e.Times = []string{
		"At a sign-in page, with 10 tries a second: " + timeSpan(v.Guesses/OnlineRate) + ".",
		"If the site is robbed, with the 10 billion tries a second of one gaming PC: " + v.TimeForThief() + ".",
	}
	if v.Truncated {
		e.Advice = append(e.Advice, truncatedNote)
	}
	if v.Strong() {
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
		why = "It has enough random characters, and a thief has to try every character in every place."
	}
	return []string{why, "That holds only if nobody else knows it, and you use it on one site alone."}
}

// cut gives each word of a phrase a part of its own, since their multiplying is the lesson.
func (v Verdict) cut(p strength.Pattern) []Part {
	text := string(v.Examined[p.Start:p.End])
	words := wordsOf(text)
	if p.Kind != strength.Phrase || len(words) < 2 {
		return []Part{newPart(text, Label(p), p.Guesses, p.Kind != strength.Random)}
	}
	const separators = 4 // that are commonly tried
	each := math.Pow(p.Guesses/separators, 1/float64(len(words)))
	return slicex.Map(words, func(word string) Part { return newPart(word, "a word", each, !p.ByChance) })
}

func newPart(text, label string, guesses float64, isGuessable bool) Part {
	tries := plainly(guesses) + " tries"
	switch {
	case strings.HasPrefix(tries, "1 tries"):
		tries = "1 try"
	case strings.HasPrefix(tries, "a "):
		tries = plainly(guesses) + " of tries"
	}
	return Part{Text: text, Label: label, Tries: tries, IsGuessable: isGuessable, guesses: guesses}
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

// sum says how the parts lead to the total. It names what they alone do not account for.
func (v Verdict) sum(parts []Part) string {
	var factors []string
	rest := v.Guesses
	for _, part := range parts {
		factors = append(factors, plainly(part.guesses))
		rest /= part.guesses
	}
	all := newPart("", "", v.Guesses, false).Tries
	if !strings.HasPrefix(all, "a ") {
		all = "about " + all
	}
	const worthNaming = 1.5
	switch {
	case v.Unsure:
		return "It does not look random, so the check cannot tell how many tries it takes. It counts " + all + "."
	case rest < 1/worthNaming && v.Guesses >= strength.MadeUpGuesses:
		return "Only what looks random counts in full: " + all + "."
	case rest >= worthNaming:
		factors = append(factors, plainly(rest)+" ways to write it")
	}
	if len(factors) < 2 {
		return prose.Capitalize(all) + " in all."
	}
	return fmt.Sprintf("The tries multiply: %s = %s.", strings.Join(factors, " × "), all)
}

func scale(seconds float64) (marks []Mark) {
	seconds = max(seconds, 1)
	for _, unit := range units {
		marks = append(marks, Mark{Name: unit.onScale, Here: seconds >= unit.size && seconds < unit.next})
	}
	return append(marks, Mark{Name: "centuries", Here: seconds >= century})
}
