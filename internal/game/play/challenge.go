package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/pkg/accounts"
)

const errGuest = accounts.Denial("only a signed-in player can take a challenge")

// StartChallenge goes on with the player's open round, or starts their next.
func (u *User) StartChallenge(name string) (*Word, error) {
	if u.session == nil {
		return nil, errGuest
	}
	try, err := u.Player().TryChallenge(name)
	if err != nil {
		return nil, err
	}
	return resumeWord(try)
}

// OpenChallenges returns the challenges that take guesses, newest first. A guest has none.
func (u *User) OpenChallenges() ([]Choice, error) {
	if u.session == nil {
		return nil, nil
	}
	challenges, err := u.session.Challenges()
	var open []Choice
	for _, c := range challenges {
		if !c.Closed {
			open = append(open, Choice{Name: c.Name, About: aboutChallenge(c)})
		}
	}
	return open, err
}

// aboutChallenges describes the open challenges for the menu. It is empty if there are none.
func (u *User) aboutChallenges() (string, error) {
	open, err := u.OpenChallenges()
	var sentences []string
	for _, challenge := range open {
		sentences = append(sentences, fmt.Sprintf("%s (%s).", challenge.Title(), challenge.About))
	}
	return strings.Join(sentences, " "), err
}

func aboutChallenge(c accounts.Challenge) string {
	rounds := english.Plural(c.Rounds, "round", "rounds")
	switch c.Finished {
	case 0:
		return rounds
	case c.Rounds:
		return "you have finished its " + rounds
	}
	return fmt.Sprintf("you have played %d of %s", c.Finished, rounds)
}

// NewestOpen returns the index of the newest open challenge in a list from the store, or -1.
func NewestOpen(challenges []accounts.Challenge) int {
	return slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
}
