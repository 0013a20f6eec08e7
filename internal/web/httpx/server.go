// Package httpx is what the pupils' site and the teacher's desk have in common: the
// guards, the limits, the rules for forms and the frame of a page. It knows no game
// and no class.
package httpx

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"html/template"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"golang.org/x/sync/semaphore"

	"github.com/breaker/breaker/internal/prose"
)

const contentPolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

const cookiePrefix = "breaker-"

// The limits, which docs/hosting.md lists.
const (
	maxBody        = 16 << 10
	maxHeader      = 32 << 10 // with the cookies of whatever else the host serves
	maxConnections = 4000
	maxRequests    = 2000 // being answered at once
	maxNotes       = 10_000
	noteLifetime   = time.Minute

	headerTimeout = 10 * time.Second
	readTimeout   = 20 * time.Second
	writeTimeout  = 2 * time.Minute // outlasts a full queue of sign-ins
	idleTimeout   = time.Minute
	drainTimeout  = 500 * time.Millisecond // for the requests under way when the server stops
)

// Options are what a [Server] is made of.
type Options struct {
	// Pages holds a template for each page in pages/, and those that they share in parts.html.
	Pages     fs.FS
	Functions template.FuncMap // for the templates
	// Style and Script are served after the shared style sheet and script, in the same files.
	Style, Script string
	// Name tells this site's cookie and pages from those of others, since browsers share cookies between ports.
	Name string
	// RemembersForms keeps each form's answer until the server stops, and not just for a minute.
	RemembersForms bool
	// Loopback refuses a request for another host's name, by which a page from
	// elsewhere could reach a server that only this computer should.
	Loopback bool
	// OnFailure is told what went wrong on the server's side, from any goroutine.
	OnFailure func(error)
}

// A Server is an [http.Handler] for the routes that are added to it.
type Server struct {
	Lanes      *Lanes
	CookieName string // of the cookie that says who is signed in

	id          string // stands for the name
	opts        Options
	mux         http.ServeMux
	pages       map[string]*template.Template
	origins     http.CrossOriginProtection
	requests    *semaphore.Weighted
	notes       *expirable.LRU[string, Note]
	outcomes    *expirable.LRU[formKey, outcome]
	challenges  *expirable.LRU[challengeKey, *[keySize]byte] // their private keys
	connections *connections
}

// New returns a server that has only the static files and the challenges for sealing.
func New(opts Options) *Server {
	sum := sha256.Sum256([]byte(opts.Name))
	id := hex.EncodeToString(sum[:6])
	formLifetime := noteLifetime
	if opts.RemembersForms {
		formLifetime = 0 // which has no end
	}
	s := &Server{
		id:          id,
		Lanes:       &Lanes{byKey: map[string]*lane{}},
		opts:        opts,
		CookieName:  cookiePrefix + id,
		pages:       parsePages(opts),
		requests:    semaphore.NewWeighted(maxRequests),
		notes:       expirable.NewLRU[string, Note](maxNotes, nil, noteLifetime),
		outcomes:    expirable.NewLRU[formKey, outcome](maxNotes, nil, formLifetime),
		challenges:  expirable.NewLRU[challengeKey, *[keySize]byte](maxChallenges, nil, challengeLifetime),
		connections: &connections{limit: maxConnections, open: map[net.Conn]*connection{}},
	}
	s.mux.HandleFunc("GET "+sealPath, s.giveChallenge)
	s.addStaticFiles()
	return s
}

// Handle adds a route. The form is read before handle is called, so a slow sender holds nobody up.
func (s *Server) Handle(route Route, handle func(*Request) (Answer, error)) {
	s.mux.HandleFunc(route.Method+" "+route.Path, func(w http.ResponseWriter, raw *http.Request) {
		r := &Request{Request: raw, server: s, response: w, route: route}
		var answer Answer
		err := r.read()
		s.connections.markBusy(raw.Context())
		if errors.Is(err, errSealSpent) { // in plain text, for the script rather than for a person
			http.Error(w, prose.HintOf(err), http.StatusConflict)
			return
		}
		if err == nil {
			answer, err = handle(r)
		}
		if err != nil {
			answer = r.explain(err)
		}
		answer.write(r)
	})
}

// ServeHTTP sets the headers and applies the guards that every request needs.
func (s *Server) ServeHTTP(w http.ResponseWriter, raw *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // with none, a form's Origin would be null
	header.Set("Cache-Control", "no-store")
	r := &Request{Request: raw, server: s, response: w}
	switch {
	case s.opts.Loopback && !isLoopback(raw.Host):
		notePage(s.noteOf(errForeignHost)).write(r)
	case s.origins.Check(raw) != nil:
		notePage(s.noteOf(errCrossOrigin)).write(r)
	default:
		s.mux.ServeHTTP(w, raw)
	}
}

func isLoopback(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	address, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && address.IsLoopback()
}
