package leak

import (
	"crypto/sha256"
	"errors"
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
	// Solution is the cheapest attack that the clues make sure of. It is empty if chance made the password.
	Solution string `json:"solution"`
}

// A Clue is one piece of evidence about a user.
type Clue struct {
	Kind ClueKind `json:"kind"`
	Text string   `json:"text"`
	// Inbox is the first name of the user who got this message. It shows once their account is open.
	Inbox string `json:"inbox,omitempty"`
	// Misleads is known to a player only at the ending.
	Misleads bool `json:"misleads,omitempty"`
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
	if c.Kind == Message {
		return "Message to " + c.Inbox
	}
	return string(c.Kind)
}

func (c Clue) String() string { return c.Label() + ": " + c.Text }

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
	Moves    []string   `json:"moves"`
	Spent    int        `json:"spent"`
	Openings []*Opening `json:"openings"` // of each user
}

// An Opening is how an account fell.
type Opening struct {
	Password string `json:"password"`
	Move     int    `json:"move"`    // from 1
	Guesses  int    `json:"guesses"` // of that attack, up to the right one
}

var errNoLeak = errors.New("it is no leak")

// newLeak returns a file under attack, at a state. The zero State is its start.
func newLeak(file File, state State) (l *Leak, err error) {
	level, isKnown := findLevel(file.Level)
	if !isKnown || len(file.Users) != Users {
		return nil, errNoLeak
	}
	l = &Leak{file: file, level: level, spent: state.Spent}
	copy(l.openings[:], state.Openings)
	for i, user := range file.Users {
		if len(user.Hash) != sha256.Size {
			return nil, errNoLeak
		}
		l.hashes[i] = digest(user.Hash)
		if user.Solution == "" {
			continue
		}
		if l.solutions[i], err = Parse(user.Solution); err != nil {
			return nil, err
		}
	}
	for _, move := range state.Moves {
		attack, err := Parse(move)
		if err != nil {
			return nil, err
		}
		l.moves = append(l.moves, attack)
	}
	return l, nil
}

// State returns what [newLeak] needs to go on from here.
func (l *Leak) State() State {
	openings := l.openings
	state := State{Spent: l.spent, Openings: openings[:]}
	for _, attack := range l.moves {
		state.Moves = append(state.Moves, attack.String())
	}
	return state
}
