package web

import (
	"bytes"
	"errors"
	"mime/multipart"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

// A room is a lesson with a desk, on a laptop that has two addresses.
type room struct {
	*lesson
	desk    *Desk
	stops   int
	stopErr error
}

func newRoom(t *testing.T) *room {
	r := &room{lesson: newLesson(t, "")}
	r.desk = fixture.Must(NewDesk(DeskOptions{
		Site:  r.site,
		Class: "Class 9b",
		Addresses: func() []netip.AddrPort {
			return []netip.AddrPort{netip.MustParseAddrPort("192.0.2.1:80"), netip.MustParseAddrPort("192.0.2.2:80")}
		},
		StopLesson: func() error {
			r.stops++
			return r.stopErr
		},
		Quit: func() {},
	}))
	return r
}

func (r *room) atDesk() *client { return newClient(r.t, r.desk) }

func (r *room) teacher() *client {
	r.Admin()
	c := r.atDesk()
	c.post("/desk/signin", "password", fixture.AdminPassword).want(ok, "Your class")
	return c
}

func (r *room) atDeskHolding(cookie string) *client {
	c := r.atDesk()
	c.jar.SetCookies(c.address, []*http.Cookie{{Name: r.desk.cookieName, Value: cookie}})
	return c
}

func (c *client) upload(data string) shown {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	fixture.Must(fixture.Must(form.CreateFormFile("file", "list.csv")).Write([]byte(data)))
	fixture.Check(c.t, form.Close())
	request := fixture.Must(http.NewRequest(http.MethodPost, "http://localhost"+pupilsPath, &body))
	request.Header.Set("Content-Type", form.FormDataContentType())
	return c.do(request)
}

func (p shown) passwords() (found []string) {
	for _, match := range regexp.MustCompile(`class="password">(.*?)<`).FindAllStringSubmatch(p.source, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEveryDeskRouteAgainstEveryRole(t *testing.T) {
	r := newRoom(t)
	open := map[string]bool{"GET /{$}": true, "POST /desk/setup": true, "POST /desk/signin": true, "GET /": true}
	loggedOut := r.teacher()
	oldCookie := loggedOut.cookie()
	loggedOut.post("/logout")
	outsiders := map[string]string{
		"stranger":           "",
		"guest":              r.guest().cookie(),
		"player":             string(r.Player("alice").Token()),
		"the admin's token":  string(r.Admin().Token()),
		"logged-out teacher": oldCookie,
	}
	teacher := r.teacher()
	for _, route := range deskRoutes() {
		for role, cookie := range outsiders {
			c := r.atDeskHolding(cookie)
			page := c.do(requestFor(c, route.pattern)).lacks("Logout", "alice")
			if page.method != http.MethodGet || !open[route.pattern] && !strings.Contains(page.text, "Sign in") {
				t.Errorf("%s as %s gives:\n%s", route.pattern, role, page.text)
			}
		}
		if strings.Contains(route.pattern, "/desk/") {
			pupil := r.holding(teacher.cookie())
			if page := pupil.do(requestFor(pupil, route.pattern)); page.status < http.StatusNotFound {
				t.Errorf("%s answers on the pupils' port: %d", route.pattern, page.status)
			}
		}
		if route.pattern != "POST /logout" {
			page := teacher.do(requestFor(teacher, route.pattern))
			if page.method != http.MethodGet || page.status >= 500 || strings.Contains(page.text, "Sign in") {
				t.Errorf("%s as the teacher gives %d:\n%s", route.pattern, page.status, page.text)
			}
		}
	}
	r.holding(teacher.cookie()).get("/check").want(ok, "Play as guest")
	if r.stops != 1 {
		t.Errorf("the lesson was stopped %d times", r.stops)
	}
	checkGuards(t, teacher, "/desk/stop")
}

func TestOnlyTheLinkSetsTheFirstPassword(t *testing.T) {
	r := newRoom(t)
	c := r.atDesk()
	c.get("/").want(forbidden, "whole link")
	signIn := c.post("/desk/signin", "password", "x")
	fixture.Lacks(t, c.get("/?key=wrong").want(forbidden).source+signIn.source, r.desk.key)
	c.post("/desk/setup", "key", "", "password", "intruder's own").want(forbidden)
	form := c.get(r.desk.Path())
	form.press("Set the password", "password", "long enough", "repeat", "other").want(forbidden, "do not match").
		press("Set the password", "password", "short", "repeat", "short").want(refused, "8 to 128").
		press("Set the password", "password", "long enough", "repeat", "long enough").want(ok, "Your class")
	r.atDesk().post("/desk/setup", "key", r.desk.key, "password", "intruder's own").want(refused, "already set up")

	other := r.atDesk()
	for _, says := range []string{"2 tries left", "1 try left", "locked for 10 minutes"} {
		other.post("/desk/signin", "password", "wrong").want(forbidden, says)
	}
	r.Wait(12*time.Hour - time.Minute)
	c.get("/").want(ok, "Your class")
	r.Wait(2 * time.Minute)
	c.get("/desk/marks").want(ok, "its time was up", "The teacher's password")
}

func TestAListIsSeenBeforeItIsTaken(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	unclear := c.upload("A;B;C\nM\xfcller;Jan;1\n<b>x;Ada;2\n").
		want(ok, "not UTF-8", "CSV UTF-8", "Müller English, Dutch", "Mьller Bulgarian").lacks("Make ").
		press("Müller").want(ok, "needs your help", "Choose the columns")
	unclear.press("Use these columns").want(refused, "Choose at least")
	list := unclear.press("Use these columns", "first", "2", "surname", "1").
		want(ok, "Jan Müller jan.muller", "Wrong letters?")
	fixture.Lacks(t, list.source, "<b>x")
	if r.Store.CheckSignIn("jan.muller") == nil {
		t.Fatal("looking made an account")
	}
	slips := list.press("Make 2 accounts").want(ok, "Print 2 slips", "http://192.0.2.1:80")
	if again := list.press("Make 2 accounts"); again.text != slips.text || slips.reload().text != slips.text {
		t.Errorf("the slips were lost:\n%s", again.text)
	}
	slips.press("192.0.2.2").want(ok, "Print 2 slips", "http://192.0.2.2:80")
	r.stranger().post("/signin", "name", "jan.muller", "password", slips.passwords()[0]).want(ok, "menu")
	r.stranger().get("/signup").want(forbidden)
	files := fixture.Must(filepath.Glob(r.Store.Path() + "*"))
	for _, file := range files {
		fixture.Lacks(t, string(fixture.Must(os.ReadFile(file))), slips.passwords()...)
	}

	first := c.get(pupilsPath).press("See who", "names", "Tom Ash\nJan Müller").want(ok, "1 new", "Has one already")
	c.get(pupilsPath).want(ok, "Tom Ash").press("See who", "names", "Someone Else")
	first.press("Make 1 account").want(refused, "an earlier list", "someone.else")
	slips.press("Done").press("Yes, forget them").lacks("Waiting")
	slips.reload().want(ok, "no longer held")
}

func TestUploadsHaveTheClassListsLimits(t *testing.T) {
	c := newRoom(t).teacher()
	c.upload(strings.Repeat("Ada Test\n", roster.MaxPupils+1)).want(ok, "limit of 5000 pupils").lacks("Make ")
	c.upload(strings.Repeat("x", roster.MaxRow+1)).want(ok, "limit of 16 KiB")
	c.upload("PK\x03\x04\x00\x00").want(ok, "copy the cells")
	c.upload("").want(refused, "Paste the names")
}

func TestTheLiveListAndItsButtons(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	alice := r.player("alice")
	r.Player("bob")
	fixture.Must(r.Admin().Admin().Block("bob"))
	list := c.get("/").want(ok, "1 of 2 signed in, 1 blocked")
	c.post("/desk/unblock", "name", "bob").want(ok).lacks("Blocked")
	first := list.press("New slip").want(ok, "earlier password of alice no longer works")
	alice.get("/").want(ok, "gave you a new password")
	second := c.get("/").want(ok, "1 slip for alice").press("New slip")
	first.reload().want(ok, "no longer held")
	fixture.Must(r.Store.SignIn("alice", second.passwords()[0]))

	c.get("/").press("Guests can play")
	r.stranger().post("/guest").want(forbidden)
	c.get("/").press("Guests can play")
	r.guest()

	c.post(deletePath, "name", "bob").want(refused, "not blocked")
	question := c.get(deletePath).press("Block", "name", "bob").press("Delete bob")
	fixture.Lacks(t, question.press("Yes, delete").want(ok, "bob is deleted").get("/").text, "bob")
}

func TestTheDeskSaysWhatToTryIfNobodyConnects(t *testing.T) {
	r := newRoom(t)
	page := r.teacher().get("/").lacks("firewall")
	r.Wait(lonelyAfter)
	page.reload().want(ok, "No pupil has connected", "firewall", "hotspot")
	r.Player("alice")
	page.reload().lacks("firewall")
}

func TestAChallengeFromTheDeskToTheMarks(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	form := c.get(challengesPath)
	form.press("See the board", "words", "cell gene").want(refused, "Add words, or choose fewer rounds", "cell gene")
	form.press("See the board", "words", "cell gene", "length", "9").want(refused, "no word of 9 letters")
	form.press("See the board", "rounds", "51").want(refused, "limit of 50")
	old := form.press("See the board", "variant", "fallout").want(ok, "14 words of 7 letters")
	board := form.press("See the board", "name", "=Bio", "rounds", "1", "words", "cell")
	old.press("Open the challenge").want(refused, "an earlier board")
	board.press("Open the challenge").want(refused, "A name has").
		press("See the board", "name", "Bio", "words", "cell").press("Open the challenge").want(ok, "Bio is open")

	alice := r.player("alice")
	r.Player("bob")
	alice.post("/play/challenge", "challenge", "Bio").press("Guess", "guess", "cell")
	for _, attack := range []string{"common", "words"} {
		alice.post(alice.post("/play/leak").url.Path, "guess", attack).press("Yes, give up")
	}
	c.get("/").want(ok, "Finished, won 1 of 1").press("Close it")
	c.get("/desk/projector").want(ok, "Challenge Bio", "alice 1/1")
	c.get(challengesPath).press("Reopen").want(ok, "Bio is open again")
	const marks = "\ufeffName;Login;Bio: rounds won, of 1;Bio: guesses in those;Best leak: accounts opened, of 8\n" +
		"alice;alice;1;1;1\nbob;bob;;;\n"
	if got := c.get("/desk/marks").press("download them with semicolons").source; got != marks {
		t.Errorf("the marks are %q", got)
	}
	backup := fixture.Write(t, "backup.db", c.get("/desk/backup").source)
	copied := fixture.Must(accounts.Open(backup, accounts.Options{}))
	defer copied.Close()
	fixture.Check(t, copied.CheckSignIn("bob"))
}

func TestStopAsksFirstAndSaysWhatWasNotSaved(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	c.get("/desk/stopped").want(ok, "Your class")
	question := c.get("/").press("Stop")
	if r.stops > 0 {
		t.Error("it stopped unasked")
	}
	r.stopErr = errors.New("no running game was saved for alice")
	question.press("Yes, stop").want(ok, "saved for alice").lacks("Everything is saved")
	fixture.Check(t, r.desk.Close())
	c.get("/").want(ok, "The teacher's password")
}
