package wordlist

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	digits      = "0123456789"
	sampleLines = 20
)

// Entries yields what a list's author meant as its entries, words or not, each
// with its line number. Line ends, commas, semicolons and tabs separate them.
// Comments, quotes, brackets, bullets, numbering, counts with their header,
// Hunspell's flags and what follows a dice list's word are left out.
func Entries(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		layout := layoutOf(text)
		number := 0
		for line := range strings.Lines(text) {
			number++
			if number == layout.header {
				continue
			}
			if !layout.entries(withoutComment(line), func(entry string) bool { return yield(number, entry) }) {
				return
			}
		}
	}
}

// A layout is what holds for a list as a whole. Judged line by line, the title
// "Week 3" would be a word with a count.
type layout struct {
	flags  bool // words may be followed by /FLAGS, as in a Hunspell dictionary
	counts bool // words are followed by numbers
	header int  // the line that announces either, or 0
}

func layoutOf(text string) layout {
	var number, sampled, counted, flagged, header int
	lastCounted := false
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimFunc(withoutComment(line), isGap)
		if line == "" {
			continue
		}
		if sampled == 0 && strings.Trim(line, digits) == "" {
			return layout{flags: true, header: number}
		}
		if hasFlags(line) {
			flagged++
		}
		_, lastCounted = cutCount(line)
		mayBeHeader := header == 0 && counted <= 1 // a title may end in a number
		if lastCounted {
			counted++
		} else if mayBeHeader && strings.ContainsFunc(line, isSeparator) {
			header = number
		}
		sampled++
		if sampled == sampleLines {
			break
		}
	}
	if lastCounted && 2*counted >= sampled {
		return layout{counts: true, header: header}
	}
	return layout{flags: flagged > 0 && 5*flagged >= sampled}
}

// hasFlags tells Hunspell's "apple/SM" from "he/she".
func hasFlags(line string) bool {
	word, flags, _ := strings.Cut(line, "/")
	return word != "" && !strings.ContainsAny(word, " \t") && strings.ContainsFunc(flags, func(r rune) bool {
		return unicode.IsUpper(r) || unicode.IsDigit(r)
	})
}

// entries yields those of one line, and returns false once yield does.
func (l layout) entries(line string, yield func(string) bool) bool {
	if l.flags {
		line, _, _ = strings.Cut(line, "/")
	}
	if entry, ok := diceEntry(line); ok {
		return yield(entry)
	}
	found := false
	leading := "" // a number with nothing after it is an entry after all
	for cell := range strings.FieldsFuncSeq(line, isSeparator) {
		cell = strings.TrimFunc(cell, isDecoration)
		if isNumber(cell) && !found && leading == "" {
			leading = cell
			continue
		}
		if isNumber(cell) && l.counts {
			continue
		}
		if l.counts {
			cell, _ = cutCount(cell)
		}
		if entry := withoutNumbering(cell); entry != "" {
			found = true
			if !yield(entry) {
				return false
			}
		}
	}
	return found || leading == "" || yield(leading)
}

// diceEntry returns the first entry after a roll of four to six dice.
func diceEntry(line string) (entry string, ok bool) {
	line = strings.TrimLeftFunc(line, isDecoration)
	rest := strings.TrimLeft(line, "123456")
	dice := len(line) - len(rest)
	next, _ := utf8.DecodeRuneInString(rest)
	if dice < 4 || dice > 6 || !isSeparator(next) && !isDecoration(next) {
		return "", false
	}
	for cell := range strings.FieldsFuncSeq(rest, isSeparator) {
		entry = withoutNumbering(strings.TrimFunc(cell, isDecoration))
		if next == ' ' { // spaces set its columns apart
			entry, _, _ = strings.Cut(entry, " ")
		}
		if entry != "" {
			return entry, true
		}
	}
	return line[:dice], true
}

// cutCount turns `apple 900` and `apple": 0.3` into apple.
func cutCount(text string) (before string, found bool) {
	isBreak := func(r rune) bool { return r == ':' || isGap(r) }
	gap := strings.LastIndexFunc(text, isBreak)
	if gap < 0 || !isNumber(strings.TrimLeftFunc(text[gap:], isBreak)) {
		return text, false
	}
	return strings.TrimRightFunc(text[:gap], isBreak), true
}

// isNumber allows for fractions, exponents and percentages.
func isNumber(text string) bool {
	return text != "" && '0' <= text[0] && text[0] <= '9' && strings.Trim(text, digits+".eE+-%") == "" &&
		!strings.ContainsAny(text[len(text)-1:], "eE")
}

// withoutNumbering turns `12. "apple` into apple. A bare number stays.
func withoutNumbering(entry string) string {
	rest := strings.TrimLeft(entry, digits)
	if first, _ := utf8.DecodeRuneInString(rest); unicode.IsLetter(first) || isNumber(entry) {
		return entry // also "3d", which is not the word "d"
	}
	return strings.TrimLeftFunc(rest, func(r rune) bool { return isDecoration(r) || strings.ContainsRune(".:-*•", r) })
}

// withoutComment cuts at a # that does not follow a letter, as the one in "C#" does.
func withoutComment(line string) string {
	previous := ' '
	for i, r := range line {
		if r == '#' && !unicode.IsLetter(previous) {
			return line[:i]
		}
		previous = r
	}
	return line
}

func isGap(r rune) bool { return isSeparator(r) || isDecoration(r) }

func isSeparator(r rune) bool {
	return r == '\n' || r == ',' || r == ';' || r == '\t' || r == '[' || r == ']'
}

// isDecoration includes the invisible characters, which pasted and joined files hold.
func isDecoration(r rune) bool {
	const marks = "\"'`“”„‘’«»(){}<>\ufeff\u200b\x1a"
	return !unicode.IsLetter(r) && (unicode.IsSpace(r) || strings.ContainsRune(marks, r))
}
