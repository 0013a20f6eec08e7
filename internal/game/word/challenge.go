package word

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/pkg/accounts"
)

const errGuest = accounts.Denial("only a signed-in player can take a challenge")

// ChallengeEntry returns the entry of the challenge with a name. Without one, it asks for a [game.ChallengeChoice].
func ChallengeEntry(name string) game.Entry {
	entry := game.Entry{
		ID:            challengeEntry,
		Label:         "Challenge",
		IsFromTeacher: true,
		Welcome:       Welcome,
		Offer:         offerChallenges,
		Start: func(p *game.Player, choice string) (game.Running, error) {
			if choice == "" {
				return StartChallenge(p, name)
			}
			return startChosen(p, choice)
		},
	}
	if name == "" {
		entry.Ask = askChallenge
	}
	return entry
}

// StartChallenge goes on with the player's open round, or starts their next.
func StartChallenge(p *game.Player, name string) (*Game, error) {
	if p.Account() == nil {
		return nil, errGuest
	}
	return openRound(p.Account().TryChallenge(name))
}

// startChosen is [StartChallenge] for a signed-in player's [game.ChallengeChoice].
func startChosen(p *game.Player, choice string) (*Game, error) {
	id, _ := strconv.ParseInt(choice, 10, 64) // anything else is no challenge's
	return openRound(p.Account().TryChallengeByID(id))
}

func openRound(try *accounts.Try, err error) (*Game, error) {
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
	challenges, err := p.Session.ChallengeRefs()
	if err != nil {
		return question, err
	}
	for _, c := range challenges {
		if c.Closed {
			continue
		}
		finished, all, err := p.Account().RoundsFinished(c.ID)
		if err != nil {
			return question, err
		}
		choice := game.Choice{Name: game.ChallengeChoice(c.ID), Label: c.Name, About: aboutRounds(finished, all)}
		question.Choices = append(question.Choices, choice)
	}
	if len(question.Choices) == 0 {
		question.Text = "No challenge is open."
	}
	return question, nil
}

func offerChallenges(p *game.Player, _ string) (game.Offer, error) {
	question, err := askChallenge(p)
	sentences := slicex.Map(question.Choices, func(c game.Choice) string { return c.Line() + "." })
	return game.Offer{About: strings.Join(sentences, " "), HasOneTry: true}, err
}

func aboutRounds(finished, all int) string {
	switch finished {
	case 0:
		return rounds(all)
	case all:
		return "you have finished its " + rounds(all)
	}
	return fmt.Sprintf("you have played %d of %s", finished, rounds(all))
}

func rounds(n int) string { return english.Plural(n, "round", "rounds") }

// NewestOpen returns the index of the newest open challenge in a list from the store, or -1.
func NewestOpen(challenges []accounts.ChallengeRef) int {
	return slices.IndexFunc(challenges, func(c accounts.ChallengeRef) bool { return !c.Closed })
}

// WonLine says how many of a challenge's rounds the player has won. It is empty if they have begun none.
func WonLine(p *game.Player, challengeID int64) (string, error) {
	standings, err := StandingsByLogin(p.Session, challengeID)
	standing, hasPlayed := standings[p.Session.Name()]
	if !hasPlayed {
		return "", err
	}
	return fmt.Sprintf("You won %d of its %s.", standing.Won, rounds(standing.Rounds)), err
}
