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
		line := Advice{Code: code, Text: code.text()}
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

func (code AdviceCode) text() string {
	switch code {
	case AdviceSubstituted:
		return "Swapping letters for symbols or digits fools no cracking program."
	case AdviceReversed:
		return "Attackers try words backwards too."
	case AdviceSignInOnly:
		return "It holds at a sign-in page, but not if the site is robbed: a thief can guess far faster."
	case AdviceUnsure:
		return "The check cannot tell how long it would really last. Too little of it looks like chance, " +
			"so it counts as something that a person made up."
	case AdviceUseChance:
		return "Length and chance are what count: take six random words."
	}
	if text := Kind(code).advice(); text != "" {
		return text
	}
	return Disguise(code).advice()
}

func (k Kind) advice() string {
	switch k {
	case Common:
		return "Leaked favourites are the first thing that attackers try."
	case Typo:
		return "Attackers try the favourites with small slips too."
	case Word:
		return "A word counts for little: attackers try whole dictionaries, in every language."
	case Name:
		return "Names are on attackers' lists too."
	case Known:
		return "What everyone knows, attackers know too."
	case Ordered:
		return "Words in their usual order are hardly more than one word."
	case Foreign:
		return "This check knows no words in those letters, so it counts each run of them as one word."
	case Listed:
		return "What is on your list can be on an attacker's."
	case Context:
		return "Your name and the site's are an attacker's very first guesses."
	case Phrase:
		return "A phrase needs five or six words, chosen by chance."
	case Sentence:
		return "The words of a sentence were not chosen by chance: attackers try lines from books, songs and chats."
	case Address:
		return "An address is no secret: others know it, and attackers collect them."
	case Walk:
		return "Keys that lie side by side are easy to predict."
	case Repeat:
		return "Saying something twice adds almost nothing."
	case Sequence:
		return "Characters in order are easy to predict."
	case Year:
		return "There are few likely years to try."
	case Date:
		return "There are few dates to try, and yours may be known."
	case Phone:
		return "Attackers try every telephone number, and yours may be known."
	case Ending:
		return "Nearly everyone adds a number or a symbol at the end, so attackers do too."
	}
	return ""
}

func (d Disguise) advice() string {
	switch d {
	case Recipe:
		return "This follows the recipe of @ for e, $ for s and + for t, which attackers can undo."
	case Spaced:
		return "Spacing characters out is one more rule in a cracking program."
	case Stretched:
		return "Doubling each character is one more rule in a cracking program."
	case Restyled:
		return "Other forms of the same letters are one more rule in a cracking program."
	}
	return ""
}
