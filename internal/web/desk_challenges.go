package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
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

func (r *deskRequest) showChallenges() error {
	challenges, err := r.class.Session.Challenges()
	if err != nil {
		return err
	}
	page := challengesPage{
		Challenges: challenges,
		Variants:   r.desk.opts.Site.engine.Variants(),
		Form:       challengeDraft{Name: freeName(challenges), Rounds: strconv.Itoa(classroom.DefaultRounds)},
		MaxRounds:  classroom.MaxRounds,
	}
	if typed := r.desk.look().challenge; typed != nil {
		page.Form = *typed
	}
	return render(r.exchange, "challenges", "Challenges", page)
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

func (r *deskRequest) draftChallenge() error {
	r.back = challengesPath
	form := &challengeDraft{
		ID:      rand.Text(),
		Name:    strings.TrimSpace(r.field("name")),
		Rounds:  r.field("rounds"),
		Variant: r.field("variant"),
		Words:   r.field("words"),
		Length:  r.field("length"),
	}
	var err error
	form.Draft, err = form.draw(r.desk.opts.Site.engine)
	r.desk.change(func(p *papers) { p.challenge = form })
	switch {
	case errors.Is(err, classroom.ErrTooFewWords):
		return prose.WithHint(prose.WithKind(err, prose.Refused), "Add words, or choose fewer rounds.")
	case errors.Is(err, classroom.ErrUnwinnable):
		return prose.WithHint(prose.WithKind(err, prose.Refused), "Leave out words that are made of the same letters.")
	case err != nil && !prose.IsRefusal(err):
		return prose.WithKind(err, prose.Refused)
	case err != nil:
		return err
	}
	return r.redirect("/desk/board")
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

func (r *deskRequest) showDraft() error {
	form := r.desk.look().challenge
	if form == nil || len(form.Draft.Rounds) == 0 {
		return r.redirect(challengesPath)
	}
	return render(r.exchange, "board", "Look at the board", form)
}

func (r *deskRequest) openChallenge() error {
	r.back = challengesPath
	form := r.desk.look().challenge
	if form == nil || form.ID != r.field("draft") {
		return prose.Refusef("That page showed an earlier board, so nothing was done.")
	}
	if err := r.class.CreateChallenge(form.Name, form.Draft.Rounds); err != nil {
		return err
	}
	r.desk.change(func(p *papers) { p.challenge = nil })
	return r.tell("/", "The challenge "+form.Name+" is open. Pupils find it at the top of their menu.")
}

func (r *deskRequest) closeChallenge() error {
	r.back = "/"
	name := r.field("challenge")
	if err := r.class.CloseChallenge(name); err != nil {
		return err
	}
	r.desk.change(func(p *papers) { p.closed = name })
	return r.tell("/", "The challenge "+name+" is closed. Under Challenges you can open it again.")
}

func (r *deskRequest) reopenChallenge() error {
	r.back = challengesPath
	if err := r.class.ReopenChallenge(r.field("challenge")); err != nil {
		return err
	}
	return r.tell("/", "The challenge "+r.field("challenge")+" is open again.")
}
