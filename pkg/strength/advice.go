package strength

import "slices"

// An AdviceCode stands for one piece of advice, in every version. It is one of
// the constants below, or the [Kind] or [Disguise] that the advice is about.
type AdviceCode string

// The codes that are no [Kind] or [Disguise].
const (
	AdviceSubstituted AdviceCode = "substituted"
	AdviceReversed    AdviceCode = "reversed"
	AdviceSignInOnly  AdviceCode = "sign_in_only" // it scores 4, but is not strong
	AdviceUnsure      AdviceCode = "unsure"       // see [Report.Unsure]
	AdviceUseChance   AdviceCode = "use_chance"   // what to do instead
)

// Advice is one thing to tell a password's owner.
type Advice struct {
	Code AdviceCode
	Text string // English that quotes no part of the password; its wording may change
}

// Advice says what weakens the password, and last what to do instead. It is empty
// for a strong one, unless that follows the [Recipe].
func (r Report) Advice() []Advice {
	var advice []Advice
	add := func(code AdviceCode) {
		line := Advice{Code: code, Text: adviceTexts[code]}
		if line.Text != "" && !slices.Contains(advice, line) {
			advice = append(advice, line)
		}
	}
	if r.Strong() {
		if r.Disguise == Recipe {
			add(AdviceCode(Recipe))
		}
		return advice
	}
	advice = make([]Advice, 0, len(r.Patterns)+2)
	if r.Score() == topScore {
		add(AdviceSignInOnly)
	}
	if r.Unsure {
		add(AdviceUnsure)
	}
	add(AdviceCode(r.Disguise))
	for _, p := range r.Patterns {
		add(AdviceCode(p.Kind))
		if p.Substituted {
			add(AdviceSubstituted)
		}
		if p.Reversed {
			add(AdviceReversed)
		}
	}
	add(AdviceUseChance)
	return advice
}

// adviceTexts holds the text of each code. A kind or disguise that is missing gets no advice.
var adviceTexts = map[AdviceCode]string{
	AdviceSubstituted: "Swapping letters for symbols or digits fools no cracking program.",
	AdviceReversed:    "Attackers try words backwards too.",
	AdviceSignInOnly: "It holds at a sign-in page. " +
		"Do not count on it if the site is robbed: a thief can guess far faster.",
	AdviceUnsure:    "The check cannot tell whether chance made it: that takes 14 characters that look random.",
	AdviceUseChance: "Length and chance are what count: take six random words.",

	AdviceCode(Common):  "Leaked favourites are the first thing that attackers try.",
	AdviceCode(Typo):    "Attackers try the favourites with small slips too.",
	AdviceCode(Word):    "A word counts for little: attackers try whole dictionaries, in every language.",
	AdviceCode(Name):    "Names are on attackers' lists too.",
	AdviceCode(Known):   "What everyone knows, attackers know too.",
	AdviceCode(Ordered): "Words in their usual order are hardly more than one word.",
	AdviceCode(Foreign): "This check knows no words in those letters, so it counts each run of them as one word.",
	AdviceCode(Listed):  "What is on your list can be on an attacker's.",
	AdviceCode(Context): "Your name and the site's are an attacker's very first guesses.",
	AdviceCode(Phrase):  "A phrase needs five or six words, chosen by chance.",
	AdviceCode(Sentence): "The words of a sentence were not chosen by chance: " +
		"attackers try lines from books, songs and chats.",
	AdviceCode(Address):  "An address is no secret: others know it, and attackers collect them.",
	AdviceCode(Walk):     "Keys that lie side by side are easy to predict.",
	AdviceCode(Repeat):   "Saying something twice adds almost nothing.",
	AdviceCode(Sequence): "Characters in order are easy to predict.",
	AdviceCode(Year):     "There are few likely years to try.",
	AdviceCode(Date):     "There are few dates to try, and yours may be known.",
	AdviceCode(Phone):    "Attackers try every telephone number, and yours may be known.",
	AdviceCode(Ending):   "Nearly everyone adds a number or a symbol at the end, so attackers do too.",

	AdviceCode(Recipe):    "This follows the recipe of @ for e, $ for s and + for t, which attackers can undo.",
	AdviceCode(Spaced):    "Spacing characters out is one more rule in a cracking program.",
	AdviceCode(Stretched): "Doubling each character is one more rule in a cracking program.",
	AdviceCode(Restyled):  "Other forms of the same letters are one more rule in a cracking program.",
	AdviceCode(Woven):     "Weaving words or runs together is one more rule in a cracking program.",
	AdviceCode(Base64):    "Base64 only looks random: any program can undo it.",
	AdviceCode(Hex):       "Hexadecimal only looks random: any program can undo it.",
}
