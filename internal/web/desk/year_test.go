package desk

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/internal/testutil/webtest"
	"github.com/breaker/breaker/pkg/accounts"
)

func TestOnlyTheCodeInTheWindowResetsThePassword(t *testing.T) {
	r := newRoom(t)
	setupCode := r.desk.Code()
	earlier := r.teacher()
	r.Player("alice")
	reset := func(code string) webtest.Page {
		return r.atDesk().Post(resetPath, "code", code, "password", "a new secret", "repeat", "a new secret")
	}
	reset(setupCode).Lacks("Your class")
	r.atDesk().Get("/").Press("I forgot").Want(ok, "shows a code").Lacks(r.code)
	reset(setupCode).Want(forbidden, "4 tries left")
	for range 3 {
		_, _ = r.Store.SignIn(accounts.AdminName, "a wrong secret") // which locks the admin out
	}
	reset(r.code).Want(ok, "Your class", "alice")
	earlier.Get("/").Want(ok, "Sign in")
	reset(r.code).Lacks("Your class")

	for range codeTries {
		r.atDesk().Post("/desk/forgot")
		reset("0000 0000")
	}
	r.atDesk().Post("/desk/forgot")
	reset(r.code).Want(forbidden, "too many wrong codes")
}

func TestChangingThePasswordNeedsThePresentOne(t *testing.T) {
	r := newRoom(t)
	form := r.teacher().Get(passwordPath)
	change := func(current string) webtest.Page {
		return form.Press("Change it", "current", current, "password", "a new secret", "repeat", "a new secret")
	}
	change("a wrong secret").Want(forbidden, "Wrong password")
	change(fixture.AdminPassword).Want(ok, "is changed", "Your class")
	fixture.Must(r.Store.SignIn(accounts.AdminName, "a new secret"))
}

func TestSigningInLeadsBackToTheTabsPageAndNowhereElse(t *testing.T) {
	r := newRoom(t)
	r.Admin()
	r.atDesk().Get(challengesPath).Press("Sign in", "password", "a wrong secret").
		Press("Sign in", "password", fixture.AdminPassword).Want(ok, "A new challenge")
	for _, next := range []string{"//elsewhere.example/desk/", "https://elsewhere.example", "/desk/../..//x.example"} {
		r.atDesk().Post("/desk/signin", "password", fixture.AdminPassword, "next", next).Want(ok, "Your class")
	}
}

func TestTheDeskSwitchesOnlyToItsOwnClasses(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	form := c.Get(classesPath).Want(ok, "only class")
	form.Press("Start it", "name", "../up").Want(refused, "cannot be a class's name")
	c.Post("/desk/switch", "store", r.Store.Path()+"x", "sure", "yes").Want(refused, "no longer there")
	question := form.Press("Start it", "name", "7a").Want(ok, "Start Class 7a?")
	if r.next != "" || r.stops > 0 || len(r.desk.Folder.Classes()) > 0 {
		t.Fatal("something was done before the answer")
	}
	question.Press("Yes").Want(ok, "Class 7a opens")
	other := fixture.Must(r.desk.OpenStore(r.next))
	defer other.Close()
	fixture.Must(other.SignIn(accounts.AdminName, fixture.AdminPassword))
	c.Get(classesPath).Want(ok, "Class 7a").Press("Start it", "name", "7A").Want(refused, "7a already")
}

func TestAFormThatReachesTheNextClassesDeskDoesNothing(t *testing.T) {
	r := newRoom(t)
	var present http.Handler = r.desk
	laptop := http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) { present.ServeHTTP(w, request) })
	other := fixture.New(t, "")
	other.Admin()
	r.Admin()
	r.desk.OtherStores = []string{other.Store.Path()}
	signIn := webtest.InProcess(t, laptop).Get("/")
	desk := signIn.Press("Sign in", "password", fixture.AdminPassword)
	question := desk.Press("All classes").PressButton("Class store")
	question.Press("Yes, switch").Want(ok, "opens in a moment")

	opts := r.desk.Options
	opts.Store = other.Store
	present = fixture.Must(New(opts))
	page := question.Press("Yes, switch").Want(ok, "has switched to", "The teacher's password").Lacks("another class")
	signIn.Press("Sign in", "password", fixture.AdminPassword).Want(ok, "Nothing else was done").Lacks("Your class")
	signIn.Press("I forgot").Want(ok, "Nothing else was done")

	page.Press("Sign in", "password", fixture.AdminPassword).Want(ok, "Your class")
	desk.Press("Stop").Want(http.StatusConflict, "for another class", "Nothing was done")
	if r.stops != 1 || r.code != "" {
		t.Errorf("the lesson was stopped %d times, and the window shows the code %q", r.stops, r.code)
	}
}

func TestTheProjectorHasShortNamesAndNoBlockedPlayer(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	c.Get(challengesPath).Press("See the board", "name", "Week 3: plants", "rounds", "1", "words", "cell").Press("Open")
	for _, login := range []string{"ann", "rude"} {
		pupil := r.Engine.NewUser(r.Player(login)).Player
		fixture.Check(t, fixture.Must(word.StartChallenge(pupil, "Week 3: plants")).Guess("cell"))
	}
	c.Get(rollPath).Press("Correct").Press("Save", "first", "Ann", "surname", "Reed").Want(ok, "Ann Reed signs in")
	screen := c.Get("/desk/projector").Want(ok, "Ann R. 1/1", "rude").Lacks("Reed")
	c.Get(rollPath).Press("Block", "pupil", r.idOf("rude")).Press("Yes")
	for range 3 {
		_, _ = r.Store.SignIn("ann", "wrong1")
	}
	c.Get("/").Want(ok, "Blocked by wrong passwords", "Blocked by you").Press("Close it").Press("Yes")
	c.Get(challengesPath).Press("Rename").Press("Rename it", "name", "Week 3: cells")
	c.Post("/logout")
	screen.Reload().Want(ok, "Week 3: cells", "Ann R.").Lacks("rude", "password")
}

func TestUnblockAllForgivesWrongPasswordsAndKeepsTheTeachersBlocks(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	for login, wrong := range map[string]int{"ann": 3, "bo": 2, "cy": 3} {
		r.Player(login)
		for range wrong {
			_, _ = r.Store.SignIn(login, "wrong1")
		}
	}
	c.Get(rollPath).Press("Block", "pupil", r.idOf("cy")).Press("Yes")
	c.Get("/").Want(ok, "2 blocked").Press("Unblock all").Want(ok, "1 blocked", "cy Blocked by you")
	for _, login := range []string{"ann", "bo"} {
		if left, err := r.Store.TriesLeft(login); left != 3 || err != nil {
			t.Errorf("%s has %d tries: %v", login, left, err)
		}
	}
}

func TestARenamedChallengeKeepsItsMarks(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	for _, name := range []string{"Other", "Wek 3"} {
		c.Get(challengesPath).Press("See the board", "name", name, "rounds", "1", "words", "cell").Press("Open")
	}
	c.Get("/").Want(ok, "Wek 3 is open", "Other is open")
	alice := r.Player("alice")
	game := fixture.Must(word.StartChallenge(r.Engine.NewUser(alice).Player, "Wek 3"))
	form := c.Get(challengesPath).Press("Rename")
	form.Press("Rename it", "name", "OTHER").Want(refused, `"Other" already`)
	const title = `=Week 3: <b>"plants" & 100%`
	form.Press("Rename it", "name", title).Want(ok, "now called "+title)
	fixture.Check(t, game.Guess("cell"))
	marks := c.Get("/desk/marks.csv").Source
	fixture.Contains(t, marks, `"'=Week 3: <b>""plants"" & 100%: rounds won`, "alice,alice,,,1,1")
	if level := fixture.Must(alice.Player().Results(accounts.WordGame, 1))[0].Level; level != title {
		t.Errorf("the result has the level %q", level)
	}
	c.Get(challengesPath).Press("Delete").Want(ok, "Delete "+title+"?").Press("Yes").Want(ok, "is deleted")
	if _, err := alice.ChallengeLeaderboard(title); !errors.Is(err, accounts.ErrNoChallenge) {
		t.Errorf("after the deletion: %v", err)
	}
}

func TestAVocabularysOtherSideIsOneClickAway(t *testing.T) {
	c := newRoom(t).teacher()
	form := c.Get(challengesPath)
	text := fixture.Read(t, "testdata/vocabulary/term-tab-meaning.txt")
	terms := form.Press("See the board", "words", text).Want(ok, "katze", "ziege", "one of 5 of your words")
	terms.Press("Use the other side").Want(ok, "Your words bird cat goat horse sheep").Lacks("katze")
	terms.Press("Open the challenge").Want(refused, "an earlier board")

	form.Press("See the board", "rounds", "2", "words", "it can fly - Vogel\nit gives wool - Schaf").
		Want(ok, "no usable word").Lacks("Open the challenge").
		Press("Use the other side").Press("Open the challenge").Want(ok, "is open")
}

func TestAQuestionAboutPupilsWhoAreGoneDoesNothing(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	r.Player("alice")
	roll := c.Get(rollPath)
	roll.Press("Delete").Want(refused, "Tick at least one")
	first := roll.Press("Delete", "pupil", r.idOf("alice"))
	second := c.Get(rollPath).Press("Delete", "pupil", r.idOf("alice"))
	first.Press("Yes").Want(ok, "Deleted alice")
	if _, err := r.Store.SignIn("alice", fixture.Password); !errors.Is(err, accounts.ErrUnknown) {
		t.Errorf("signing in gave %v", err)
	}
	namesake := r.Player("alice")
	second.Press("Yes").Want(refused, "Nothing was done")
	fixture.Check(t, namesake.Check())
}

func TestUndoingAnImportSaysWhatGoes(t *testing.T) {
	r := newRoom(t)
	c := r.teacher()
	c.Post("/desk/undo").Want(refused, "no import to undo")
	upload(c, "Name\nAda Test\n").Press("Make 1")
	slips := upload(c, "Name,ID\nCy Test,3\nAda Test,1\nBo Test,2\n").Press("Make 2")
	cy := r.Engine.NewUser(fixture.Must(r.Store.SignIn("cy.test", passwords(slips)[0])))
	gametest.Type(t, fixture.Must(leak.Entry().Start(cy.Player, "")), "common") // and leaves it open

	c.Get(rollPath).Want(ok, "made 2 accounts, and changed 1").Press("Undo").
		Want(ok, "for good: bo.test and cy.test.", "1 of them has played", "that they had: ada.test.").
		Press("Yes").Want(ok, "is undone", "ada.test").Lacks("bo.test", "The last import")
	slips.Reload().Want(ok, "no longer held")
}

func TestThePreviewShowsWhatWasChosen(t *testing.T) {
	c := newRoom(t).teacher()
	list := upload(c, "A;B\nM\xfcller;Jan\n").Press("Müller").Press("Use these columns", "first", "2")
	fixture.Contains(t, list.Source, `value="windows-1252" aria-current="true"`,
		`<select name="first"><option value="">none</option><option value="1">1: A</option><option value="2" selected>`)
	fixture.Lacks(t, list.Source, `value="windows-1250" aria-current`, `value="1" selected`)
}

func TestALateJoinerWithAClassmatesNameTakesThreeClicks(t *testing.T) {
	c := newRoom(t).teacher()
	upload(c, "Léa Sample\nBo Lind\n").Press("Make 2")
	for i, name := range []string{"léa sample", "Léa Sample", "Lea Sample"} {
		c.Get("/").Press("Add pupils").Press("See who gets", "names", name).Press("Make a new account").
			Want(ok, "Print 1 slip", fmt.Sprint("lea.sample", i+2))
	}
	upload(c, "BO LIND").Press("Confirm")
	c.Get(rollPath).Want(ok, "Bo Lind bo.lind", "Léa Sample lea.sample ")
}
