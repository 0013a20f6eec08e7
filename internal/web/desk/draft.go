package desk

import (
	"crypto/rand"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// A challengeDraft is what the teacher has typed, and the boards that came of it.
type challengeDraft struct {
	ID                                   string
	Name, Rounds, Variant, Words, Length string
	FileNote                             string          // says what was left out of a workbook
	OtherSide                            bool            // of the vocabulary
	Draft                                classroom.Draft // has no rounds if the form was refused
}

func (r *request) draftChallenge() (httpx.Answer, error) {
	form := challengeDraft{
		Name:    strings.TrimSpace(r.Field("name")),
		Rounds:  r.Field("rounds"),
		Variant: r.Field("variant"),
		Words:   r.Field("words"),
		Length:  r.Field("length"),
	}
	r.desk.challenge.Store(new(form))
	if file, header, err := r.FormFile("file"); err == nil {
		defer file.Close()
		if err := form.readWords(file, int(header.Size)); err != nil {
			return nil, err
		}
	}
	return r.drawBoards(form)
}

// readWords takes a file's text, which the form then shows as if it had been pasted.
func (form *challengeDraft) readWords(source io.Reader, size int) error {
	file, err := textfile.UTF8.ReadAll(source, textfile.MaxLine, size)
	if errors.Is(err, textfile.ErrEncoding) {
		return prose.Refusef(`That file is not UTF-8. Paste its words, or save it as "CSV UTF-8".`)
	}
	if err != nil {
		return prose.Refusef("that file cannot be used: %w", err)
	}
	form.Words = file.Text
	form.FileNote = file.Note
	return nil
}

func (r *request) turnVocabulary() (httpx.Answer, error) {
	shown, err := r.shownDraft()
	if err != nil {
		return nil, err
	}
	form := *shown
	form.OtherSide = !form.OtherSide
	return r.drawBoards(form)
}

// drawBoards remembers the form, and leads to its preview. A vocabulary with two sides
// gets one even if this side is of no use, so that the other can be chosen.
func (r *request) drawBoards(form challengeDraft) (httpx.Answer, error) {
	var err error
	form.ID = rand.Text()
	form.Draft, err = form.draw(r.desk.Engine.Word)
	r.desk.challenge.Store(&form)
	switch {
	case errors.Is(err, classroom.ErrTooFewWords):
		err = prose.WithHint(err, strings.Join(append(form.Draft.Notes, "Add words, or choose fewer rounds."), " "))
	case errors.Is(err, classroom.ErrUnwinnable):
		err = prose.WithHint(err, "Leave out words that are made of the same letters.")
	}
	switch {
	case err != nil && form.Draft.HasSides:
		note := httpx.Note{Problem: prose.Sentence(err) + " " + prose.HintOf(err)}
		return httpx.Redirect{To: "/desk/board", Note: note}, nil
	case err != nil:
		return nil, prose.WithKind(err, prose.Refused)
	}
	return httpx.Redirect{To: "/desk/board"}, nil
}

// draw takes the variant's rules, and its words unless the teacher has given some.
func (form *challengeDraft) draw(maker *word.Maker) (classroom.Draft, error) {
	if _, err := accounts.ChallengeName(form.Name); err != nil {
		return classroom.Draft{}, err
	}
	pool, err := maker.Pool(word.Options{Variant: form.Variant})
	if err != nil {
		return classroom.Draft{}, err
	}
	rounds, _ := strconv.Atoi(form.Rounds) // none is refused
	if strings.TrimSpace(form.Words) == "" {
		return classroom.NewDraft(pool, rounds)
	}
	length, _ := strconv.Atoi(form.Length) // none is any
	return classroom.Vocabulary{Text: form.Words, OtherSide: form.OtherSide, Length: max(length, 0)}.Draft(pool, rounds)
}

func (r *request) showDraft() (httpx.Answer, error) {
	form := r.desk.challenge.Load()
	if form == nil || len(form.Draft.Rounds) == 0 && !form.Draft.HasSides {
		return httpx.Redirect{To: challengesPath}, nil
	}
	return httpx.Show("board", "Look at the boards", form), nil
}

// shownDraft returns the draft that the form was drawn for.
func (r *request) shownDraft() (*challengeDraft, error) {
	form := r.desk.challenge.Load()
	if form == nil || form.ID == "" || form.ID != r.Field("draft") {
		return nil, prose.Refusef("That page showed an earlier board, so nothing was done.")
	}
	return form, nil
}

func (r *request) openChallenge() (httpx.Answer, error) {
	form, err := r.shownDraft()
	if err != nil {
		return nil, err
	}
	if err := r.class.CreateChallenge(form.Name, form.Draft.Rounds); err != nil {
		return nil, err
	}
	r.desk.challenge.Store(nil)
	return httpx.Tell("/", "The challenge "+form.Name+" is open. Pupils find it at the top of their menu."), nil
}
