package desk

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

const challengesPath = "/desk/challenges"

// A challengeDraft is what the teacher has typed, and the boards that came of it.
type challengeDraft struct {
	ID                                   string
	Name, Rounds, Variant, Words, Length string
	Draft                                classroom.Draft // has no rounds if the form was refused
}

type challengesPage struct {
	Challenges []accounts.Challenge
	Variants   []play.Choice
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
		Variants:   r.desk.Engine.Variants(),
		Form:       challengeDraft{Name: freeName(challenges), Rounds: strconv.Itoa(classroom.DefaultRounds)},
		MaxRounds:  classroom.MaxRounds,
	}
	if typed := r.desk.recall().challenge; typed != nil {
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

func (r *request) draftChallenge() (httpx.Answer, error) {
	form := &challengeDraft{
		ID:      rand.Text(),
		Name:    strings.TrimSpace(r.Field("name")),
		Rounds:  r.Field("rounds"),
		Variant: r.Field("variant"),
		Words:   r.Field("words"),
		Length:  r.Field("length"),
	}
	var err error
	form.Draft, err = form.draw(r.desk.Engine)
	r.desk.remember(func(m *memory) { m.challenge = form })
	switch {
	case errors.Is(err, classroom.ErrTooFewWords):
		err = prose.WithHint(err, "Add words, or choose fewer rounds.")
	case errors.Is(err, classroom.ErrUnwinnable):
		err = prose.WithHint(err, "Leave out words that are made of the same letters.")
	}
	if err != nil {
		return nil, prose.WithKind(err, prose.Refused)
	}
	return httpx.Redirect{To: "/desk/board"}, nil
}

// draw takes the variant's rules, and its words unless the teacher has pasted some.
func (form *challengeDraft) draw(engine *play.Engine) (classroom.Draft, error) {
	pool, err := engine.Pool(play.WordOptions{Variant: form.Variant})
	if err != nil {
		return classroom.Draft{}, err
	}
	if strings.TrimSpace(form.Words) != "" {
		length, _ := strconv.Atoi(form.Length) // none is the commonest
		if pool, err = classroom.WithVocabulary(pool, form.Words, max(length, 0)); err != nil {
			return classroom.Draft{}, err
		}
	}
	rounds, _ := strconv.Atoi(form.Rounds) // none is refused
	return classroom.NewDraft(pool, rounds)
}

func (r *request) showDraft() (httpx.Answer, error) {
	form := r.desk.recall().challenge
	if form == nil || len(form.Draft.Rounds) == 0 {
		return httpx.Redirect{To: challengesPath}, nil
	}
	return httpx.Show("board", "Look at the board", form), nil
}

func (r *request) openChallenge() (httpx.Answer, error) {
	form := r.desk.recall().challenge
	if form == nil || form.ID != r.Field("draft") {
		return nil, prose.Refusef("That page showed an earlier board, so nothing was done.")
	}
	if err := r.class.CreateChallenge(form.Name, form.Draft.Rounds); err != nil {
		return nil, err
	}
	r.desk.remember(func(m *memory) { m.challenge = nil })
	return httpx.Tell("/", "The challenge "+form.Name+" is open. Pupils find it at the top of their menu."), nil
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
	r.desk.remember(func(m *memory) { m.closed = name })
	return httpx.Tell("/", "The challenge "+name+" is closed. Under Challenges you can open it again."), nil
}

func (r *request) reopenChallenge() (httpx.Answer, error) {
	err := r.class.ReopenChallenge(r.Field("challenge"))
	return httpx.Tell("/", "The challenge "+r.Field("challenge")+" is open again."), err
}
