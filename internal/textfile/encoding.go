// Package textfile reads files as people save them: whole, line by line or as a
// table. It is the one place where their bytes become text.
package textfile

import (
	"cmp"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding means that a file is not UTF-8, and that nothing says what it is.
var ErrEncoding = errors.New("it is not UTF-8 text")

// An Encoding says how a file's bytes become text, unless the file starts with a
// byte order mark. Nothing is ever guessed. The zero Encoding is [UTF8].
type Encoding struct {
	named encoding.Encoding // nil for UTF-8
}

// UTF8 is the encoding of every file for which the user has named no other.
var UTF8 Encoding

// NamedEncoding returns the encoding with a name such as windows-1251.
func NamedEncoding(name string) (Encoding, error) {
	named, err := htmlindex.Get(name)
	if err != nil {
		return UTF8, errors.New("no encoding has that name; try windows-1252, windows-1250, windows-1251 or macintosh")
	}
	if named == unicode.UTF8 { // its decoder would replace bad bytes, not refuse them
		return UTF8, nil
	}
	return Encoding{named}, nil
}

// Decode returns a reader of valid UTF-8, which fails with [encoding.ErrInvalidUTF8] at the first byte that is not.
func (e Encoding) Decode(r io.Reader) io.Reader {
	decoder := cmp.Or(e.named, encoding.Nop).NewDecoder()
	return transform.NewReader(r, transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator))
}

// WithoutBOM returns text as its byte order mark says, if it has one. It keeps bytes
// that are not UTF-8, because a stored password may hold them.
func WithoutBOM(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}
