package schoolday

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

// The names are few, so that they are given again after a rename or a deletion.
var (
	logins         = []string{"ada.test", "bo.test", "cy.test"}
	challengeNames = []string{"Friday", "Easy"}

	slipText = regexp.MustCompile(`<dt>Name</dt><dd><bdi>(.*?)</bdi>.*?class="password">(.*?)<`)
)

// atDesk opens a page of the desk, and signs in first if it must.
func (d *day) atDesk(path string) webtest.Page {
	page := d.teacher.Get(path)
	if !strings.Contains(page.Source, "/desk/signin") {
		return page
	}
	page.Press("Sign in", "password", fixture.AdminPassword)
	return d.teacher.Get(path)
}

func (d *day) teach(t *rapid.T) {
	pick(t, "task", d.changePupil, d.changePupil, d.changeChallenge, d.changeChallenge,
		d.addPupil, d.undoImport, d.addChallenge, d.pressOnClassPage, d.backUp, d.restore)(t)
}

// ask leaves a tab of the desk open, whose form may change only what is about one subject.
func (d *day) ask(t *rapid.T, form *tab, about func(fact) bool, change func(answer webtest.Page)) {
	form.mayChange = about
	form.done = func(answer webtest.Page, hasChanged bool) {
		if hasChanged {
			change(answer)
		}
	}
	d.leaveOpen(t, form)
}

func noChangeToTheMarks(webtest.Page) {}

func (d *day) changePupil(t *rapid.T) {
	id := pickKey(t, "pupil", d.model().pupils)
	isAbout := func(f fact) bool { return f.subject == subject{"accounts", id} }
	label := pick(t, "button", "Correct", "Correct", "New slips", "Block", "Delete")
	page := d.atDesk("/desk/roll").PressBeside(d.model().pupils[id].login, label)
	switch label {
	case "Correct":
		login := pick(t, "login", logins...)
		d.ask(t, newTab(nil, page, "Save", "first", "Ada", "surname", "Test", "login", login), isAbout,
			func(webtest.Page) { edit(d.model().pupils, id, func(p *modelPupil) { p.login = login }) })
	case "New slips":
		d.ask(t, newTab(nil, page, "Yes"), isAbout, func(slips webtest.Page) {
			password := slipText.FindStringSubmatch(slips.Source)[2]
			edit(d.model().pupils, id, func(p *modelPupil) { p.password = password })
		})
	case "Block":
		d.ask(t, newTab(nil, page, "Yes"), isAbout, noChangeToTheMarks)
	case "Delete":
		d.ask(t, newTab(nil, page, "Yes"), isAbout, func(webtest.Page) { delete(d.model().pupils, id) })
	}
}

func (d *day) addPupil(t *rapid.T) {
	page := d.atDesk("/desk/pupils").Press("See who gets", "names", pick(t, "name", "Ada Test", "Bo Test"))
	d.ask(t, newTab(nil, page, "Make "), d.isNewPupil, func(slips webtest.Page) {
		slip := slipText.FindStringSubmatch(slips.Source)
		id := d.account(slip[1]).id
		d.model().pupils[id] = modelPupil{login: slip[1], password: slip[2]}
		d.model().lastImport = id
	})
}

func (d *day) undoImport(t *rapid.T) {
	id := d.model().lastImport
	if roll := d.atDesk("/desk/roll"); roll.CanPress("Undo") {
		isAbout := func(f fact) bool { return f.subject == subject{"accounts", id} }
		d.ask(t, newTab(nil, roll.Press("Undo"), "Yes"), isAbout, func(webtest.Page) { delete(d.model().pupils, id) })
	}
}

func (d *day) pressOnClassPage(t *rapid.T) {
	label := pick(t, "button", "Unblock all", "Unblock all", "Guests can play", "Pupils can create", "Let it try again")
	form := newTab(nil, d.atDesk("/"), label)
	id := pickKey(t, "pupil", d.model().pupils)
	if d.facts()[fact{d.class, subject{"accounts", id}, "wrong", "blocked"}] {
		login := d.model().pupils[id].login
		form.name = "Unblock " + login
		form.send = func() webtest.Page { return form.page.PressBeside(login, "Unblock") }
	}
	d.ask(t, form, func(f fact) bool { return f.kind == "wrong" }, noChangeToTheMarks)
}

func (d *day) addChallenge(t *rapid.T) {
	name := pick(t, "name", challengeNames...)
	page := d.atDesk("/desk/challenges").Press("See the board", "name", name, "rounds", "1")
	isAbout := func(f fact) bool { return f.subject == subject{"challenges", d.idOf("challenges", name)} }
	d.ask(t, newTab(nil, page, "Open the challenge"), isAbout, func(webtest.Page) {
		d.model().challenges[d.idOf("challenges", name)] = modelChallenge{name: name, rounds: 1}
	})
}

func (d *day) changeChallenge(t *rapid.T) {
	id := pickKey(t, "challenge", d.model().challenges)
	c := d.model().challenges[id]
	list := d.atDesk("/desk/challenges")
	isAbout := func(f fact) bool { return f.subject == subject{"challenges", id} }
	set := func(change func(*modelChallenge)) func(webtest.Page) {
		return func(webtest.Page) { edit(d.model().challenges, id, change) }
	}
	switch button := pick(t, "button", "Rename", "Close", "Delete"); {
	case button == "Rename":
		name := pick(t, "name", challengeNames...)
		form := newTab(nil, list.PressBeside(c.name, button), "Rename it", "name", name)
		d.ask(t, form, isAbout, set(func(c *modelChallenge) { c.name = name }))
	case button == "Delete": // which takes its rounds along, so only the marks can show whose they were
		isAboutOrARound := func(f fact) bool { return isAbout(f) || f.kind == "begun" || f.kind == "moved" }
		form := newTab(nil, list.PressBeside(c.name, button), "Yes")
		d.ask(t, form, isAboutOrARound, func(webtest.Page) { delete(d.model().challenges, id) })
	case c.closed:
		form := newTab(nil, list, "Reopen")
		form.send = func() webtest.Page { return list.PressBeside(c.name, "Reopen") }
		d.ask(t, form, isAbout, set(func(c *modelChallenge) { c.closed = false }))
	default:
		form := newTab(nil, list.PressBeside(c.name, button), "Yes")
		d.ask(t, form, isAbout, set(func(c *modelChallenge) { c.closed = true }))
	}
}

func (d *day) backUp(*rapid.T) {
	name := fmt.Sprint("backup-", len(d.backups), ".db")
	backup := d.atDesk("/desk/backup").Source
	fixture.Check(d.t, os.WriteFile(filepath.Join(d.downloads, name), []byte(backup), 0o600))
	d.backups[name] = d.model().clone()
}

// restore takes any backup, of either class.
func (d *day) restore(t *rapid.T) {
	name := pick(t, "backup", slices.Sorted(maps.Keys(d.backups))...)
	form := newTab(nil, d.atDesk("/desk/backups").PressBeside(name, "Restore"), "Yes")
	form.mayChange = func(fact) bool { return true }
	form.done = func(answer webtest.Page, _ bool) {
		if !strings.Contains(answer.Text(), "is restored") {
			return
		}
		d.models[d.class] = d.backups[name].clone()
		d.restores[d.class]++
		for _, old := range d.tabs { // whose first sendings may be undone
			clear(old.workedOn)
		}
	}
	d.leaveOpen(t, form)
}

func (d *day) otherClass() string { return classNames[1-slices.Index(classNames, d.class)] }

func (d *day) askToSwitch(t *rapid.T) {
	form := newTab(nil, d.atDesk("/desk/classes").Press("Class "+d.otherClass()), "Yes")
	form.done = func(webtest.Page, bool) {
		if d.next == "" {
			return
		}
		for _, on := range d.devices {
			if on.signedIn.class == d.class {
				on.signedIn = person{}
			}
		}
		d.start(d.next)
	}
	d.leaveOpen(t, form)
}
