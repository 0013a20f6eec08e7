package pwgen

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// posixClasses are those of tr and grep that hold only visible characters, as ranges.
var posixClasses = map[string]string{
	"alnum": "0-9A-Za-z", "alpha": "A-Za-z", "digit": "0-9", "lower": "a-z", "upper": "A-Z",
	"xdigit": "0-9A-Fa-f", "punct": "!-/:-@[-`{-~", "graph": "!-~", "print": "!-~",
}

// parseChars reads a set such as 0-9a-f or [:alnum:]_, in which a - at either end is itself.
func parseChars(text string) (set charset, err error) {
	if strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return set, errors.New("a set of characters holds only printable ASCII, and no space")
	}
	if err := refuseName(text); err != nil {
		return set, err
	}
	if strings.HasPrefix(text, "[[:") && strings.HasSuffix(text, "]") { // as grep wants a class
		text = text[1 : len(text)-1]
	}
	for text != "" {
		var next charset
		if name, rest, ok := cutClass(text); ok {
			next, err = posixClass(name)
			text = rest
		} else {
			next, text, err = cutRange(text)
		}
		if err != nil {
			return set, err
		}
		set = set.with(next)
	}
	return set, nil
}

// cutClass takes [:name:] from the start of a text.
func cutClass(text string) (name, rest string, found bool) {
	inside, isOpened := strings.CutPrefix(text, "[:")
	name, rest, isClosed := strings.Cut(inside, ":]")
	return name, rest, isOpened && isClosed && name != "" && !strings.ContainsFunc(name, isNoLetter)
}

func posixClass(name string) (charset, error) {
	ranges, isKnown := posixClasses[name]
	if !isKnown {
		names := strings.Join(slices.Sorted(maps.Keys(posixClasses)), ", ")
		return charset{}, fmt.Errorf("[:%s:] is no class; the classes are %s", name, names)
	}
	return parseChars(ranges)
}

// cutRange takes a range, or else one character, from the start of a text.
func cutRange(text string) (set charset, rest string, err error) {
	size := 1
	if len(text) >= 3 && text[1] == '-' {
		size = 3
	}
	first, last := text[0], text[size-1]
	if first > last {
		return set, "", fmt.Errorf("the range %s runs backwards; put a - that is no range first or last", text[:size])
	}
	return span(first, last), text[size:], nil
}

// refuseName catches the name of a set in place of its characters. Taken as it
// stands, "hex" would give passwords of h, e and x.
func refuseName(text string) error {
	names := map[string]string{
		"0-9":       `digit digits number numbers num numeric numerals decimal pin \d`,
		"0-9a-f":    "hex hexadecimal xdigit",
		"a-z":       "lower lowercase",
		"A-Z":       "upper uppercase capitals caps",
		"a-zA-Z":    "alpha letter letters",
		"a-zA-Z0-9": `alnum alphanum alphanumeric base62 \w`,
		"[:punct:]": "punct punctuation symbol symbols special",
		"[:graph:]": "all any ascii print printable graph",
		"01":        "bin binary", "0-7": "oct octal", "A-Z2-7": "base32", "A-Za-z0-9+/": "base64",
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",+|;_-", r) }) {
		for meant, known := range names {
			if slices.Contains(strings.Fields(known), strings.ToLower(strings.Trim(word, ":"))) {
				return fmt.Errorf("a set lists its characters, and knows no %q: write '%s' for that", word, meant)
			}
		}
	}
	if !strings.ContainsFunc(text, isNoLetter) && len(setOf(text).list()) < len(text) {
		return fmt.Errorf("%q reads as a word: list each character once, or write ranges such as 'a-z0-9'", text)
	}
	return nil
}

func isNoLetter(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }
