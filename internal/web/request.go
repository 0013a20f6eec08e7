package web

import (
	"bytes"
	"cmp"
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/breaker/breaker/internal/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/pkg/accounts"
)

// A request is one being answered. It has its visitor to itself meanwhile.
type request struct {
	*http.Request
	site    *Site
	w       http.ResponseWriter
	visitor *visitor          // nil for a stranger
	session *accounts.Session // nil but for a player
	lapsed  bool              // its cookie is no longer good
}

func (s *Site) handle(who audience, answer func(*request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		r := &request{Request: raw, site: s, w: w}
		if err := r.answer(who, answer); err != nil {
			r.fail(err)
		}
	}
}

func (r *request) answer(who audience, answer func(*request) error) error {
	if err := r.identify(); err != nil {
		return err
	}
	if who >= seated && r.visitor == nil || who == players && r.session == nil {
		return r.redirect("/")
	}
	if who >= seated || r.visitor != nil && r.Method != http.MethodPost {
		defer r.visitor.attend(r.site.Engine, r.session)()
	}
	return answer(r)
}

// identify asks the store each time, so that a block takes effect at once.
func (r *request) identify() error {
	cookie, err := r.Cookie(r.site.cookieName)
	if errors.Is(err, http.ErrNoCookie) {
		return nil
	}
	if strings.HasPrefix(cookie.Value, guestPrefix) {
		r.visitor = r.site.visitors.guest(cookie.Value)
		return nil
	}
	session, err := r.site.Store.Resume(accounts.Token(cookie.Value))
	if errors.Is(err, accounts.ErrDenied) || err == nil && session.Player() == nil {
		r.lapsed = true
		return nil
	}
	if err != nil {
		return err
	}
	r.session, r.visitor = session, r.site.visitors.player(session.Name())
	return nil
}

// setCookie makes one that ends with the browser, since school computers are
// shared. An empty value removes it.
func (r *request) setCookie(value string) {
	cookie := http.Cookie{Name: r.site.cookieName, Value: value, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.TLS != nil}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(r.w, &cookie)
}

// field reads the form's body alone, so that nothing works from a URL.
func (r *request) field(name string) string { return r.PostForm.Get(name) }

// redirect follows every change, so that a reload repeats none.
func (r *request) redirect(to string) error {
	http.Redirect(r.w, r.Request, to, http.StatusSeeOther)
	return nil
}

// A frame is what every page has around its own part.
type frame struct {
	Title           string
	Who             string // set by render
	Notice, Problem string
	Refresh         bool
	status          int // 0 is OK
}

// refused returns the frame with the reason for a refusal, or the error if it is none.
func (f frame) refused(err error) (frame, error) {
	f.Problem, f.status = refusal(err), refusalStatus(err)
	if f.Problem == "" {
		return f, err
	}
	return f, nil
}

func parsePages() (map[string]*template.Template, error) {
	functions := template.FuncMap{
		"localTime": prose.LocalTime, "duration": prose.Duration, "bestGuess": play.BestGuess,
		"facts": play.Facts, "histogram": play.Histogram, "title": play.Title,
		"percent": func(part, whole int) int { return 100 * part / max(whole, 1) },
		"say":     func(name string) string { return sentences[name] },
	}
	names, err := fs.Glob(files, "pages/*.html")
	if err != nil {
		return nil, err
	}
	pages := map[string]*template.Template{}
	for _, name := range names {
		page, err := template.New("frame.html").Funcs(functions).ParseFS(files, "pages/frame.html", name)
		if err != nil {
			return nil, err
		}
		pages[strings.TrimSuffix(path.Base(name), ".html")] = page
	}
	return pages, nil
}

// sentences are those that pages share with the terminal.
var sentences = map[string]string{
	"welcome": play.Welcome, "correct": play.Correct, "playAgain": play.PlayAgain, "nextRound": play.NextRound,
	"lastRound": play.LastRound, "congratulations": play.Congratulations, "shareIntro": play.ShareIntro,
	"inventOne": play.InventOne, "whyMadeWell": play.WhyMadeWell,
	"noScores": play.NoScores, "noStandings": play.NoStandings, "histogram": play.HistogramTitle,
}

// render writes nothing unless the whole page is ready.
func render[Content any](r *request, page string, f frame, content Content) error {
	if r.session != nil {
		f.Who = r.session.Name()
	} else if r.visitor != nil {
		f.Who = "Guest"
	}
	var text bytes.Buffer
	err := r.site.pages[page].Execute(&text, struct {
		Frame   frame
		Content Content
	}{f, content})
	if err != nil {
		return err
	}
	r.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.w.WriteHeader(cmp.Or(f.status, http.StatusOK))
	_, _ = text.WriteTo(r.w) // a browser that has gone needs no page
	return nil
}
