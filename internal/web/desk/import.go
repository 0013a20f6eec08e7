package desk

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"maps"
	"strconv"
	"strings"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/web/httpx"
)

const (
	pupilsPath = "/desk/pupils"
	loginsPath = "/desk/logins"
)

// A classList is what the teacher has pasted or chosen.
type classList struct {
	id       string // is new for each list, and each choice that is made about it
	data     []byte
	isPasted bool
	sheet    string // of a workbook, once the teacher has chosen one
	layout   textfile.Layout
	charset  string // the name of the file's encoding, once the teacher has chosen one

	admitted   []roster.Standing // nil until the teacher has answered
	answers    roster.Answers
	isCautious bool // the doubts that have no answer get the cautious one
}

// listForm shows the form for a class list. It still holds what was pasted, so that it can be mended.
func (r *request) listForm() (httpx.Answer, error) {
	pasted := ""
	if list := r.desk.list.Load(); list != nil && list.isPasted {
		pasted = string(list.data)
	}
	return httpx.Show("pupils", "Add pupils", pasted), nil
}

// takeList remembers the class list. If there is both a file and pasted text, it takes the file.
func (r *request) takeList() (httpx.Answer, error) {
	list := &classList{id: rand.Text(), data: []byte(r.Field("names")), isPasted: true}
	if file, _, err := r.FormFile("file"); err == nil {
		defer file.Close()
		list.isPasted = false
		if list.data, err = io.ReadAll(file); err != nil {
			return nil, err
		}
	}
	if len(bytes.TrimSpace(list.data)) == 0 {
		return nil, prose.Refusef("Paste the names, or choose a file that has them.")
	}
	r.desk.list.Store(list)
	return httpx.Redirect{To: loginsPath}, nil
}

func (r *request) plan(list *classList) (classroom.Plan, error) {
	encoding, err := textfile.NamedEncoding(cmp.Or(list.charset, "utf-8"))
	if err != nil {
		return classroom.Plan{}, prose.WithKind(err, prose.Refused)
	}
	file := classroom.ClassList{Source: bytes.NewReader(list.data), Encoding: encoding, Sheet: list.sheet}
	file.Layout = list.layout
	plan, err := r.class.Plan(file)
	if err == nil && list.admitted != nil {
		plan, err = plan.Admit(list.admitted)
	}
	if err == nil && len(list.answers) > 0 {
		plan, err = plan.Answer(list.answers)
	}
	if list.isCautious {
		plan = plan.Cautiously()
	}
	return plan, err
}

type loginsPage struct {
	roster.List
	ID         string
	Sheet      textfile.Sheet
	New        int
	Problem    string           // why the list cannot be used as it is
	Charsets   []charsetPreview // empty for a list in UTF-8
	Charset    string           // the chosen one, if any
	Columns    []column
	Pickers    []columnPicker
	NoHeader   bool
	HasAnswers bool
	// IsNamesake says that the list is one name, like a classmate's. That is most likely a late joiner.
	IsNamesake bool
}

type column struct{ Number, Heading string }

// A columnPicker chooses the column of one role.
type columnPicker struct {
	Role   textfile.Role
	Label  string
	Chosen string // the column's number, if any
}

func columnPickers(chosen textfile.Columns) []columnPicker {
	pickers := []columnPicker{
		{Role: roster.WholeName, Label: "Whole name"}, {Role: roster.FirstName, Label: "First name"},
		{Role: roster.Surname, Label: "Surname"}, {Role: roster.Login, Label: "Login"},
		{Role: roster.SchoolID, Label: "The school's ID"}, {Role: roster.Email, Label: "E-mail address"},
	}
	for i, picker := range pickers {
		pickers[i].Chosen = strings.Join(chosen[picker.Role], "")
	}
	return pickers
}

func (r *request) showLogins() (httpx.Answer, error) {
	list := r.desk.list.Load()
	if list == nil {
		return httpx.Redirect{To: "/"}, nil
	}
	plan, err := r.plan(list)
	if err != nil && !prose.IsRefusal(err) {
		return nil, err
	}
	page := loginsPage{List: plan.List, ID: list.id, Charset: list.charset, NoHeader: list.layout.NoHeader}
	page.Sheet = plan.Sheet
	page.HasAnswers = len(list.answers) > 0 || list.isCautious || list.admitted != nil
	isOneName := err == nil && len(plan.Pupils) == 1 && len(plan.Unknowns) == 0
	page.IsNamesake = isOneName && (plan.Pupils[0].ByName || len(plan.Doubts) > 0)
	if unclear, isUnclear := errors.AsType[*roster.UnclearError](err); isUnclear {
		page.Headings = unclear.Headings
	}
	if err != nil {
		page.Problem = explainList(err)
	}
	if list.charset != "" || errors.Is(err, textfile.ErrEncoding) {
		page.Charsets = previewCharsets(list.data)
	}
	for i, heading := range page.Headings {
		page.Columns = append(page.Columns, column{Number: strconv.Itoa(i + 1), Heading: prose.Shorten(heading)})
	}
	page.Pickers = columnPickers(list.layout.Columns)
	for _, pupil := range plan.Pupils {
		if pupil.New {
			page.New++
		}
	}
	return httpx.Show("logins", "Check the list", page), nil
}

func explainList(err error) string {
	unclear, isUnclear := errors.AsType[*roster.UnclearError](err)
	switch {
	case isUnclear:
		return "breaker needs your help with this list: " + unclear.Reason + "."
	case errors.Is(err, textfile.ErrEncoding):
		return "This file is not UTF-8, and does not say which letters it holds. " +
			`Choose the line below that reads rightly, or save the file again as "CSV UTF-8".`
	case errors.Is(err, textfile.ErrBinary):
		return "That file is no plain list. Open it in your spreadsheet, copy the cells with the names, and paste them."
	}
	return "This list cannot be used: " + err.Error() + "."
}

// shownList returns the class list that the form was drawn for.
func (r *request) shownList() (*classList, error) {
	list := r.desk.list.Load()
	if list == nil || list.id != r.Field("list") {
		return nil, prose.Refusef("That page showed an earlier list, so nothing was done.")
	}
	return list, nil
}

// revisingList makes a handler of revise, which changes a copy of the list that the form was drawn for.
func revisingList(revise func(*request, *classList) error) handler {
	return func(r *request) (httpx.Answer, error) {
		shown, err := r.shownList()
		if err != nil {
			return nil, err
		}
		list := *shown
		list.id = rand.Text()
		if err := revise(r, &list); err != nil {
			return nil, err
		}
		r.desk.list.Store(&list)
		return httpx.Redirect{To: loginsPath}, nil
	}
}

func (r *request) chooseCharset(list *classList) error {
	list.charset = r.Field("charset")
	return r.forgetAnswers(list)
}

func (r *request) chooseSheet(list *classList) error {
	list.sheet = r.Field("sheet")
	list.layout = textfile.Layout{}
	return r.forgetAnswers(list)
}

func (r *request) chooseColumns(list *classList) error {
	list.layout = textfile.Layout{Columns: textfile.Columns{}, NoHeader: r.Field("header") == "no"}
	for _, picker := range columnPickers(nil) {
		if column := r.Field(string(picker.Role)); column != "" {
			list.layout.Columns[picker.Role] = []string{column}
		}
	}
	if len(list.layout.Columns) == 0 {
		return prose.Refusef("Choose at least the column with the names.")
	}
	return r.forgetAnswers(list)
}

// admitStandings takes the ticked ones for those of pupils.
func (r *request) admitStandings(list *classList) error {
	toStanding := func(text string) roster.Standing { return roster.Standing(text) }
	list.admitted = slicex.Map(r.PostForm["standing"], toStanding)
	return nil
}

// answerDoubts adds the form's answers to the earlier ones. Each is a field named for its line.
func (r *request) answerDoubts(list *classList) error {
	list.isCautious = list.isCautious || r.Field("rest") == "cautious"
	list.answers = maps.Collect(maps.All(list.answers)) // a copy, and never nil
	for field := range r.PostForm {
		if line, err := strconv.Atoi(field); err == nil {
			list.answers[line] = r.Field(field)
		}
	}
	return nil
}

func (*request) forgetAnswers(list *classList) error {
	list.admitted = nil
	list.answers = nil
	list.isCautious = false
	return nil
}

// enrol makes the accounts. It goes on if the browser gives up, as it does at a
// second click, so that the second request gets the slips.
func (r *request) enrol() (httpx.Answer, error) {
	list, err := r.shownList()
	if err != nil {
		return nil, err
	}
	plan, err := r.plan(list)
	if line := int(r.ID("newcomer")); line > 0 && err == nil {
		plan, err = plan.Answer(roster.Answers{line: roster.NewAccount})
	}
	if prose.IsRefusal(cmp.Or(err, plan.Check())) { // the class has changed since the list was shown
		return httpx.Redirect{To: loginsPath}, nil
	}
	if err != nil {
		return nil, err
	}
	slips, err := r.class.Import(context.WithoutCancel(r.Context()), plan, classroom.Handout{})
	if err != nil {
		return nil, err
	}
	r.desk.list.Store(nil)
	if len(slips) == 0 {
		return httpx.Tell("/", "Every pupil has an account already, so there are no new slips."), nil
	}
	path := r.desk.holdSlips(slips)
	if err := r.class.PreferSlips(); err != nil {
		r.desk.OnFailure(err) // the slips matter more
	}
	return httpx.Redirect{To: path}, nil
}
