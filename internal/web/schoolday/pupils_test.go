package schoolday

import (
	"fmt"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
)

// visit opens a page of the pupils' site.
func (d *day) visit(on *device, path string) webtest.Page { return d.see(on, on.Get(path)) }

func (d *day) signIn(t *rapid.T) {
	on := pick(t, "device", d.devices...)
	slips := d.models[pick(t, "class of the slip", d.class, d.class, d.class, classNames[0])].pupils
	slip := slips[pickKey(t, "pupil", slips)]
	password := pick(t, "password", slip.password, slip.password, slip.password, "wrong1")
	form := newTab(on, d.visit(on, "/signin"), "Sign in", "name", slip.login, "password", password)
	form.mayChange = func(f fact) bool { return f.kind == "wrong" && f.subject == d.account(slip.login) }
	form.done = func(answer webtest.Page, _ bool) { d.noteSignIn(t, on, slip.login, password, answer) }
	d.leaveOpen(t, form)
}

func (d *day) account(login string) subject { return subject{"accounts", d.idOf("accounts", login)} }

func (d *day) noteSignIn(t *rapid.T, on *device, login, password string, answer webtest.Page) {
	id := d.account(login).id
	if nameOn(answer) != login || d.model().pupils[id].password != password {
		return
	}
	on.signedIn = d.person(id)
	d.leaveOpen(t, newTab(on, answer, "Yes, keep it"))
}

func (d *day) useAccount(t *rapid.T) {
	on := pick(t, "device", d.devices...)
	switch pick(t, "entry", "logout", "logout", "guest", "guest", "sign up", "password", "look") {
	case "logout":
		form := newTab(on, d.visit(on, "/"), "Logout")
		form.done = func(webtest.Page, bool) {
			if form.drawnFor.id != 0 {
				on.signedIn = person{}
			}
		}
		d.leaveOpen(t, form)
	case "guest":
		d.leaveOpen(t, newTab(on, d.visit(on, "/"), "Play as guest"))
	case "sign up":
		d.signUp(t, on)
	case "password":
		d.changePassword(t, on)
	case "look":
		page := d.visit(on, pick(t, "page", "/leaderboard", "/statistics", "/difficulty", "/check"))
		d.leaveOpen(t, newTab(on, page, "Expert"))
	}
}

func (d *day) signUp(t *rapid.T, on *device) {
	const password = fixture.Password
	login := pick(t, "login", logins...)
	page := d.visit(on, "/signup")
	form := newTab(on, page, "Create account", "name", login, "password", password, "repeat", password)
	form.mayChange = func(f fact) bool { return d.isNewPupil(f) && f.subject == d.account(login) }
	form.done = func(answer webtest.Page, hasChanged bool) {
		if hasChanged {
			d.model().pupils[d.account(login).id] = modelPupil{login: login, password: password}
		}
		d.noteSignIn(t, on, login, password, answer)
	}
	d.leaveOpen(t, form)
}

func (d *day) isNewPupil(f fact) bool {
	_, isKnown := d.model().pupils[f.subject.id]
	return f.subject.table == "accounts" && !isKnown
}

func (d *day) changePassword(t *rapid.T, on *device) {
	page := d.visit(on, "/password")
	id := on.signedIn.id
	next := fmt.Sprintf("new%03d", len(d.tabs))
	current := d.model().pupils[id].password
	form := newTab(on, page, "Change password", "current", current, "password", next, "repeat", next)
	form.done = func(answer webtest.Page, hasChanged bool) {
		if d.model().pupils[id].password == next && strings.Contains(answer.Text(), "Wrong password") {
			t.Fatalf("a changed password is called wrong:\n%s", answer.Text())
		}
		if hasChanged && strings.Contains(answer.Text(), "Password changed") {
			edit(d.model().pupils, id, func(p *modelPupil) { p.password = next })
		}
	}
	d.leaveOpen(t, form)
}

// play may start a game, and then makes some moves in the device's latest.
func (d *day) play(t *rapid.T) {
	on := pick(t, "device", d.devices...)
	if nameOn(d.visit(on, "/")) == "" {
		d.signIn(t)
		return
	}
	switch label := pick(t, "game", "Challenge", "Challenge", "Daily puzzle", "The leak", "Play", ""); label {
	case "Challenge":
		id := pickKey(t, "challenge", d.model().challenges)
		page := d.visit(on, "/play/challenge")
		d.startGame(t, newTab(on, page, d.model().challenges[id].name), modelGame{challenge: id})
	case "":
	default:
		d.startGame(t, newTab(on, d.visit(on, "/"), label), modelGame{})
	}
	for range rapid.IntRange(1, 2).Draw(t, "moves") {
		d.move(t, on)
	}
}

func (d *day) startGame(t *rapid.T, form *tab, g modelGame) {
	on := form.device
	form.done = func(answer webtest.Page, _ bool) {
		path := answer.URL.Path
		if !strings.HasPrefix(path, "/game/") {
			d.startGame(t, newTab(on, answer, "Give it up"), g)
			return
		}
		on.game = path
		g.pupil = form.drawnFor.id
		g.date = ""
		if text := answer.Text(); strings.Contains(text, "Daily puzzle") && !strings.Contains(text, "practice") {
			g.date = d.Now().Format(time.DateOnly)
		}
		if _, isKnown := d.model().games[path]; !isKnown && (g.challenge != 0 || g.date != "") {
			d.model().games[path] = g
		}
	}
	d.leaveOpen(t, form)
}

func (d *day) move(t *rapid.T, on *device) {
	page := d.visit(on, on.game)
	choice := rapid.IntRange(0, 4).Draw(t, "move")
	switch {
	case choice == 4:
		d.leaveOpen(t, newTab(on, page, "Yes, give up"))
	case page.CanPress("Show the cost"):
		attack := []string{"try", "profiles", "ending", []string{"", "year", "digits", "symbol"}[choice]}
		d.leaveOpen(t, newTab(on, d.see(on, page.Press("Show the cost", attack...)), "Run this attack", attack...))
	case page.CanPress("Next round"):
		d.startGame(t, newTab(on, page, "Next round"), modelGame{challenge: d.model().games[on.game].challenge})
	default:
		d.guess(t, on, page, []string{"water", "water", "about", "7"}[choice])
	}
}

func (d *day) guess(t *rapid.T, on *device, page webtest.Page, word string) {
	path := page.URL.Path
	turn := d.model().games[path].guesses
	form := newTab(on, page, "Guess", "guess", word)
	form.done = func(answer webtest.Page, hasChanged bool) {
		edit(d.model().games, path, func(g *modelGame) {
			if hasChanged {
				isPast := g.date != "" && g.date != d.Now().Format(time.DateOnly)
				if isPast || g.guesses != turn || d.model().challenges[g.challenge].closed {
					t.Fatalf("%+v has taken a guess that was meant for turn %d", *g, turn)
				}
				g.guesses++
				g.won = word == "water"
			}
			if strings.Contains(answer.Text(), "Correct!") && !g.won {
				t.Fatalf("%+v is shown as won", *g)
			}
		})
	}
	d.leaveOpen(t, form)
}
