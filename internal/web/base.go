package web

import (
	"errors"
	"html/template"
	"log"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"golang.org/x/sync/semaphore"
)

const contentPolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// A base is what the pupils' site and the teacher's desk have in common: the
// guards, the limits, and the rules for forms.
type base struct {
	mux        *http.ServeMux
	pages      map[string]*template.Template
	cookieName string
	loopback   bool
	origins    *http.CrossOriginProtection
	onFailure  func(error)

	lanes    *lanes
	requests *semaphore.Weighted
	hashing  queue
	notes    *expirable.LRU[string, note]
	answers  *expirable.LRU[formKey, answer]
}

// newBase takes the folder of its pages.
func newBase(folder, cookieName string, loopback bool, onFailure func(error)) (*base, error) {
	pages, err := parsePages(folder)
	if err != nil {
		return nil, err
	}
	b := &base{
		mux:        http.NewServeMux(),
		pages:      pages,
		cookieName: cookieName,
		loopback:   loopback,
		origins:    http.NewCrossOriginProtection(),
		onFailure:  onFailure,
		lanes:      newLanes(),
		requests:   semaphore.NewWeighted(maxRequests),
		hashing:    newQueue(),
		notes:      expirable.NewLRU[string, note](maxNotes, nil, noteLifetime),
		answers:    expirable.NewLRU[formKey, answer](maxNotes, nil, noteLifetime),
	}
	b.mux.HandleFunc("GET /static/{name}", serveStatic)
	return b, nil
}

// Server returns one for these pages that slow and silent clients cannot tie up.
func (b *base) Server() *http.Server {
	return &http.Server{
		Handler:           b,
		MaxHeaderBytes:    maxHeader,
		ErrorLog:          log.New(panicLog(b.onFailure), "", 0),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
	}
}

// A panicLog drops the server's other lines, which are about clients' mistakes.
type panicLog func(error)

func (report panicLog) Write(line []byte) (int, error) {
	if strings.Contains(string(line), "panic") {
		report(errors.New(string(line)))
	}
	return len(line), nil
}

// ServeHTTP does what every request needs before its page is chosen.
func (b *base) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // with none, a form's Origin would be null
	header.Set("Cache-Control", "no-store")
	switch {
	case b.loopback && !isLoopback(r.Host):
		b.newExchange(w, r).showFailure(errForeignHost)
	case b.origins.Check(r) != nil:
		b.newExchange(w, r).showFailure(errCrossOrigin)
	default:
		b.mux.ServeHTTP(w, r)
	}
}

func isLoopback(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	address, err := netip.ParseAddr(name)
	return name == "localhost" || err == nil && address.IsLoopback()
}

// handle reads a request's form before anything else, so that a slow sender holds nobody up.
func (b *base) handle(pattern string, maxBody int64, serve func(*exchange) error) {
	b.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		x := b.newExchange(w, r)
		err := x.readForm(maxBody)
		if err == nil {
			x.takeNote()
			err = serve(x)
		}
		if err != nil {
			x.fail(err)
		}
		x.sendAnswer()
	})
}
