package desk

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

type charset struct{ Name, Languages string }

// charsets are the encodings in which spreadsheets save a CSV file, by the languages that use them.
var charsets = []charset{
	{"windows-1252", "English, Dutch, French, German, Italian, Nordic, Portuguese, Spanish"},
	{"windows-1250", "Croatian, Czech, Hungarian, Polish, Romanian, Slovak, Slovene"},
	{"windows-1251", "Bulgarian, Russian, Serbian, Ukrainian"},
	{"windows-1253", "Greek"},
	{"windows-1254", "Turkish"},
	{"windows-1257", "Estonian, Latvian, Lithuanian"},
	{"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic, Persian, Urdu"},
	{"windows-1258", "Vietnamese"},
	{"windows-874", "Thai"},
	{"gb18030", "Chinese (simplified)"},
	{"big5", "Chinese (traditional)"},
	{"shift_jis", "Japanese"},
	{"euc-kr", "Korean"},
	{"macintosh", "Western European, from an older Mac"},
}

// A charsetPreview shows how a class list reads in one encoding.
type charsetPreview struct {
	charset
	Sample string
}

// previewCharsets leaves out the encodings in which the list cannot be read at all.
func previewCharsets(data []byte) (previews []charsetPreview) {
	for _, c := range charsets {
		if sample, err := c.sample(data); err == nil {
			previews = append(previews, charsetPreview{charset: c, Sample: sample})
		}
	}
	return previews
}

// sample returns the first few words of a file that are not plain ASCII, as this encoding reads them.
func (c charset) sample(data []byte) (string, error) {
	const sampleWords = 5
	encoding, err := textfile.NamedEncoding(c.Name)
	if err != nil {
		return "", err
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"`, r) }
	var words []string
	lines := encoding.Lines(bytes.NewReader(data), roster.MaxRow)
	for len(words) < sampleWords {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil || strings.ContainsRune(line.Text, utf8.RuneError) {
			return "", textfile.ErrEncoding
		}
		for word := range strings.FieldsFuncSeq(line.Text, isGap) {
			isASCII := len(word) == utf8.RuneCountInString(word)
			if !isASCII && len(words) < sampleWords {
				words = append(words, prose.Shorten(word))
			}
		}
	}
	return strings.Join(words, ", "), nil
}
