package vault

import (
	"bytes"
	"cmp"
	"encoding/json"
)

// An item is an entry of Bitwarden's JSON or of Enpass's. Each leaves the other's fields empty.
type item struct {
	// Bitwarden's:
	Name                      string
	DeletedDate, ArchivedDate *string
	Login                     *struct {
		Username, Password string
		URIs               []struct{ URI string }
	}
	PasswordHistory []struct{ Password string }
	// Type is a number. New types keep coming, and only a login has a password.
	Type, Notes json.RawMessage

	// Enpass's:
	Title, Category   string
	Trashed, Archived int
	Fields            []struct {
		Type    json.RawMessage // a number in Bitwarden's
		Value   string
		Deleted int
		History []struct{ Value string }
	}

	// Password is no field of either, so it shows that another program wrote the file.
	Password json.RawMessage
}

// entries returns one for each password of the item, and one for an item without any.
func (it *item) entries() ([]entry, error) {
	switch {
	case it.Password != nil:
		return nil, errUnknown
	case it.Category != "":
		return it.enpassEntries(), nil
	case it.Login != nil:
		e := entry{name: it.Name, username: it.Login.Username, password: it.Login.Password}
		e.isDiscarded = it.DeletedDate != nil || it.ArchivedDate != nil
		if len(it.Login.URIs) > 0 {
			e.address = it.Login.URIs[0].URI
		}
		return []entry{e}, nil
	case bytes.ContainsAny(it.Type, "0123456789"), it.Notes != nil:
		return []entry{{}}, nil
	}
	return nil, errUnknown
}

// oldPasswords returns those that the item had before. They may still open something else.
func (it *item) oldPasswords() (old []string) {
	for _, earlier := range it.PasswordHistory {
		old = append(old, earlier.Password)
	}
	for _, field := range it.Fields {
		if string(field.Type) != `"password"` {
			continue
		}
		if field.Deleted != 0 {
			old = append(old, field.Value)
		}
		for _, earlier := range field.History {
			old = append(old, earlier.Value)
		}
	}
	return old
}

func (it *item) enpassEntries() (entries []entry) {
	values := map[string][]string{} // by type, in its quotes
	for _, field := range it.Fields {
		if field.Value != "" && field.Deleted == 0 {
			values[string(field.Type)] = append(values[string(field.Type)], field.Value)
		}
	}
	e := entry{
		name:        it.Title,
		address:     cmp.Or(values[`"url"`]...),
		username:    cmp.Or(values[`"username"`]...),
		email:       cmp.Or(values[`"email"`]...),
		isDiscarded: it.Trashed != 0 || it.Archived != 0,
	}
	for _, e.password = range values[`"password"`] {
		entries = append(entries, e)
	}
	if entries == nil {
		return []entry{e}
	}
	return entries
}
