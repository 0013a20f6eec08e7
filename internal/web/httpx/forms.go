package httpx

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"html/template"
	"maps"
	"net/url"
)

// The hidden fields of a form. A post without the first is refused.
const (
	formField = "form" // is new on every page
	sureField = "sure" // is added once a question has been answered
)

// NotePath is the page that shows nothing but a note. Answer it with [Request.ShowNote].
const NotePath = "/note"

// stamp returns the hidden fields that every form needs. Neither value is a user's text.
func (r *Request) stamp() template.HTML {
	const input = `<input type="hidden" name="%s" value="%s">`
	return template.HTML(fmt.Sprintf(input+input, formField, rand.Text(), ownerField, r.owner()))
}

// FormID returns what tells a form from all others, and is the same each time that it is sent.
func (r *Request) FormID() string { return r.Field(formField) }

// A formKey is equal for two sendings of one form, from one address, with the same contents.
type formKey [sha256.Size]byte

// An outcome is what a handler returned for a form.
type outcome struct {
	answer Answer
	err    error
	cookie string // with which the form came
}

// wouldReplaceCookie reports whether the answer would take the place of a sign-in that the browser has made
// since. That one would never be ended, so such a form is handled anew.
func (o outcome) wouldReplaceCookie(present string) bool {
	redirect, isRedirect := o.answer.(Redirect)
	return isRedirect && redirect.cookie != nil && present != o.cookie && present != *redirect.cookie
}

// InTurn calls handle once the lane is free, or at once if lane is empty. A form
// that is sent twice is handled once, and both sendings get the same answer.
func (r *Request) InTurn(lane string, handle func() (Answer, error)) (Answer, error) {
	s := r.server
	if lane != "" {
		leave, err := s.Lanes.Enter(r.Context(), lane)
		if err != nil {
			return nil, err
		}
		defer leave()
	}
	if !s.requests.TryAcquire(1) {
		return nil, ErrCrowded
	}
	defer s.requests.Release(1)
	if !r.IsPost() {
		return handle()
	}
	key := formKey(sha256.Sum256([]byte(r.Address().String() + r.URL.Path + "?" + r.PostForm.Encode())))
	if earlier, isRepeat := s.outcomes.Peek(key); isRepeat && !earlier.wouldReplaceCookie(r.Cookie()) {
		return earlier.answer, earlier.err
	}
	answer, err := handle()
	if isWorthRepeating(answer) && !isTemporary(err) {
		s.outcomes.Add(key, outcome{answer, err, r.Cookie()})
	}
	return answer, err
}

// isWorthRepeating is false for a post's page, which may show a password. It is false for a mere
// question too, which must be asked anew of things as they then are.
func isWorthRepeating(answer Answer) bool {
	switch a := answer.(type) {
	case Page:
		return false
	case Redirect:
		return a.Note.question == nil || a.cookie != nil
	}
	return true
}

// A Question is asked before a post that cannot be undone.
type Question struct {
	Title, Text string
	Yes         string // the label of the button that confirms
	No          Link

	// Action and Fields are the post that Yes sends. If they are zero, it is the one that asked.
	Action string
	Fields url.Values
	// State stands for what the question is about, if that may change before the answer: see [Request.Confirms].
	State string
}

// IsConfirmed reports whether this post is the Yes to a [Question].
func (r *Request) IsConfirmed() bool { return r.PostForm.Has(sureField) }

// Confirms reports whether this post is the Yes to a [Question] that was asked in this state.
func (r *Request) Confirms(state string) bool { return r.Field(sureField) == state }

// Ask leads to a page that can send this post again, confirmed. The post must hold no password.
func (r *Request) Ask(q Question) Redirect {
	if q.Action == "" {
		q.Action = r.URL.Path
		q.Fields = maps.Clone(r.PostForm)
	}
	q.Fields.Del(formField)
	q.Fields.Del(ownerField)
	q.Fields.Set(sureField, cmp.Or(q.State, "yes"))
	return Redirect{To: NotePath, Note: Note{Title: q.Title, question: &q}}
}

// ShowNote answers [NotePath]. A note is shown once, so a reload leads home.
func (r *Request) ShowNote() (Answer, error) {
	if r.Note.Title == "" {
		return Redirect{To: "/"}, nil
	}
	return notePage(r.Note), nil
}

func notePage(note Note) Page { return Show("note", note.Title, note.question).WithNote(note) }
