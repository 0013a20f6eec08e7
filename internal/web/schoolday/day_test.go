package schoolday

import (
	"database/sql"
	"encoding/csv"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/internal/testutil/webtest"
	"github.com/breaker/breaker/pkg/accounts"
)

// TestMain makes the days few and long. For a longer search, pass -rapid.checks and -rapid.seed.
func TestMain(m *testing.M) {
	fixture.Must(0, flag.Set("rapid.checks", "4"))
	fixture.Must(0, flag.Set("rapid.steps", "80"))
	m.Run()
}

// TestASchoolDay checks after each step that
//
//  1. nothing was done or shown as anyone but the person who signed in on that page, in that class;
//  2. the marks equal the model's;
//  3. no repeat spent anything.
func TestASchoolDay(t *testing.T) {
	proptest.Check(t, func(rt *rapid.T) {
		d := newDay(t, rt)
		defer d.close()
		rt.Repeat(map[string]func(*rapid.T){
			"a pupil signs in":      d.signIn,
			"a pupil plays":         d.play,
			"a pupil plays on":      d.play,
			"a pupil does the rest": d.useAccount,
			"the teacher acts":      d.teach,
			"an old tab is used":    d.useOldTab,
			"the last tab is used":  d.useLastTab,
			"the day goes on":       d.goOn,
			"":                      d.checkMarks,
		})
	})
}

// A day is the laptop, what its classes should hold, and the browsers.
type day struct {
	laptop
	models   map[string]*model // by class
	restores map[string]int    // by class
	backups  map[string]*model // by file
	teacher  *webtest.Client
	devices  []*device
	tabs     []*tab
}

// A person is a pupil of a class as it was between two restores. Without a number, it is anyone else there.
type person struct {
	class    string
	restores int
	id       int64
}

func (d *day) person(id int64) person { return person{d.class, d.restores[d.class], id} }
func (d *day) model() *model          { return d.models[d.class] }

// A device is a browser that pupils share.
type device struct {
	*webtest.Client
	signedIn person // whoever signed in last, unless they have logged out or the class was switched
	game     string // the page of the last that was started
}

// A tab is a page that stays open with its form filled in.
type tab struct {
	name, label string
	openedAt    time.Time
	page        webtest.Page
	device      *device // nil at the desk
	drawnFor    person
	send        func() webtest.Page
	// mayChange says what the form is about. Without it, that is the pupil whom it was drawn for.
	mayChange func(fact) bool
	// done brings the model up to date, given the answer and whether the store has changed.
	done func(answer webtest.Page, hasChanged bool)

	workedOn map[subject]bool // what its earlier sendings have changed
}

// newTab returns one whose form is sent by pressing a button, with some fields filled in.
func newTab(on *device, page webtest.Page, label string, fields ...string) *tab {
	return &tab{
		name:     fmt.Sprint(label, fields, " on ", page.URL.Path),
		page:     page,
		label:    label,
		device:   on,
		send:     func() webtest.Page { return page.PressButton(label, fields...) },
		done:     func(webtest.Page, bool) {},
		workedOn: map[subject]bool{},
	}
}

func (form *tab) hasWorked() bool { return len(form.workedOn) > 0 }

// rapidTB reports a browser's failures to rapid, which can then shrink the day.
type rapidTB struct {
	testing.TB
	rapid *rapid.T
}

func (t rapidTB) Error(args ...any)                 { t.rapid.Error(args...) }
func (t rapidTB) Errorf(format string, args ...any) { t.rapid.Errorf(format, args...) }
func (t rapidTB) Fatal(args ...any)                 { t.rapid.Fatal(args...) }
func (t rapidTB) Fatalf(format string, args ...any) { t.rapid.Fatalf(format, args...) }

// newDay gives both classes the same logins and the same challenge, under the same numbers.
func newDay(t *testing.T, rt *rapid.T) *day {
	d := &day{models: map[string]*model{}, restores: map[string]int{}, backups: map[string]*model{}}
	d.School = fixture.New(t, fixture.SureWin)
	d.t = rapidTB{t, rt}
	d.folder = t.TempDir()
	d.downloads = d.folder + "/downloads"
	d.readers = map[string]*sql.DB{}
	fixture.Check(t, os.Mkdir(d.downloads, 0o700))
	fixture.Check(t, d.Store.Close()) // the school's own, which no class uses
	for _, class := range classNames {
		d.setUp(class)
	}
	d.start(classNames[0])
	d.teacher = webtest.InProcess(d.t, http.HandlerFunc(d.serveDesk))
	for i := range 2 {
		browser := webtest.InProcess(d.t, http.HandlerFunc(d.serveSite)).From(fmt.Sprint("127.0.0.", i+2))
		d.devices = append(d.devices, &device{Client: browser, game: "/"})
	}
	return d
}

func (d *day) setUp(class string) {
	store := fixture.Must(d.open(d.path(class)))
	defer store.Close()
	m := &model{pupils: map[int64]modelPupil{}, games: map[string]modelGame{}}
	for i, login := range []string{"ada.test", "bo.test"} {
		m.pupils[int64(i+1)] = modelPupil{login: login, password: fmt.Sprint("pwd", class, i)}
		fixture.Check(d.t, store.Create(login, m.pupils[int64(i+1)].password))
	}
	fixture.Check(d.t, store.InitAdmin(fixture.AdminPassword))
	admin := fixture.Must(store.SignIn(accounts.AdminName, fixture.AdminPassword)).Admin()
	round := accounts.Puzzle{Words: []string{"about", "water"}, Secret: "water", Rule: "shared", Limit: 5}
	fixture.Check(d.t, admin.CreateChallenge("Friday", []accounts.Puzzle{round, round}))
	m.challenges = map[int64]modelChallenge{1: {name: "Friday", rounds: 2}}
	d.models[class] = m
	d.readers[class] = fixture.Must(sql.Open("sqlite", d.path(class)+"?_pragma=busy_timeout(5000)"))
}

func pick[T any](t *rapid.T, label string, among ...T) T {
	if len(among) == 0 {
		t.Skip("there is no " + label)
	}
	return among[rapid.IntRange(0, len(among)-1).Draw(t, label)]
}

func pickKey[Value any](t *rapid.T, label string, among map[int64]Value) int64 {
	return pick(t, label, slices.Sorted(maps.Keys(among))...)
}

// leaveOpen adds a tab, and most often sends its form at once. One that lacks its button can only refresh itself.
func (d *day) leaveOpen(t *rapid.T, opened *tab) {
	opened.openedAt = d.Now()
	opened.drawnFor = d.person(0)
	if isPlayers(opened.page) && opened.device != nil {
		opened.drawnFor = opened.device.signedIn
	}
	if !opened.page.CanPress(opened.label) {
		if opened.device == nil || !strings.Contains(opened.page.Source, "data-refresh") {
			return
		}
		opened.send = nil
	}
	d.tabs = append(d.tabs, opened)
	t.Log("opened:", opened.name)
	if opened.send != nil && pick(t, "at once", true, true, true, false) {
		d.submit(t, opened)
	}
}

func (d *day) useOldTab(t *rapid.T)  { d.useTab(t, pick(t, "tab", d.tabs...)) }
func (d *day) useLastTab(t *rapid.T) { d.useTab(t, pick(t, "tab", d.tabs[max(len(d.tabs)-4, 0):]...)) }

func (d *day) useTab(t *rapid.T, old *tab) {
	if old.device == nil || old.send != nil && pick(t, "send", true, true, false) {
		d.submit(t, old)
		return
	}
	t.Log("refreshed:", old.name)
	page := old.page.Refresh()
	d.see(old.device, page)
	if isPlayers(page) && old.device.signedIn != old.drawnFor && page.Status != http.StatusConflict {
		t.Fatalf("a tab of %v has become one of %v:\n%s", old.drawnFor, old.device.signedIn, page.Text())
	}
}

// submit sends a tab's form, and checks what that has changed in both stores.
func (d *day) submit(t *rapid.T, form *tab) {
	t.Log("sent:", form.name)
	if form.device == nil {
		d.atDesk("/")
	}
	isOwn := d.isForWhoeverIsThere(form)
	before := d.facts()
	answer := form.send()
	after := d.facts()
	changes := slices.Concat(missingFrom(before, after), missingFrom(after, before))
	for _, f := range changes {
		isAllowed := f.subject == subject{"accounts", form.drawnFor.id}
		if form.mayChange != nil {
			isAllowed = form.mayChange(f)
		}
		if !isOwn || !isAllowed || f.class != d.class {
			t.Fatalf("%s, drawn for %v, has changed %+v", form.name, form.drawnFor, f)
		}
		isSpent := after[f] && f.kind != "begun" && form.workedOn[f.subject]
		if isSpent || form.device == nil && form.hasWorked() {
			t.Fatalf("a repeat of %s has changed %+v", form.name, f)
		}
	}
	for _, f := range changes {
		form.workedOn[f.subject] = true
	}
	if isOwn {
		form.done(answer, len(changes) > 0)
	}
	if d.next != "" {
		t.Fatalf("%s, drawn for %v, has switched classes", form.name, form.drawnFor)
	}
	if form.device != nil {
		d.see(form.device, answer)
	}
}

// isForWhoeverIsThere reports whether a form may act at all.
func (d *day) isForWhoeverIsThere(form *tab) bool {
	switch {
	case form.device == nil:
		return form.drawnFor == d.person(0)
	case form.mayChange != nil || form.drawnFor.id == 0: // a sign-in, or a guest's
		return form.drawnFor.class == d.class
	}
	return form.drawnFor == form.device.signedIn && form.drawnFor == d.person(form.drawnFor.id)
}

func missingFrom(some, others map[fact]bool) (missing []fact) {
	for f := range others {
		if !some[f] {
			missing = append(missing, f)
		}
	}
	return missing
}

var (
	viewerName = regexp.MustCompile(`aria-label="You"><bdi>(.*?)</bdi>`)
	leakScore  = regexp.MustCompile(`(?s)Opened: (\d) of 8.*Tried:|You opened (\d) of the 8.*You spent [1-9]`)
)

// nameOn returns the name in a page's header, or "".
func nameOn(page webtest.Page) string {
	if match := viewerName.FindStringSubmatch(page.Source); match != nil {
		return match[1]
	}
	return ""
}

func isPlayers(page webtest.Page) bool { return nameOn(page) != "" && nameOn(page) != "Guest" }

// see checks whose page a device has been shown, and notes how far they have come in a leak.
func (d *day) see(on *device, page webtest.Page) webtest.Page {
	if on.signedIn.class != d.class { // so the next person at the device is of this class
		on.signedIn = person{}
	}
	if !isPlayers(page) {
		return page
	}
	id := on.signedIn.id
	if on.signedIn != d.person(id) || d.model().pupils[id].login != nameOn(page) {
		d.t.Fatalf("in %s, a device of %v shows:\n%s", d.class, on.signedIn, page.Text())
	}
	if score := leakScore.FindStringSubmatch(page.Source); score != nil {
		edit(d.model().pupils, id, func(p *modelPupil) { p.bestLeak = max(p.bestLeak, score[1]+score[2]) })
	}
	return page
}

func (d *day) checkMarks(t *rapid.T) {
	sheet := strings.TrimPrefix(d.atDesk("/desk/marks.csv").Source, "\ufeff")
	rows := fixture.Must(csv.NewReader(strings.NewReader(sheet)).ReadAll())
	var cells []string
	for _, row := range rows[1:] {
		for i, heading := range rows[0][:slices.Index(rows[0], "ID")] {
			if heading != "Name" && row[i] != "" {
				cells = append(cells, cell(row[1], heading, row[i]))
			}
		}
	}
	slices.Sort(cells)
	if want := d.model().marks(); !slices.Equal(cells, want) {
		t.Fatalf("the marks of %s are\n%s\nwant\n%s", d.class, strings.Join(cells, "\n"), strings.Join(want, "\n"))
	}
}

// goOn is what happens to everyone at once.
func (d *day) goOn(t *rapid.T) {
	switch pick(t, "event", "switch", "switch", "restart", "restart", "other class", "midnight") {
	case "switch":
		d.askToSwitch(t)
	case "restart":
		t.Log("restart")
		d.start(d.class)
	case "other class":
		t.Log("restart with the other class")
		d.start(d.otherClass())
	case "midnight": // and the first time, it comes too soon to end a sign-in
		t.Log("midnight")
		year, month, date := d.Now().Date()
		d.Wait(time.Date(year, month, date+1, 0, 0, 1, 0, d.Now().Location()).Sub(d.Now()))
		const week = 7 * 24 * time.Hour // for which the store knows a form
		d.tabs = slices.DeleteFunc(d.tabs, func(old *tab) bool { return d.Now().Sub(old.openedAt) >= week })
	}
}
