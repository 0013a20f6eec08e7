package desk

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	challengesPath = "/desk/challenges"
	renamePath     = "/desk/rename"
)

type challengesPage struct {
	Challenges []accounts.Challenge
	Variants   []game.Choice
	Form       challengeDraft
	MaxRounds  int
}

func (r *request) showChallenges() (httpx.Answer, error) {
	challenges, err := r.class.Session.Challenges()
	if err != nil {
		return nil, err
	}
	page := challengesPage{
		Challenges: challenges,
		Variants:   r.desk.Engine.Word.Variants(),
		Form:       challengeDraft{Name: freeName(challenges), Rounds: strconv.Itoa(classroom.DefaultRounds)},
		MaxRounds:  classroom.MaxRounds,
	}
	if typed := r.desk.challenge.Load(); typed != nil {
		page.Form = *typed
	}
	return httpx.Show("challenges", "Challenges", page), nil
}

func freeName(challenges []accounts.Challenge) string {
	taken := map[string]bool{}
	for _, challenge := range challenges {
		taken[accounts.NameKey(challenge.Name)] = true
	}
	for n := 1; ; n++ {
		if name := fmt.Sprint("Lesson ", n); !taken[accounts.NameKey(name)] {
			return name
		}
	}
}

// withChallenge makes a handler of one that acts on the challenge whose ID its form has.
func withChallenge(handle func(*request, accounts.ChallengeRef) (httpx.Answer, error)) handler {
	return func(r *request) (httpx.Answer, error) {
		challenge, err := r.class.Challenge(r.ID("challenge"))
		if err != nil {
			return backToList(challengesPath, err)
		}
		return handle(r, challenge)
	}
}

func (r *request) closeChallenge(c accounts.ChallengeRef) (httpx.Answer, error) {
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Close " + c.Name + "?",
			Text:  "It takes no more guesses, even from pupils in the middle of a round. You can open it again.",
			Yes:   "Yes, close it",
			No:    httpx.Link{Label: "Leave it open", Path: "/"},
		}), nil
	}
	if err := r.class.CloseChallenge(c.Name); err != nil {
		return nil, err
	}
	r.desk.closed.Store(c.ID)
	return httpx.Tell("/", "The challenge "+c.Name+" is closed. Under Challenges you can open it again."), nil
}

func (r *request) reopenChallenge(c accounts.ChallengeRef) (httpx.Answer, error) {
	err := r.class.ReopenChallenge(c.Name)
	return httpx.Tell("/", "The challenge "+c.Name+" is open again."), err
}

func (r *request) renameForm(c accounts.ChallengeRef) (httpx.Answer, error) {
	title := "Rename " + c.Name
	c.Name = cmp.Or(r.Note.Typed, c.Name)
	return httpx.Show("rename", title, c), nil
}

func (r *request) renameChallenge(c accounts.ChallengeRef) (httpx.Answer, error) {
	err := r.class.RenameChallenge(c.Name, r.Field("name"))
	return httpx.Tell(challengesPath, "The challenge is now called "+r.Field("name")+"."), err
}

func (r *request) deleteChallenge(c accounts.ChallengeRef) (httpx.Answer, error) {
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Delete " + c.Name + "?",
			Text:  "Its leaderboard and its columns in the marks go too, for good. The pupils keep their statistics.",
			Yes:   "Yes, delete it",
			No:    httpx.Link{Label: "Keep it", Path: challengesPath},
		}), nil
	}
	return httpx.Tell(challengesPath, "The challenge "+c.Name+" is deleted."), r.class.DeleteChallenge(c.Name)
}
