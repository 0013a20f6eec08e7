package desk

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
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

func (r *request) closeChallenge() (httpx.Answer, error) {
	name := r.Field("challenge")
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Close " + name + "?",
			Text:  "It takes no more guesses, even from pupils in the middle of a round. You can open it again.",
			Yes:   "Yes, close it",
			No:    httpx.Link{Label: "Leave it open", Path: "/"},
		}), nil
	}
	if err := r.class.CloseChallenge(name); err != nil {
		return nil, err
	}
	r.desk.closed.Store(&name)
	return httpx.Tell("/", "The challenge "+name+" is closed. Under Challenges you can open it again."), nil
}

func (r *request) reopenChallenge() (httpx.Answer, error) {
	err := r.class.ReopenChallenge(r.Field("challenge"))
	return httpx.Tell("/", "The challenge "+r.Field("challenge")+" is open again."), err
}

type renamePage struct{ Challenge, Name string }

func (r *request) renameForm() (httpx.Answer, error) {
	name := r.Query("challenge")
	return httpx.Show("rename", "Rename "+prose.Shorten(name), renamePage{name, cmp.Or(r.Note.Typed, name)}), nil
}

func (r *request) renameChallenge() (httpx.Answer, error) {
	err := r.class.RenameChallenge(r.Field("challenge"), r.Field("name"))
	return httpx.Tell(challengesPath, "The challenge is now called "+r.Field("name")+"."), err
}

func (r *request) deleteChallenge() (httpx.Answer, error) {
	name := r.Field("challenge")
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Delete " + name + "?",
			Text:  "Its leaderboard and its columns in the marks go too, for good. The pupils keep their statistics.",
			Yes:   "Yes, delete it",
			No:    httpx.Link{Label: "Keep it", Path: challengesPath},
		}), nil
	}
	return httpx.Tell(challengesPath, "The challenge "+name+" is deleted."), r.class.DeleteChallenge(name)
}
