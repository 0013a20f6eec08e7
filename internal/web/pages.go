package web

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/dustin/go-humanize/english"

	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
)

//go:embed httpx pupil/pages desk/pages
var files embed.FS

// A header is the top of a page: who is there, and where they can go.
type header struct {
	Who    string
	Links  []link
	Logout bool
	Home   string // what the link to / is called, if not the menu
}

// A page is what every template is given.
type page[Content any] struct {
	Title   string
	Header  header
	Note    note
	Stamp   template.HTML // goes in every form
	Content Content
}

// sentences are those that pages share with the terminal.
var sentences = map[string]string{
	"welcome":         play.Welcome,
	"correct":         play.Correct,
	"lost":            play.Lost,
	"playAgain":       play.PlayAgain,
	"nextRound":       play.NextRound,
	"lastRound":       play.LastRound,
	"congratulations": play.Congratulations,
	"shareIntro":      play.ShareIntro,
	"inventOne":       play.InventOne,
	"whyMadeWell":     play.WhyMadeWell,
	"howToLearn":      play.HowToLearn,
	"held":            "breaker keeps this in memory for you alone, until you log out or five minutes pass.",
	"whatAHashIs":     play.WhatAHashIs,
	"leakTip":         play.LeakTip,
	"noScores":        play.NoScores,
	"noStandings":     play.NoStandings,
	"histogram":       play.HistogramTitle,
}

// parsePages joins each page of a folder, and the note's, to the frame.
func parsePages(folder string) (map[string]*template.Template, error) {
	functions := template.FuncMap{
		"localTime": prose.LocalTime,
		"duration":  prose.Duration,
		"count":     english.Plural,
		"bestGuess": play.BestGuess,
		"openedAt":  play.OpenedAt,
		"qr":        qrCode,
		"facts":     play.Facts,
		"histogram": play.Histogram,
		"game":      play.FindGame,
		"place":     play.Place,
		"wins":      play.Wins,
		"percent":   func(part, whole int) int { return 100 * part / max(whole, 1) },
		"say":       func(name string) string { return sentences[name] },
	}
	names, err := fs.Glob(files, folder+"/pages/*.html")
	if err != nil {
		return nil, err
	}
	pages := map[string]*template.Template{}
	for _, name := range append(names, "httpx/note.html") {
		page, err := template.New("frame.html").Funcs(functions).ParseFS(files, "httpx/frame.html", name)
		if err != nil {
			return nil, err
		}
		pages[strings.TrimSuffix(path.Base(name), ".html")] = page
	}
	return pages, nil
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render writes nothing unless the whole page is ready.
func render[Content any](x *exchange, name, title string, content Content) error {
	text := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(text)
	text.Reset()
	data := page[Content]{Title: title, Header: x.header, Note: x.note, Stamp: x.stamp(), Content: content}
	if err := x.base.pages[name].Execute(text, data); err != nil {
		return err
	}
	x.sendCookie()
	if mayPass(x.note.status) {
		x.w.Header().Set("Retry-After", "10")
	}
	x.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	x.w.WriteHeader(cmp.Or(x.note.status, http.StatusOK))
	_, _ = text.WriteTo(x.w) // a browser that has gone needs no page
	return nil
}

// staticTypes are set by us: on Windows the registry overrides Go's, and a
// browser drops a file of the wrong type.
var staticTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	w.Header().Set("Cache-Control", "max-age=600")
	w.Header().Set("Content-Type", staticTypes[path.Ext(name)])
	http.ServeFileFS(w, r, files, "httpx/"+name)
}
