package desk

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/internal/testutil/webtest"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	ok        = http.StatusOK
	forbidden = http.StatusForbidden
	refused   = http.StatusUnprocessableEntity
)

// A room is a desk on a real store, on a laptop that has two addresses.
type room struct {
	*fixture.School
	t          *testing.T
	desk       *Desk
	stops      int
	next, code string // the store to go on with, and the code in the window
	stopErr    error
}

func newRoom(t *testing.T) *room {
	t.Parallel()
	r := &room{t: t, School: fixture.New(t, "")}
	r.desk = fixture.Must(New(Options{
		Engine:   r.Engine,
		Store:    r.Store,
		Folder:   classroom.Folder(t.TempDir()),
		Describe: func(path string) string { return "Class " + classroom.ClassOf(path) },
		OpenStore: func(path string) (*accounts.Store, error) {
			return accounts.Open(path, r.Engine.Config.Accounts.Options())
		},
		TeachNext:     func(path string) { r.next = path },
		ShowResetCode: func(code string) { r.code = code },
		Downloads:     t.TempDir(),
		Addresses: func() []netip.AddrPort {
			return []netip.AddrPort{netip.MustParseAddrPort("192.0.2.1:80"), netip.MustParseAddrPort("192.0.2.2:80")}
		},
		Blocks:     classroom.NewBlockLimit(r.Store, r.Now),
		WasReached: func() bool { return false },
		StopLesson: func() error {
			r.stops++
			return r.stopErr
		},
		Quit:      func() {},
		OnFailure: func(err error) { t.Error(err) },
	}))
	return r
}

func (r *room) atDesk() *webtest.Client { return webtest.InProcess(r.t, r.desk) }

func (r *room) teacher() *webtest.Client {
	r.Admin()
	return r.atDesk().Post("/desk/signin", "password", fixture.AdminPassword).Want(ok, "Your class").Client
}

func (r *room) wantAccess(want classroom.Access) {
	r.t.Helper()
	if got := fixture.Must(classroom.ReadSettings(r.Store)).Access; got != want {
		r.t.Errorf("the class has %+v, want %+v", got, want)
	}
}

// idOf returns the number by which the desk's forms name a pupil.
func (r *room) idOf(login string) string {
	members := fixture.Must(r.Admin().Admin().Members())
	return fmt.Sprint(members[slices.IndexFunc(members, func(m accounts.Member) bool { return m.Name == login })].ID)
}

func upload(c *webtest.Client, data string) webtest.Page { return uploadTo(c, pupilsPath, data) }

func uploadTo(c *webtest.Client, path, data string) webtest.Page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	fixture.Must(fixture.Must(form.CreateFormFile("file", "list.csv")).Write([]byte(data)))
	stamp := errors.Join(form.WriteField("form", rand.Text()), form.WriteField("for", c.Owner()))
	fixture.Must(0, errors.Join(stamp, form.Close()))
	request := fixture.Must(http.NewRequest(http.MethodPost, "http://localhost"+path, &body))
	request.Header.Set("Content-Type", form.FormDataContentType())
	return c.Do(request)
}

func passwords(p webtest.Page) (found []string) {
	for _, match := range regexp.MustCompile(`class="password">(.*?)<`).FindAllStringSubmatch(p.Source, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	r := newRoom(t)
	open := []string{"/{$}", "/desk/setup", "/desk/signin", "/desk/forgot", resetPath, screenPath, "/"}
	loggedOut := r.teacher()
	outsiders := map[string]string{
		"stranger":           "",
		"player":             string(r.Player("alice").Token()),
		"the admin's token":  string(r.Admin().Token()),
		"logged-out teacher": loggedOut.Cookie(),
	}
	loggedOut.Post("/logout")
	teacher := r.teacher()
	for _, route := range routes() {
		for role, cookie := range outsiders {
			c := r.atDesk()
			c.SetCookie(r.desk.CookieName, cookie)
			page := c.Try(route.Method, route.Path).Lacks("Logout", "alice")
			isKeptOut := slices.Contains(open, route.Path) || strings.Contains(page.Text(), "Sign in")
			if page.Method != http.MethodGet || !isKeptOut {
				t.Errorf("%s as %s gives:\n%s", route.Path, role, page.Text())
			}
		}
		if route.Path != "/logout" {
			page := teacher.Try(route.Method, route.Path)
			if page.Method != http.MethodGet || page.Status >= 500 || strings.Contains(page.Text(), "Sign in") {
				t.Errorf("%s as the teacher gives %d:\n%s", route.Path, page.Status, page.Text())
			}
		}
	}
	teacher.Get("http://evil.example/").Want(forbidden, "Wrong address")
}

func TestOnlyTheLinkOrTheCodeSetsTheFirstPassword(t *testing.T) {
	r := newRoom(t)
	c := r.atDesk()
	c.Get("/").Want(ok, "The code")
	signIn := c.Post("/desk/signin", "password", "x")
	fixture.Lacks(t, c.Get("/?key=wrong").Source+signIn.Source, r.desk.key, r.desk.code.digits)
	c.Post("/desk/setup", "key", "", "password", "intruder's", "repeat", "intruder's").Want(forbidden)
	c.Get(r.desk.Path()).Want(ok, "choose the teacher's password")
	form := c.Get("/").Press("Go on", "code", "123").Want(refused, "cost no try").Press("Go on", "code", r.desk.Code())
	form.Press("Set the password", "password", "long enough", "repeat", "other").Want(forbidden, "do not match").
		Press("Set the password", "password", "short", "repeat", "short").Want(refused, "8 to 128").
		Press("Set the password", "password", "long enough", "repeat", "long enough").Want(ok, "Your class")
	r.atDesk().Post("/desk/setup", "key", r.desk.key, "password", "intruder's", "repeat", "intruder's").
		Want(refused, "already set up")

	other := r.atDesk()
	for _, says := range []string{"2 tries left", "1 try left", "locked for 10 minutes"} {
		other.Post("/desk/signin", "password", "wrong").Want(forbidden, says)
	}
	c.Get("/").Want(ok, "Your class")
}

func TestTheCodeHasFewTriesAndTheLinkOutlastsThem(t *testing.T) {
	r := newRoom(t)
	c := r.atDesk()
	for range codeTries {
		c.Post("/desk/code", "code", "notright").Want(forbidden)
	}
	c.Post("/desk/code", "code", r.desk.Code()).Want(forbidden, "too many wrong codes")
	c.Get(r.desk.Path()).Want(ok, "choose the teacher's password")
}

func TestAnIdleDeskLocksAndTheProjectorKeepsRunning(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	r.Wait(29 * time.Minute)
	projector := c.Get("/desk/projector")
	for range 2 {
		r.Wait(16 * time.Minute)
		projector.Reload().Want(ok, "In your browser, go to")
	}
	c.Get("/desk/marks").Want(ok, "locks itself", "The teacher's password")
	projector.Reload().Want(ok, "In your browser, go to")
	c.Get(screenPath+"?key=wrong").Want(forbidden, "The projector is off")
	r.teacher().From("127.0.0.2").Get("/").Want(ok, "The teacher's password")
}

func TestTheDeskShowsAnAddressThatMustWaitAndLiftsThat(t *testing.T) {
	r := newRoom(t)
	for _, name := range []string{"ada", "bo", "cy"} {
		r.Player(name)
		for range 3 {
			_ = r.desk.Blocks.Try(netip.MustParseAddr("192.0.2.66"), name, func() error {
				_, err := r.Store.SignIn(name, "wrong1")
				return err
			})
		}
	}
	page := r.teacher().Get("/").Want(ok, "192.0.2.66 have blocked ada, bo and cy", "wait for 10 minutes")
	page.Press("Let it try again").Want(ok, "can be tried from 192.0.2.66 again").Lacks("have blocked")
}

func TestAListIsSeenBeforeItIsTaken(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	unclear := upload(c, "A;B;C\nM\xfcller;Jan;1\n<b>x;Ada;2\n").
		Want(ok, "not UTF-8", "CSV UTF-8", "Müller English, Dutch", "Mьller Bulgarian").Lacks("Make ").
		Press("Müller").Want(ok, "needs your help", "Choose the columns")
	unclear.Press("Use these columns").Want(refused, "Choose at least")
	list := unclear.Press("Use these columns", "first", "2", "surname", "1").
		Want(ok, "Jan Müller jan.muller", "Wrong letters?")
	fixture.Lacks(t, list.Source, "<b>x")
	if r.Store.CheckSignIn("jan.muller") == nil {
		t.Fatal("looking made an account")
	}
	slips := list.Press("Make 2 accounts").Want(ok, "Print 2 slips", "http://192.0.2.1:80")
	if again := list.Press("Make 2 accounts"); again.Text() != slips.Text() || slips.Reload().Text() != slips.Text() {
		t.Errorf("the slips were lost:\n%s", again.Text())
	}
	slips.Press("192.0.2.2").Want(ok, "Print 2 slips", "http://192.0.2.2:80")
	fixture.Must(r.Store.SignIn("jan.muller", passwords(slips)[0]))
	r.wantAccess(classroom.Access{NoSignup: true})
	files := fixture.Must(filepath.Glob(r.Store.Path() + "*"))
	for _, file := range files {
		fixture.Lacks(t, string(fixture.Must(os.ReadFile(file))), passwords(slips)...)
	}

	first := c.Get(pupilsPath).Press("See who", "names", "Tom Ash\nJan Müller").Want(ok, "1 new", "Has one already")
	c.Get(pupilsPath).Want(ok, "Tom Ash").Press("See who", "names", "Someone Else")
	first.Press("Make 1 account").Want(refused, "an earlier list", "someone.else")
	slips.Press("Done").Press("Yes, forget them").Lacks("Waiting")
	slips.Reload().Want(ok, "no longer held")
}

func TestTheDeskOffersTheOtherSheets(t *testing.T) {
	c := newRoom(t).teacher()
	first := upload(c, fixture.Read(t, "testdata/workbooks/other-sheet.xlsx")).
		Want(ok, `The sheet "9b" was read`, "bo.lind")
	first.Press("Read 9a").Want(ok, `The sheet "9a" was read`, "Read 9b").Lacks("bo.lind")
	first.Press("Make 2 accounts").Want(refused, "an earlier list")
	uploadTo(c, pupilsPath, fixture.Read(t, "testdata/workbooks/hidden-rows.xlsx")).Want(ok, "its 3 hidden rows")
}

func TestTheDeskAsksWhoIsAPupil(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	question := upload(c, "Name,Status\nAnn Reed,Boarder\nBo Lind,Graduated\n").
		Want(ok, `Status is "Boarder": Ann Reed`).Lacks("Make ")
	question.Press("Use these answers").Want(ok, "0 pupils").Lacks("Confirm").
		Press("Change my answers").Press("Use these answers", "standing", `Status is "Boarder"`).
		Want(ok, `left out "Bo Lind"`).Press("Make 1 account").Want(ok, "ann.reed")

	upload(c, "Name,Role\nCy Noor,Student\nDi Fox,Prefect\n")
	c.Post(loginsPath, "list", r.desk.list.Load().id).Want(ok, "Tick those")
}

func TestUploadsHaveTheClassListsLimits(t *testing.T) {
	c := newRoom(t).teacher()
	upload(c, strings.Repeat("Ada Test\n", roster.MaxPupils+1)).Want(ok, "limit of 5000 pupils").Lacks("Make ")
	upload(c, strings.Repeat("x", roster.MaxRow+1)).Want(ok, "limit of 16 KiB")
	upload(c, "PK\x03\x04\x00\x00").Want(ok, "no Excel workbook")
	upload(c, "").Want(refused, "Paste the names")
}

func TestTheLiveListAndItsButtons(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	alice := r.Player("alice")
	r.Player("bob")
	fixture.Must(r.Admin().Admin().Block("bob"))
	c.Get("/").Want(ok, "1 of 2 signed in, 1 blocked")
	c.Post("/desk/unblock", "pupil", r.idOf("bob")).Want(ok).Lacks("Blocked")
	first := c.Post("/desk/slips", "pupil", r.idOf("alice")).Want(ok, "A new slip for alice?").
		Press("Yes").Want(ok, "earlier password of alice no longer works")
	fixture.Contains(t, fmt.Sprint(alice.Check()), "has set a new password")
	second := c.Get("/").Want(ok, "1 slip for alice").Post("/desk/slips", "pupil", r.idOf("alice")).Press("Yes")
	first.Reload().Want(ok, "no longer held")
	fixture.Must(r.Store.SignIn("alice", passwords(second)[0]))

	c.Get("/").Press("Guests can play")
	r.wantAccess(classroom.Access{NoGuests: true})
	c.Get("/").Press("Guests can play")
	r.wantAccess(classroom.Access{})
}

func TestTheDeskSaysWhatToTryIfNobodyConnects(t *testing.T) {
	r := newRoom(t)
	page := r.teacher().Get("/").Lacks("firewall")
	r.Wait(adviceAfter)
	page.Reload().Want(ok, "No pupil has connected", "firewall", "hotspot")
	r.Player("alice")
	page.Reload().Lacks("firewall")
}

func TestAChallengeFromTheDeskToTheMarks(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	form := c.Get(challengesPath)
	form.Press("See the board", "words", "cell, gene").Want(refused, "Add words, or choose fewer rounds", "cell, gene")
	form.Press("See the board", "words", "cell, gene", "length", "9").Want(refused, "no word of 9 letters")
	form.Press("See the board", "rounds", "51").Want(refused, "limit of 50")
	old := form.Press("See the board", "variant", "fallout").Want(ok, "14 words of 7 letters")
	board := form.Press("See the board", "name", "Bio", "rounds", "1", "words", "cell")
	old.Press("Open the challenge").Want(refused, "an earlier board")
	board.Press("Open the challenge").Want(ok, "Bio is open")
	form.Press("See the board", "name", "a\x1b[0m").Want(refused, "control characters")

	alice := r.Engine.NewUser(r.Player("alice"))
	r.Player("bob")
	fixture.Check(t, fixture.Must(word.StartChallenge(alice.Player, "Bio")).Guess("cell"))
	for _, attack := range []string{"x", "guess x symbol"} {
		gametest.Type(t, fixture.Must(leak.Entry().Start(alice.Player, "")), attack, "quit")
	}
	c.Get("/").Want(ok, "Finished, won 1 of 1").Press("Close it").Want(ok, "Close Bio?").Press("Yes")
	c.Get("/desk/projector").Want(ok, "Challenge Bio", "alice 1/1")
	c.Get(challengesPath).Press("Reopen").Want(ok, "Bio is open again")
	const marks = "\ufeffName;Login;Bio: rounds won, of 1;Bio: guesses in those;" +
		"Best leak: accounts opened, of 8;ID;Email;First name;Surname;" +
		"The leak, plain: accounts opened;The leak, plain: guesses spent\nalice;alice;1;1;0;;;;;0;1\nbob;bob;;;;;;;;;\n"
	if got := c.Get("/desk/marks").Press("download them with semicolons").Source; got != marks {
		t.Errorf("the marks are %q", got)
	}
	backup := fixture.Write(t, "backup.db", c.Get("/desk/backup").Source)
	copied := fixture.Must(accounts.Open(backup, accounts.Options{}))
	defer copied.Close()
	fixture.Check(t, copied.CheckSignIn("bob"))
}

func TestStopAsksFirstAndSaysWhatWentWrong(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	c.Get("/desk/stopped").Want(ok, "Your class")
	question := c.Get("/").Press("Stop")
	if r.stops > 0 {
		t.Error("it stopped unasked")
	}
	r.stopErr = errors.New("the pupils' port was lost")
	question.Press("Yes, stop").Want(ok, "port was lost").Lacks("Everything is saved")
	fixture.Check(t, r.desk.Close())
	c.Get("/").Want(ok, "The teacher's password")
}
