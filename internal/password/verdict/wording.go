package verdict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

var kindNames = map[strength.Kind]string{
	strength.Common:   "a common password",
	strength.Typo:     "a common password with one typo",
	strength.Word:     "a dictionary word",
	strength.Name:     "a name",
	strength.Ordered:  "words in a known order",
	strength.Foreign:  "a word in another alphabet",
	strength.Listed:   "a word from your list",
	strength.Context:  "a name that belongs to the account",
	strength.Phrase:   "a phrase of known words",
	strength.Sentence: "a sentence",
	strength.Address:  "an e-mail or web address",
	strength.Walk:     "a walk on the keyboard",
	strength.Repeat:   "a repeat",
	strength.Sequence: "a sequence",
	strength.Year:     "a year",
	strength.Date:     "a date",
	strength.Phone:    "a telephone number",
	strength.Ending:   "a usual ending",
	strength.Weave:    "words or runs, woven together",
	strength.Random:   "no known pattern",
}

var chanceNames = map[strength.Kind]string{
	strength.Phrase: "random words",
	strength.Random: "random characters",
}

var disguiseNames = map[strength.Disguise]string{
	strength.Spaced:    "its characters are spaced out",
	strength.Stretched: "each character is typed several times",
	strength.Restyled:  "its letters are full-width or fancy",
	strength.Base64:    "it is written in base64",
	strength.Hex:       "it is written in hexadecimal",
}

// Label says what a part of a password is, as in "a game".
func Label(p strength.Pattern) string {
	label := kindNames[p.Kind]
	if p.Kind == strength.Known {
		label = withArticle(p.Topic)
	}
	if p.ByChance {
		label = chanceNames[p.Kind]
	}
	if p.Reversed {
		label += ", backwards"
	}
	if p.Substituted {
		label += ", with letters swapped"
	}
	return label
}

func withArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// StrongOnlyIf is the condition of every strong verdict, which no check can see for itself.
const StrongOnlyIf = "a generator or dice made it, and nobody has published it"

// Rating returns the verdict as a word. It has no number, since "4 of 4" reads as praise.
func (v Verdict) Rating() string {
	doubtMatters := placeOnScale(v.Guesses) != placeOnScale(v.GuessesIfChance) // or else a thief hardly notices
	if v.Unsure && doubtMatters && !v.IsBreached() {
		return "doubtful"
	}
	return [...]string{"very weak", "weak", "guessable", "crackable", "strong"}[v.Meter().Step]
}

// atBothEnds puts the guesses into words, with a remark on them. If the check is unsure, it gives both ends.
func (v Verdict) atBothEnds(inWords func(guesses float64) string, remark string) string {
	low, high := inWords(v.Guesses), inWords(v.GuessesIfChance)
	switch {
	case !v.Unsure:
		return low + remark
	case low == high:
		return low + remark + ", however it was made"
	}
	return low + remark + " if someone thought it up, or " + high + " if chance made it"
}

// timeAt says how long the password lasts at so many guesses a second.
func (v Verdict) timeAt(rate float64, remark string) string {
	return v.atBothEnds(func(guesses float64) string { return timeSpan(guesses / rate) }, remark)
}

// TimeIfChance says how long a password that chance made lasts, once its site has been robbed.
func (v Verdict) TimeIfChance() string { return timeSpan(v.GuessesIfChance / OfflineRate) }

// PatternNames names the known patterns of a password.
func (v Verdict) PatternNames() (names []string) {
	for _, p := range v.Patterns {
		if name := Label(p); p.Kind != strength.Random && !p.ByChance && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (v Verdict) hasPartByChance() bool {
	return slices.ContainsFunc(v.Patterns, func(p strength.Pattern) bool { return p.ByChance })
}

// Refusal tells a password's owner why a gate refused it. It quotes no part of it.
func (v Verdict) Refusal() string {
	const instead = " Take six random words, or 14 or more characters from a password manager."
	names := v.PatternNames()
	isLongUnknown := func(p strength.Pattern) bool {
		return p.Kind == strength.Random && 2*(p.End-p.Start) > len(v.Examined)
	}
	isUnknown := len(names) == 0 || slices.ContainsFunc(v.Patterns, isLongUnknown)
	switch {
	case v.IsBreached():
		return "This password has leaked, so attackers try it." + instead
	case len(v.Faults) > 0:
		reasons := slicex.Map(v.Faults, func(f pwgen.Fault) string { return f.Reason })
		return "This password breaks the rules. " + strings.Join(reasons, " ")
	case isUnknown && len(v.Examined) < strength.ShortestStrong, v.hasPartByChance():
		return "This password is too short." + instead
	case len(names) > 0:
		return "This password is too easy to guess. It holds " + english.WordSeries(names, "and") + "." + instead
	}
	return "This password is too easy to guess." + instead
}

// AdviceBreached is the code of the advice on a password that is in the list.
const AdviceBreached strength.AdviceCode = "breached"

// Advice says what weakens the password and what to do instead, to someone at a
// command line. It quotes no part of it, and neither list is nil.
func (v Verdict) Advice() (lines []string, codes []strength.AdviceCode) {
	advice := v.Report.Advice()
	lines = make([]string, 0, len(advice)+1)
	codes = make([]strength.AdviceCode, 0, len(advice)+1)
	if v.IsBreached() {
		lines = append(lines, "It has leaked, so it is on attackers' lists: change it wherever it is used.")
		codes = append(codes, AdviceBreached)
	}
	for _, a := range advice {
		switch a.Code {
		case strength.AdviceSignInOnly, strength.AdviceUnsure:
			if v.IsBreached() {
				continue
			}
		case strength.AdviceCode(strength.Recipe):
			a.Text = "This follows the recipe of `breaker pwgen`, which attackers can undo."
		case strength.AdviceUseChance:
			a.Text = "Length and chance are what count: take six random words, as from `breaker pwgen -p`."
		}
		lines = append(lines, a.Text)
		codes = append(codes, a.Code)
	}
	return lines, codes
}

// A Finding is one part of what the check command says.
type Finding struct {
	Label string
	Lines []string
}

var truncatedNote = fmt.Sprintf("Only the first %d characters were examined.", strength.MaxExamined)

// Findings explains the verdict, its rating aside. Without show it gives away no
// part of the password.
func (v Verdict) Findings(show bool) (findings []Finding) {
	add := func(label string, lines ...string) {
		if len(lines) > 0 && lines[0] != "" {
			findings = append(findings, Finding{Label: label, Lines: lines})
		}
	}
	if v.Truncated {
		add("Note", truncatedNote)
	}
	if v.Strong() {
		add("Only if", StrongOnlyIf)
	}
	add("Breaks", slicex.Map(v.Faults, describeFault)...)
	if v.IsBreached() {
		add("Breached", "seen "+english.Plural(*v.Breached, "time", "times")+" in leaks")
	} else {
		if v.Breached != nil {
			add("Breached", "not in the list")
		}
		add("Guesses", v.atBothEnds(roughly, ""))
		add("Cracked in",
			v.timeAt(OnlineRate, " at a sign-in page (10 tries a second)"),
			v.timeAt(OfflineRate, " from a stolen hash (10 billion a second, as on one graphics card)"))
	}
	parts := slicex.Map(v.Patterns, func(p strength.Pattern) string { return v.describe(p, show) })
	add("Made of", parts...)
	add("Disguise", disguiseNames[v.Disguise])
	advice, _ := v.Advice()
	add("Advice", advice...)
	return findings
}

func describeFault(f pwgen.Fault) string {
	if f.Remedy != "" {
		return f.Reason + " The rules allow only what they name: to allow it, add `" + f.Remedy + "`."
	}
	return "`" + f.Rule + "`: " + f.Reason
}

func (v Verdict) describe(p strength.Pattern, show bool) string {
	if show {
		return fmt.Sprintf("%s: %q", Label(p), string(v.Examined[p.Start:p.End]))
	}
	return Label(p) + " (" + english.Plural(p.End-p.Start, "character", "characters") + ")"
}
