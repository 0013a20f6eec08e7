package accounts

import (
	"database/sql/driver"
	"encoding/json"
	"slices"
)

// A Puzzle is a game as it was set, whatever the settings say later. Its JSON
// form is part of the store's format.
type Puzzle struct {
	Words  []string `json:"words"`
	Secret string   `json:"secret"`
	// Secrets are the words among which a challenge draws each player's secret. Without them, it is any word.
	Secrets []string `json:"secrets,omitempty"`
	Rule    string   `json:"rule"`
	Limit   int      `json:"limit"`         // of guesses; 0 is unlimited
	Proved  bool     `json:"proved"`        // to be winnable within the limit
	Par     int      `json:"par,omitempty"` // 0 if the game shows none
	// Details is whatever else the game needs. The store gives it no meaning.
	Details json.RawMessage `json:"details,omitempty"`
}

// Progress is how far a player has come with a puzzle. Its JSON form is part of
// the store's format.
type Progress struct {
	Guesses  []string `json:"guesses"`
	Crossed  []string `json:"crossed"` // the player's notes: words ruled out
	Assisted bool     `json:"assisted"`
	Outcome  Outcome  `json:"outcome"`         // empty until the game is over
	Score    *int     `json:"score,omitempty"` // nil in a game without scores
	Spent    *int     `json:"spent,omitempty"` // as in [Ending]
	Skill    *int     `json:"skill,omitempty"` // as in [Ending]
	// PersonalBest is set by the store when a free game ends with a score above all the player's earlier
	// ones in it. A quit never is one. A first game is one if it is won, and does not count what was spent.
	PersonalBest bool `json:"personal_best,omitempty"`
	// Details is whatever else the game needs. The store gives it no meaning.
	Details json.RawMessage `json:"details,omitempty"`
}

// Clone returns a copy whose lists can be changed without changing p's.
func (p Progress) Clone() Progress {
	p.Guesses = slices.Clone(p.Guesses)
	p.Crossed = slices.Clone(p.Crossed)
	p.Details = slices.Clone(p.Details)
	return p
}

// A jsonText is a value that SQL holds as JSON. To scan into one, give it a pointer.
type jsonText struct{ value any }

func (j jsonText) Value() (driver.Value, error) {
	encoded, err := json.Marshal(j.value)
	return string(encoded), err
}

func (j jsonText) Scan(column any) error {
	encoded, _ := column.(string) // anything else is refused as empty
	return json.Unmarshal([]byte(encoded), j.value)
}
