package web

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"net/url"
)

// The hidden fields of every form. A script leaves them out, and is then neither
// asked anything nor kept from sending the same thing twice.
const (
	formField  = "form" // is new on every page
	ownerField = "for"  // says whom the page was drawn for
	sureField  = "sure" // is added once a question has been answered
)

// notePath is the page that shows nothing but a note.
const notePath = "/note"

// stamp returns the hidden fields. Neither value is a user's text.
func (x *exchange) stamp() template.HTML {
	const input = `<input type="hidden" name="%s" value="%s">`
	return template.HTML(fmt.Sprintf(input+input, formField, rand.Text(), ownerField, x.owner))
}

// isFromPage tells a person's post from a script's.
func (x *exchange) isFromPage() bool { return x.PostForm.Has(formField) }

// isForSomeoneElse reports whether the form was drawn for another than the one who is there now.
func (x *exchange) isForSomeoneElse() bool {
	return x.PostForm.Has(ownerField) && x.field(ownerField) != x.owner
}

// A formKey is equal for two sendings of one form with the same contents.
type formKey [sha256.Size]byte

// inTurn does a request's work once its lane, if it has one, is free. A form that
// is sent twice acts once, and both get the same answer.
func (x *exchange) inTurn(lane string, work func() error) error {
	if lane != "" {
		leave, err := x.base.lanes.enter(x.Context(), lane)
		if err != nil {
			return err
		}
		defer leave()
	}
	if !x.base.requests.TryAcquire(1) {
		return errCrowded
	}
	defer x.base.requests.Release(1)
	if !x.isFromPage() {
		return work()
	}

	key := formKey(sha256.Sum256([]byte(x.URL.Path + "?" + x.PostForm.Encode())))
	if earlier, isRepeat := x.base.answers.Peek(key); isRepeat {
		x.answer = earlier
		return nil
	}
	if err := work(); err != nil {
		x.fail(err)
	}
	if !mayPass(x.answer.note.status) {
		x.base.answers.Add(key, x.answer)
	}
	return nil
}

// mayPass reports whether a failure may be gone by the next try.
func mayPass(status int) bool {
	return status == http.StatusServiceUnavailable || status == http.StatusTooManyRequests
}

// A confirmation asks before a post that cannot be undone.
type confirmation struct {
	Question string
	Yes      string
	No       link
	Action   string     // set by askFirst
	Fields   url.Values // likewise
}

// mustAsk reports whether a person has yet to confirm this post.
func (x *exchange) mustAsk() bool { return x.isFromPage() && !x.PostForm.Has(sureField) }

// askFirst leads to a page that can send this post again, confirmed. The post
// must hold no password.
func (x *exchange) askFirst(title string, c confirmation) error {
	c.Action = x.URL.Path
	c.Fields = maps.Clone(x.PostForm)
	c.Fields.Del(formField)
	c.Fields.Del(ownerField)
	c.Fields.Set(sureField, "yes")
	return x.redirectWith(notePath, note{Title: title, Confirm: &c})
}

// showNote has nothing to show a second time.
func (x *exchange) showNote() error {
	if x.note.Title == "" {
		return x.redirect("/")
	}
	return render(x, "note", x.note.Title, x.note.Confirm)
}
