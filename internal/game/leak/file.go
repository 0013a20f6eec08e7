package leak

import (
	"crypto/sha256"
	"errors"
	"slices"
	"strings"
)

// A File is a leak as it was made up, with its passwords. Its JSON form is part of the store's format.
type File struct {
	Site  string `json:"site"`
	Level string `json:"level"`
	Users []User `json:"users"`
}

// A User is one line of a [File].
type User struct {
	Profile
	Password string `json:"password"`
	Salt     string `json:"salt"`
	Hash     []byte `json:"hash"`
	Clues    []Clue `json:"clues"`
	// Solution is the cheapest attack that the clues make sure of. It is zero if chance made the password.
	Solution Attack `json:"solution"`
}

// A Clue is one piece of evidence about a user.
type Clue struct {
	Kind ClueKind `json:"kind"`
	Text string   `json:"text"`
	// Inbox is the first name of the user who got this message. It shows once their account is open.
	Inbox string `json:"inbox,omitempty"`
	// From is the site and the year of an older leak, or "" if they do not matter.
	From string `json:"from,omitempty"`

	// These are known to a player only at the ending.
	Misleads bool   `json:"misleads,omitempty"`
	Shows    string `json:"shows,omitempty"` // how an old password was built, if that is not told
}

// A ClueKind is where a clue was found.
type ClueKind string

// The kinds of clue.
const (
	Hint      ClueKind = "Hint"
	Post      ClueKind = "Post"
	OlderLeak ClueKind = "Older leak" // the user's password on another site
	Message   ClueKind = "Message"
)

// Label says where the clue was found.
func (c Clue) Label() string {
	switch {
	case c.Kind == Message:
		return "Message to " + c.Inbox
	case c.From != "":
		return string(c.Kind) + " (" + c.From + ")"
	}
	return string(c.Kind)
}

// IsPassword reports whether the text is a password, and no sentence.
func (c Clue) IsPassword() bool { return c.Kind == OlderLeak }

func (c Clue) String() string { return c.Label() + ": " + c.Text }

func (u User) isByChance() bool { return u.Solution == Attack{} }

func (u User) isAimedAt(a Attack) bool { return a.Target == "" || a.Target == u.Handle() }

func (u User) profileWords() []string {
	return strings.Fields(strings.ToLower(u.Name() + " " + u.Pet + " " + u.Likes))
}

func (u User) olderPasswords() (passwords []string) {
	for _, clue := range u.Clues {
		if clue.Kind == OlderLeak {
			passwords = append(passwords, clue.Text)
		}
	}
	return passwords
}

// A State is what the attacks so far have come to. Its JSON form is part of the store's format.
type State struct {
	Moves    []Attack        `json:"moves"`
	Spent    int             `json:"spent"`
	Openings [Users]*Opening `json:"openings"` // of each user
}

// An Opening is how an account fell.
type Opening struct {
	Password string `json:"password"`
	Move     int    `json:"move"`    // from 1
	Guesses  int    `json:"guesses"` // of that attack, up to the right one
}

// newLeak returns the leak of a file, before any attack.
func newLeak(file File) (*Leak, error) {
	level := levelIndex(file.Level)
	lacksHash := func(user User) bool { return len(user.Hash) != sha256.Size }
	if level < 0 || len(file.Users) != Users || slices.ContainsFunc(file.Users, lacksHash) {
		return nil, errors.New("it is no leak")
	}
	return &Leak{file: file, level: levels[level]}, nil
}
