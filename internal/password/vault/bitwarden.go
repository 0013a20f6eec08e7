package vault

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
)

var (
	errEncrypted = prose.WithHint(errors.New("it is encrypted"),
		"Export the vault again as plain .json or .csv, and delete that afterwards.")
	errNotBitwarden = errors.New("it is JSON, but not Bitwarden's, which has items")
)

type bitwardenItem struct {
	Name                      string
	DeletedDate, ArchivedDate *string
	Login                     struct {
		Username, Password string
		URIs               []struct{ URI string }
	}
}

// readJSON reads Bitwarden's, one item at a time.
func (x *export) readJSON(lines *textfile.LineReader) error {
	source := &jsonSource{lines: lines}
	err := x.readDocument(json.NewDecoder(source), source)
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	_, isType := errors.AsType[*json.UnmarshalTypeError](err)
	isCut := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	if isSyntax || isType || isCut { // whose words may quote a password
		return fmt.Errorf("line %d: the JSON is damaged or cut short", source.number)
	}
	return err
}

func (x *export) readDocument(decoder *json.Decoder, source *jsonSource) error {
	if _, err := decoder.Token(); err != nil {
		return err
	}
	verdict := errNotBitwarden
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		if key == "items" {
			verdict = nil
			if err := x.readItems(decoder, source); err != nil {
				return err
			}
			continue
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		if key == "encrypted" && string(value) == "true" {
			return errEncrypted
		}
	}
	if _, err := decoder.Token(); err != nil {
		return err
	}
	return verdict
}

func (x *export) readItems(decoder *json.Decoder, source *jsonSource) error {
	start, err := decoder.Token()
	if err != nil {
		return err
	}
	if start != json.Delim('[') {
		return errNotBitwarden
	}
	for decoder.More() {
		source.beginItem()
		var item bitwardenItem
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		r := record{
			line:        source.itemLine(),
			name:        item.Name,
			username:    item.Login.Username,
			password:    item.Login.Password,
			isDiscarded: item.DeletedDate != nil || item.ArchivedDate != nil,
		}
		if len(item.Login.URIs) > 0 {
			r.address = item.Login.URIs[0].URI
		}
		if err := x.add(r); err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}

// A jsonSource gives a decoder no more than a line for each read, and so knows
// where it is.
type jsonSource struct {
	lines     *textfile.LineReader
	unread    string
	number    int
	isAtBrace bool // that line ends by opening an object
	opened    int  // the line of the item's first brace, or 0 before that is read
	size      int  // of the item so far
}

func (s *jsonSource) beginItem() {
	s.size = 0
	s.opened = 0
	if s.isAtBrace {
		s.opened = s.number
	}
}

func (s *jsonSource) itemLine() int { return cmp.Or(s.opened, s.number) }

func (s *jsonSource) Read(p []byte) (int, error) {
	if s.unread == "" {
		line, err := s.lines.Next()
		if err != nil {
			return 0, err
		}
		s.size += len(line.Text) + 1
		if s.size > MaxRow {
			return 0, fmt.Errorf("line %d: an entry is longer than the limit of %d MiB", line.Number, MaxRow>>20)
		}
		s.unread = line.Text + "\n"
		s.number = line.Number
		s.isAtBrace = strings.HasSuffix(line.Text, "{")
		if s.opened == 0 && s.isAtBrace {
			s.opened = s.number
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}
