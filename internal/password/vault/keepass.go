package vault

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// maxDepth is the limit on elements inside one another.
const maxDepth = 200

// keepassHeadings mark KeePass's own CSV, which escapes with backslashes. KeePassXC's is ordinary.
const keepassHeadings = `"Account","Login Name"`

var keepassEscapes = strings.NewReplacer(`\\`, `\`, `\"`, `""`)

// A keepass reads the XML of KeePass 2 and KeePassXC, one token at a time.
type keepass struct {
	*export
	from  *source
	path  []string // the names of the open elements
	text  []byte   // of the innermost one
	binID string
	// binDepth is the length of the path to the recycle bin, or 0 outside it.
	binDepth int
	// entryDepth is the same for the entry being read.
	entryDepth int
	entry      entry
	key, value string
	// oldPassword is the last one from a history, which repeats it for each change to anything else.
	oldPassword string
}

func (x *export) readXML(from *source) error {
	decoder := xml.NewDecoder(from)
	// The text is UTF-8 by now, whatever it says of itself.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	reader := keepass{export: x, from: from}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if _, isSyntax := errors.AsType[*xml.SyntaxError](err); isSyntax { // whose words may quote a password
			return fmt.Errorf("line %d: the XML is damaged or cut short", from.line)
		}
		if err != nil {
			return err
		}
		if err := reader.take(token); err != nil {
			return err
		}
	}
}

func (k *keepass) take(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		return k.open(token)
	case xml.CharData:
		k.text = append(k.text, token...)
	case xml.EndElement:
		return k.close()
	}
	return nil
}

func (k *keepass) open(element xml.StartElement) error {
	k.path = append(k.path, element.Name.Local)
	k.text = k.text[:0]
	if k.entryDepth == 0 {
		k.from.beginItem()
	}
	isProtected := func(a xml.Attr) bool { return a.Name.Local == "Protected" && strings.EqualFold(a.Value, "true") }
	switch {
	case k.path[0] != "KeePassFile":
		return errUnknown
	case len(k.path) > maxDepth:
		return fmt.Errorf("line %d: elements are nested deeper than the limit of %d", k.from.line, maxDepth)
	case slices.ContainsFunc(element.Attr, isProtected):
		return errEncrypted
	case k.isIn("Binaries", "Binary"), k.isIn("Binary", "Value"), k.isIn("Icon", "Data"): // attachments and icons
		k.from.skipTo('<')
	case k.isIn("Group", "Entry") && k.entryDepth == 0:
		k.entryDepth = len(k.path)
		k.entry = entry{line: k.from.line, isDiscarded: k.binDepth > 0}
	}
	return nil
}

// close reads the entry's own strings. Of its history, it notes only the passwords.
func (k *keepass) close() (err error) {
	text := string(k.text)
	depth := len(k.path)
	switch {
	case k.isIn("Meta", "RecycleBinUUID"):
		k.binID = text
	case k.isIn("Group", "UUID") && text == k.binID, k.isIn("Group", "Name") && k.binID == "" && isInBin(text):
		k.binDepth = cmp.Or(k.binDepth, depth-1)
	case k.isIn("String", "Key"):
		k.key = text
	case k.isIn("String", "Value"):
		k.value = text
	case k.isIn("Entry", "String"):
		if depth == k.entryDepth+1 {
			k.keep()
		} else if k.key == "Password" && k.value != k.oldPassword {
			k.oldPassword = k.value
			err = k.keepSecret(k.value)
		}
		k.key, k.value = "", ""
	case depth == k.entryDepth:
		k.entryDepth = 0
		err = k.add(k.entry)
	case depth == k.binDepth:
		k.binDepth = 0
	}
	k.path = k.path[:depth-1]
	k.text = k.text[:0]
	return err
}

func (k *keepass) isIn(parent, name string) bool {
	return slices.Equal(k.path[max(len(k.path)-2, 0):], []string{parent, name})
}

func (k *keepass) keep() {
	switch k.key {
	case "Title":
		k.entry.name = k.value
	case "URL":
		k.entry.address = k.value
	case "UserName":
		k.entry.username = k.value
	case "Password":
		k.entry.password = k.value
	}
}
