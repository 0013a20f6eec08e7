package word

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/accounts"
)

const errGuest = accounts.Denial("only a signed-in player can take a challenge")

// ChallengeEntry returns the entry whose choice is the name of a challenge.
func ChallengeEntry() game.Entry {
	return game.Entry{
		ID:            challengeEntry,
		Label:         "Challenge",
		IsFromTeacher: true,
		Welcome:       Welcome,
		Offer:         offerChallenges,
		Ask:           askChallenge,
		Start:         func(p *game.Player, name string) (game.Running, error) { return StartChallenge(p, name) },
	}
}

// StartChallenge goes on with the player's open round, or starts their next.
func StartChallenge(p *game.Player, name string) (*Game, error) {
	if p.Account() == nil {
		return nil, errGuest
	}
	try, err := p.Account().TryChallenge(name)
	if errors.Is(err, accounts.ErrChallengePlayed) {
		return nil, prose.WithHint(err, "The leaderboard shows how you did.")
	}
	if err != nil {
		return nil, err
	}
	return newGame(game.StoredMatch(try))
}

// askChallenge offers the challenges that take guesses, newest first.
func askChallenge(p *game.Player) (game.Question, error) {
	question := game.Question{Prompt: "Challenge:", Text: "You have one try at each round, and no hints."}
	challenges, err := p.Session.Challenges()
	for _, c := range challenges {
		if !c.Closed {
			question.Choices = append(question.Choices, game.Choice{Name: c.Name, About: aboutChallenge(c)})
		}
	}
	if len(question.Choices) == 0 {
		question.Text = "No challenge is open."
	}
	return question, err
}

func offerChallenges(p *game.Player) (game.Offer, error) {
	question, err := askChallenge(p)
	sentences := slicex.Map(question.Choices, func(c game.Choice) string { return c.Line() + "." })
	return game.Offer{About: strings.Join(sentences, " "), HasOneTry: true}, err
}

func aboutChallenge(c accounts.Challenge) string {
	switch c.Finished {
	case 0:
		return rounds(c.Rounds)
	case c.Rounds:
		return "you have finished its " + rounds(c.Rounds)
	}
	return fmt.Sprintf("you have played %d of %s", c.Finished, rounds(c.Rounds))
}

func rounds(n int) string { return english.Plural(n, "round", "rounds") }

// NewestOpen returns the index of the newest open challenge in a list from the store, or -1.
func NewestOpen(challenges []accounts.Challenge) int {
	return slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
}

// WonLine says how many of a challenge's rounds the player has won. It is empty if they have begun none.
func WonLine(p *game.Player, challenge string) (string, error) {
	standings, err := StandingsByLogin(p.Session, challenge)
	standing, hasPlayed := standings[p.Session.Name()]
	if !hasPlayed {
		return "", err
	}
	return fmt.Sprintf("You won %d of its %s.", standing.Won, rounds(standing.Rounds)), err
}
