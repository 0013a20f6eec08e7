package httpx

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/prose"
)

//go:embed frame.html note.html style.css script.js seal.js tweetnacl/nacl-fast.min.js icon.svg
var sharedFiles embed.FS

const naclNotice = "/* TweetNaCl.js 1.0.3, by Dmitry Chestnykh and Devi Mandiri, is in the public domain. */\n"

// addStaticFiles sets each file's type itself: on Windows the registry overrides
// Go's types, and a browser drops a file of the wrong one.
func (s *Server) addStaticFiles() {
	read := func(name string) string {
		text, _ := sharedFiles.ReadFile(name) // it is embedded
		return string(text)
	}
	for _, file := range []struct{ name, mediaType, text string }{
		{"style.css", "text/css; charset=utf-8", read("style.css") + s.opts.Style},
		{"script.js", "text/javascript; charset=utf-8", read("script.js") + s.opts.Script},
		{"seal.js", "text/javascript; charset=utf-8", read("seal.js")},
		{"nacl.js", "text/javascript; charset=utf-8", naclNotice + read("tweetnacl/nacl-fast.min.js")},
		{"icon.svg", "image/svg+xml", read("icon.svg")},
	} {
		s.mux.HandleFunc("GET /static/"+file.name, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "max-age=600")
			w.Header().Set("Content-Type", file.mediaType)
			http.ServeContent(w, r, file.name, time.Time{}, strings.NewReader(file.text))
		})
	}
}

// parsePages joins each page to the frame and to the site's shared parts.
// The templates are embedded, so a fault in one is a bug, and panics.
func parsePages(opts Options) map[string]*template.Template {
	functions := template.FuncMap{"localTime": prose.LocalTime, "duration": prose.Duration, "count": english.Plural}
	frame := template.New("frame.html").Funcs(functions).Funcs(opts.Functions)
	template.Must(frame.ParseFS(sharedFiles, "frame.html"))
	note := template.Must(frame.Clone())
	pages := map[string]*template.Template{"note": template.Must(note.ParseFS(sharedFiles, "note.html"))}
	files, _ := fs.ReadDir(opts.Pages, "pages")
	for _, file := range files {
		page := template.Must(frame.Clone())
		template.Must(page.ParseFS(opts.Pages, "parts.html", "pages/"+file.Name()))
		pages[strings.TrimSuffix(file.Name(), ".html")] = page
	}
	return pages
}

// A Page is an answer that is drawn from a template.
type Page struct {
	name, title string
	content     any
	note        *Note // in place of the request's, or nil
}

// Show returns the page that the template pages/NAME.html draws from content.
func Show(name, title string, content any) Page {
	return Page{name: name, title: title, content: content}
}

// WithNote returns the page with a note in place of the one that was left for it.
func (p Page) WithNote(note Note) Page {
	p.note = &note
	return p
}

// pageData is what every template is given.
type pageData struct {
	Title   string
	Viewer  Viewer
	Note    Note
	Stamp   template.HTML // goes in every form
	Owner   string        // goes in a link that names something by its ID, as for=OWNER
	Content any
	// IsPlain says that the page came without TLS, and IsPrivate that nobody can listen even so.
	IsPlain, IsPrivate bool
}

// write sends the whole page, or says in plain text that it could not be drawn.
func (p Page) write(r *Request) {
	if r.IsPost() && r.route.isSecret && r.sealKey == nil {
		// The browser would keep the form with the page, and offer to send it again.
		Redirect{To: r.route.back, Note: Note{page: &p}}.write(r)
		return
	}
	if r.Note.page != nil {
		p = *r.Note.page
	}
	note := *cmp.Or(p.note, &r.Note)
	data := pageData{Title: p.title, Viewer: r.Viewer, Note: note, Stamp: r.stamp(), Content: p.content}
	data.Owner = r.owner()
	data.IsPlain = r.TLS == nil
	data.IsPrivate = r.isPrivate()
	var text bytes.Buffer
	if err := r.server.pages[p.name].Execute(&text, data); err != nil {
		failure := r.server.noteOf(err)
		http.Error(r.response, failure.Problem, failure.Status)
		return
	}
	if note.Status == http.StatusServiceUnavailable || note.Status == http.StatusTooManyRequests {
		r.response.Header().Set("Retry-After", "10")
	}
	body := text.Bytes()
	r.response.Header().Set("Content-Type", "text/html; charset=utf-8")
	if r.sealKey != nil {
		body = r.sealPage(body)
		r.response.Header().Set("Content-Type", sealedType)
	}
	r.response.WriteHeader(cmp.Or(note.Status, http.StatusOK))
	_, _ = r.response.Write(body) // a browser that has gone needs no page
}
