package vault

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// readJSON reads one item at a time.
func (x *export) readJSON(from *source) error {
	err := x.readDocument(json.NewDecoder(from), from)
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	isCut := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	if isSyntax || isCut { // whose words may quote a password
		return fmt.Errorf("line %d: the JSON is damaged or cut short", from.line)
	}
	if _, isType := errors.AsType[*json.UnmarshalTypeError](err); isType {
		return errUnknown
	}
	return err
}

func (x *export) readDocument(decoder *json.Decoder, from *source) error {
	if err := expect(decoder, '{'); err != nil {
		return err
	}
	verdict := errUnknown
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		if key == "items" {
			verdict = nil
			if err := x.readItems(decoder, from); err != nil {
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
	if err := expect(decoder, '}'); err != nil {
		return err
	}
	if decoder.More() {
		return errJoined
	}
	return verdict
}

func (x *export) readItems(decoder *json.Decoder, from *source) error {
	if err := expect(decoder, '['); err != nil {
		return err
	}
	for decoder.More() {
		from.beginItem()
		line := from.line
		var next item
		if err := decoder.Decode(&next); err != nil {
			return err
		}
		entries, err := next.entries()
		if err != nil {
			return err
		}
		if err := x.keepSecret(next.oldPasswords()...); err != nil {
			return err
		}
		for _, e := range entries {
			e.line = line
			if err := x.add(e); err != nil {
				return err
			}
		}
	}
	return expect(decoder, ']')
}

func expect(decoder *json.Decoder, delimiter json.Delim) error {
	token, err := decoder.Token()
	if err == nil && token != delimiter {
		return errUnknown
	}
	return err
}
