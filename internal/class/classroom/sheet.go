package classroom

import (
	_ "embed"
	"html/template"
	"strings"
)

//go:embed slips.html
var slipsTemplate string

// SlipsStyle is the style sheet for [Sheet.HTML].
//
//go:embed slips.css
var SlipsStyle string

// A Sheet is slips to print and cut.
type Sheet struct {
	Slips   []Slip
	Class   string // its name, since two classes may each have a pupil with one login; may be empty
	Address string // where the pupils go; may be empty
	// Code, if set, draws a picture for the slip with that login.
	Code func(login string) (template.HTML, error)
}

// HTML returns the sheet as a part of a page.
func (s Sheet) HTML() (template.HTML, error) { return s.draw("sheet") }

// draw executes one of the templates in slips.html.
func (s Sheet) draw(name string) (template.HTML, error) {
	functions := template.FuncMap{"style": func() template.CSS { return template.CSS(SlipsStyle) }}
	templates := template.Must(template.New("file").Funcs(functions).Parse(slipsTemplate))
	var text strings.Builder
	err := templates.ExecuteTemplate(&text, name, s)
	return template.HTML(text.String()), err
}
