package vault

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/breaker/breaker/internal/slicex"
)

// hidden stands where a password would be printed.
const hidden = "(hidden)"

// shortestWithinWord is the fewest bytes of a password that is sought inside words. A shorter one is in many by chance.
const shortestWithinWord = 4

// maxFolded is in bytes, and more than any name has. Folding can make a text eleven times as long.
const maxFolded = 1000

// fold is equal for texts that differ only in case, accents or Unicode form.
func fold(text string) string {
	if len(text) > maxFolded {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r) // which also makes one letter of i and the Turkish ı
	}, cases.Fold().String(norm.NFKD.String(text)))
}

// foldAndJoin folds a text, and drops its spaces.
func foldAndJoin(text string) string { return strings.Join(strings.Fields(fold(text)), "") }

// secrets are the passwords that must not be printed.
type secrets struct {
	has     map[string]bool  // as foldAndJoin leaves them
	lengths map[string][]int // by their first bytes, so that a search takes no longer in a larger vault
}

func newSecrets(passwords []string) secrets {
	s := secrets{has: map[string]bool{}, lengths: map[string][]int{}}
	for _, password := range passwords {
		password = foldAndJoin(password)
		s.has[password] = password != ""
		start := password[:min(len(password), shortestWithinWord)]
		if !slices.Contains(s.lengths[start], len(password)) {
			s.lengths[start] = append(s.lengths[start], len(password))
		}
	}
	return s
}

// hide replaces each word that holds a password or a piece of one. The whole word goes,
// since what is left of a host or an e-mail address would show what is missing.
func (s secrets) hide(text string) string {
	if utf8.RuneCountInString(text) >= maxField { // it may have been cut within a password
		return hidden
	}
	words := strings.Fields(text)
	holders := s.holders(words...)
	for i, word := range words {
		if _, address, _ := strings.Cut(word, "://"); strings.Contains(address, "@") { // as in ftp://user:password@host
			holders[i] = true
		}
	}
	if len(holders) == 0 {
		return text
	}
	for i := range holders {
		words[i] = hidden
	}
	return strings.Join(slices.Compact(words), " ")
}

// isInHost also finds a password that was cut short when it was read as an address.
func (s secrets) isInHost(site site) bool {
	before, after, _ := strings.Cut(site.address, site.host)
	return s.holders(before, site.host, after)[1] || s.hide(site.origin) != site.origin
}

// holders returns the indexes of the parts of a text in which a password stands, wholly or partly.
func (s secrets) holders(parts ...string) map[int]bool {
	holders := map[int]bool{}
	parts = slicex.Map(parts, foldAndJoin)
	text := strings.Join(parts, "")
	var partAt []int // for each byte of text
	for i, part := range parts {
		partAt = append(partAt, slices.Repeat([]int{i}, len(part))...)
		if s.standsAlone(part) {
			holders[i] = true
		}
	}
	for start := range len(text) - shortestWithinWord + 1 {
		for _, length := range s.lengths[text[start:start+shortestWithinWord]] {
			end := start + length
			if end > len(text) || !s.has[text[start:end]] {
				continue
			}
			for _, i := range partAt[start:end] {
				holders[i] = true
			}
		}
	}
	return holders
}

// standsAlone finds a password of any length, as in "pin:729." but not in "shop.com".
func (s secrets) standsAlone(word string) bool {
	pieces := strings.FieldsFunc(strings.Trim(word, "."), func(r rune) bool { return r != '.' && isSymbol(r) })
	return s.has[word] || slices.ContainsFunc(pieces, func(piece string) bool { return s.has[piece] })
}
