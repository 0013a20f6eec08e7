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
	"github.com/breaker/breaker/internal/web/httpx"
)

// charsets are the encodings in which spreadsheets save a CSV file, by the languages that use them.
var charsets = []struct{ name, languages string }{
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
	Name, Languages string
	Sample          string
	Chosen          bool
}

// previewCharsets leaves out the encodings in which the list cannot be read at all.
func previewCharsets(list *classList) (previews []charsetPreview) {
	for _, charset := range charsets {
		sample, err := sampleIn(charset.name, list.data)
		if err != nil {
			continue
		}
		previews = append(previews, charsetPreview{
			Name:      charset.name,
			Languages: charset.languages,
			Sample:    sample,
			Chosen:    charset.name == list.charset,
		})
	}
	return previews
}

// sampleIn returns the first few words of a file that are not plain ASCII, as an encoding reads them.
func sampleIn(charset string, data []byte) (string, error) {
	const sampleWords = 5
	encoding, err := textfile.NamedEncoding(charset)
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

func (r *request) chooseCharset() (httpx.Answer, error) {
	shown, err := r.shownList()
	if err != nil {
		return nil, err
	}
	list := shown.unanswered()
	list.charset = r.Field("charset")
	r.desk.remember(func(m *memory) { m.list = &list })
	return httpx.Redirect{To: loginsPath}, nil
}
