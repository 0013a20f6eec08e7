//go:build linux && slow

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// pressTwice presses a button twice, and waits for the page that then has all the parts, and no complaint.
func (b browser) pressTwice(label string, parts ...string) {
	b.t.Helper()
	b.doubleTap(label, 20*time.Millisecond)
	b.sees(parts...)
	if problem := evaluate[string](b, `document.querySelector("#note .problem")?.innerText ?? ""`); problem != "" {
		b.t.Errorf("a second press of %s gave: %s", label, problem)
	}
}

func (b browser) addPupils(names string) {
	b.t.Helper()
	b.press("Add pupils")
	b.fill("names", names)
	b.press("See who gets")
}

func TestEachMistakeOfATermIsMendedAtTheDesk(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	_, link := u.teach()
	b := newBrowser(t, newSlowNetwork(t, &site{url: strings.TrimSuffix(link, "/")}, latency).url, false)
	b.submit("password", adminPassword)
	wantLogins := func(want string) {
		t.Helper()
		var logins []string
		for _, player := range decode[[]struct{ Name string }](t, u.admin("players", "--json")) {
			logins = append(logins, player.Name)
		}
		if got := strings.Join(logins, " "); got != want {
			t.Errorf("the logins are %s, want %s", got, want)
		}
	}

	b.addPupils("Ann Raed\nBo Lind\nCy Noor")
	b.pressTwice("Make 3 accounts", "Print 3 slips")
	b.addPupils("Zed Wrong\nYan Other")
	b.press("Make 2 accounts")
	b.press("Pupils")
	b.inspect("desk-roll", "The last import made 2 accounts")
	b.press("Undo the last import")
	b.pressTwice("Yes, undo it", "The import is undone")
	wantLogins("ann.raed bo.lind cy.noor")

	evaluate[bool](b, `document.querySelector("[aria-label='Correct ann.raed']").click(), true`)
	b.inspect("desk-correct", "Correct Ann Raed")
	b.fill("surname", "Reed", "login", "ann.reed")
	b.pressTwice("Save", "Ann Reed signs in as ann.reed")

	b.addPupils("Bo Lind")
	b.inspect("desk-namesake", "Has one already")
	b.pressTwice("Make a new account", "bo.lind2", "Print 1 slip")
	for _, step := range [][3]string{
		{"New slips", "Yes, make", "Print 2 slips"},
		{"Block", "Yes, block", "Blocked 2"},
		{"Delete", "Yes, delete", "Deleted 2"},
	} {
		b.press("Pupils")
		b.tap("Cy Noor")
		b.tap("Bo Lind")
		b.press(step[0])
		b.pressTwice(step[1], step[2])
	}
	wantLogins("ann.reed bo.lind2")

	b.press("Challenges")
	b.fill("name", "Wek 3", "words", "der Vogel - bird\ndie Katze - cat\ndas Pferd - horse", "rounds", "2")
	b.press("See the board")
	b.inspect("desk-vocabulary", "katze")
	b.pressTwice("Use the other side", "Your words")
	b.await(`!document.body.innerText.includes("katze")`) // the page before has that heading too
	b.press("Open the challenge")
	b.press("Challenges")
	b.press("Rename")
	b.fill("name", "Week 3: animals")
	b.pressTwice("Rename it", "now called Week 3: animals")
	b.inspect("desk-renamed")
	b.press("Delete")
	b.pressTwice("Yes, delete it", "Week 3: animals is deleted")

	b.press("All classes")
	b.inspect("desk-classes")
	b.press("Change the teacher's password")
	b.inspect("desk-password")
	b.fill("current", adminPassword, "password", "a second secret", "repeat", "a second secret")
	b.pressTwice("Change it", "The password is changed")
	u.must("a second secret", "admin", "players", "--password-stdin")
}

func TestTheDeskOutlastsAForgottenPasswordARestartAndASwitch(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	s, link := u.teach()
	network := newSlowNetwork(t, &site{url: strings.TrimSuffix(link, "/")}, latency)
	b := newBrowser(t, network.url, false)
	// The answers are held back, so that both taps reach the same desk.
	tapTwiceBeforeSwitch := func(label string) {
		button := b.find(label)
		network.stall.Lock()
		defer network.stall.Unlock()
		for range 2 {
			posts := network.posts.Load()
			b.touch(button)
			network.awaitPosts(t, posts+1)
		}
	}
	b.pressTwice("I forgot the password", "shows a code")
	b.inspect("desk-reset")
	s.await("password is: ")
	s.await("\n")
	_, code, _ := strings.Cut(s.text(), "password is: ")
	const secret = "a second secret"
	b.fill("code", code[:9], "password", secret, "repeat", secret)
	b.pressTwice("Set the password", "Your class", "alice")
	projector := b.newTab(link + "desk/projector")
	projector.sees(s.url)

	check(t, s.command.Process.Kill())
	s.wait()
	s, again := u.teach()
	if again != link {
		t.Fatalf("the desk has moved from %s to %s", link, again)
	}
	projector.sees(s.url)
	b.toFront()
	b.sees("The teacher's password")
	b.submit("password", secret)

	b.press("All classes")
	b.fill("name", "7a")
	b.press("Start it")
	tapTwiceBeforeSwitch("Yes, start it")
	b.sees("Class 7a", "The teacher's password")
	b.submit("password", secret)
	b.sees("no pupils yet", s.url)
	s.client().Post("/signin", "name", "alice", "password", password).Lacks("alice's menu")

	b.press("All classes")
	b.press("The usual class")
	tapTwiceBeforeSwitch("Yes, switch")
	b.sees("The usual class", "The teacher's password")
	s.signedIn("alice")
}

// isInView reports whether all of an element is on the screen, with nothing over it.
const isInView = `(e => {
	const box = e.getBoundingClientRect();
	return [box.top + 3, box.bottom - 3].every(y => e.contains(document.elementFromPoint(box.x + box.width / 2, y)));
})(%s)`

func TestOnASmallPhoneQuestionsAndCluesAreInView(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, ordinaryClass(t, "alice").serve().url+"/signin?name=alice", false)
	b.resize(360, 640)
	b.submit("password", password+" ")
	b.press("Password Breaker")
	b.press("Easy")
	for i := range 14 {
		b.submit("guess", fmt.Sprintf("zzzz%c", 'a'+i))
	}
	for _, clue := range []string{"first", "last"} {
		b.await(fmt.Sprintf(isInView, `document.querySelector(".clues li:`+clue+`-child")`))
	}
	for _, question := range []string{"Hint", "Quit"} {
		b.tap(question)
		b.await(fmt.Sprintf(isInView, `document.querySelector("#`+strings.ToLower(question)+`[open] form")`))
		b.tap(question)
	}

	b.tap("about")
	evaluate[bool](b, `window.online = fetch, fetch = () => Promise.reject(new TypeError("offline")), true`)
	b.tap("about")
	b.sees("Not saved yet: about")
	evaluate[bool](b, `fetch = online, true`)
	b.tap("after")
	b.tap("after")
	const bothCrossed = `findAll(".crossed").map(tile => tile.innerText).join() == "about,after"`
	b.await(`unanswered == 0 && ` + bothCrossed)
	b.await(`unanswered == 0 && lostMarks.size == 0`)
	b.reload()
	b.await(bothCrossed)
}
