//go:build linux && slow

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// readCodes returns what zbarimg finds in a picture of the screen.
func (b browser) readCodes() string {
	if _, err := exec.LookPath("zbarimg"); err != nil && os.Getenv("CI") == "" {
		return ""
	}
	picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	check(b.t, err)
	path := filepath.Join(b.t.TempDir(), "screen.png")
	check(b.t, os.WriteFile(path, picture, 0o600))
	codes, err := exec.Command("zbarimg", "--quiet", "--raw", path).Output()
	check(b.t, err)
	return string(codes)
}

func (b browser) savePrint(name string) {
	if *screenshots == "" {
		return
	}
	printed, err := chromedp.Call(b.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{})
	check(b.t, err)
	check(b.t, os.WriteFile(filepath.Join(*screenshots, name+".pdf"), printed.Data, 0o600))
}

func TestFromAnEmptyHomeToTheMarks(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	s, link := u.teach("9b")
	desk := newBrowser(t, link, false)
	clicks := 0
	click := func(label string) {
		clicks++
		desk.press(label)
	}
	desk.inspect("desk-setup", "choose the teacher's password")
	desk.fill("password", adminPassword, "repeat", adminPassword)
	click("Set the password")
	desk.inspect("desk-empty", "no pupils yet", s.url)
	desk.fill("names", "Class 9b\nFirst name\tSurname\nLéa\tSample\nTom\tAsh\nИван\tПример\n")
	click("See who gets")
	desk.inspect("desk-logins", "lea.sample", "skipped as a title")
	click("Make 3 accounts")
	desk.reload()
	desk.inspect("desk-slips", "Print 3 slips")
	clicks += 3 + 2 // into three fields; Print, and Print again in the browser's dialog
	desk.savePrint("slips")
	passwords := evaluate[[]string](desk, `[...document.querySelectorAll(".password")].map(e => e.innerText)`)
	desk.resize(1280, 720)
	if codes := desk.readCodes(); codes != "" {
		contains(t, codes, s.url+"/signin?name=lea.sample&class=9b\n", s.url+"/signin?name=%D0%B8")
		lacks(t, codes, passwords[0])
	}
	lea := newBrowser(t, s.url+"/signin?name=lea.sample", false)
	lea.submit("password", passwords[0])
	lea.sees("lea.sample's menu")
	if clicks > 10 {
		t.Errorf("it took %d clicks", clicks)
	}

	desk.press("Add pupils")
	evaluate[bool](desk, `{const files = new DataTransfer();
		files.items.add(new File(["Name\n", new Uint8Array([0xa3]), "ukasz Pr",
			new Uint8Array([0xf3]), "bny"], "9b.csv"));
		document.querySelector("[type=file]").files = files.files}; true`)
	desk.press("See who gets")
	desk.inspect("desk-charsets", "CSV UTF-8", "Which line reads rightly?")
	desk.press("Łukasz, Próbny")
	desk.sees("lukasz.probny")

	desk.press("Challenges")
	desk.fill("rounds", "1", "words", "cell, gene, photosynthesis")
	desk.inspect("desk-challenges")
	desk.press("See the board")
	desk.inspect("desk-board", "one of 2 of your words", "photosynthesis")
	desk.press("Open the challenge")
	projector := desk.newTab(strings.Split(link, "?")[0] + "desk/projector")
	projector.inspect("projector-address", s.url)
	projector.resize(1280, 720)
	if codes := projector.readCodes(); codes != "" && codes != s.url+"\n" {
		t.Errorf("the projector's code is %q", codes)
	}

	tom, ivan := s.client(), s.client()
	for range 3 {
		tom.Post("/signin", "name", "tom.ash", "password", "wrong1")
	}
	ivan.Post("/signin", "name", "иван.пример", "password", passwords[2])
	ivan.Get("/play/challenge").Press("Lesson 1")
	lea.reload()
	lea.press("Challenge")
	lea.press("Lesson 1")
	lea.submit("guess", "cell")
	if !strings.Contains(lea.text(), "Correct!") {
		lea.submit("guess", "gene")
	}
	projector.toFront()
	projector.sees("Léa S.", "1/1")
	desk.toFront()
	desk.inspect("desk-class", "2 of 3 signed in, 1 blocked, 1 finished", "On round 1 of 1")
	desk.tap("Unblock all")
	desk.sees("2 of 3 signed in, 1 finished")
	tom.Post("/signin", "name", "tom.ash", "password", passwords[1])
	guess(tom.Post("/play/leak"), 0, "common").Want(ok, "999,000 guesses left")
	desk.press("Close it")
	desk.press("Yes, close it")
	desk.press("New slip")
	desk.inspect("desk-new-slip", "A new slip for")
	desk.press("Keep the password")

	desk.press("Marks")
	desk.inspect("desk-marks")
	marks, err := chromedp.Run(desk.ctx, chromedp.Evaluate[string](
		`fetch("/desk/marks.csv").then(answer => answer.text())`, chromedp.EvalAwaitPromise))
	check(t, err)
	const rows = `\nTom Ash,tom.ash,,,\d,,,Tom,Ash,\d,1000\n` + // whose leak is still open
		`Léa Sample,lea.sample,1,[12],.*\nИван Пример,иван.пример,0,0,`
	if !regexp.MustCompile(rows).MatchString(marks) {
		t.Errorf("the marks are:\n%s", marks)
	}
	desk.press("Latest scores")
	desk.inspect("desk-scores", "Lesson 1")
	desk.press("Add pupils")
	desk.fill("names", "Name,Role\nLea Sample,Student\nAsh Tom,Prefect\nBo Lind,Head Teacher\n")
	desk.press("See who gets")
	desk.inspect("desk-roles", "Tick those who are pupils")
	desk.tap(`Role is "Prefect"`)
	desk.press("Use these answers")
	desk.inspect("desk-doubts", "Who is Lea Sample", "a similar name")
	desk.tap("Léa Sample, who is")
	desk.press("Be cautious")
	desk.sees("1 new", `lea.sample was "Léa Sample"`)

	u.write("Downloads/9b (1).db", read(t, firstFormat))
	desk.press("Backups")
	desk.inspect("desk-backups", "9b (1).db")
	desk.press("Restore")
	desk.inspect("desk-restore", "It holds 3 pupils")
	desk.doubleTap("Yes, restore it", 50*time.Millisecond)
	desk.sees("Zoë")
	desk.press("Stop")
	desk.press("Yes, stop")
	desk.sees("Everything is saved")
	if code := s.wait(); code != 0 {
		t.Errorf("exit %d:\n%s", code, s.text())
	}
}

func TestTheProjectorHoldsAWholeClass(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.admin("challenge", "create", "Friday", "--rounds", "1")
	execute(t, u.store, `WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 35)
		INSERT INTO accounts (name, name_key, password_hash, created_at) SELECT 'maria.ejemplo' || i, i, '', 0 FROM n;
		INSERT INTO results (account_id, game, level, outcome, guesses, assisted, round_id, played_at, duration_ms)
		SELECT id, 'breaker', 'Friday', 'won', id, 0, 1, 0, 0 FROM accounts WHERE name != 'admin'`)
	_, link := u.teach()
	b := newBrowser(t, link, false)
	b.submit("password", adminPassword)
	b.do(chromedp.Navigate(link + "desk/projector"))
	for _, screen := range [][2]int64{{1024, 768}, {1920, 1080}} {
		b.resize(screen[0], screen[1])
		b.photograph(fmt.Sprint("projector-", screen[0]))
		b.await(`[...document.querySelectorAll(".ranks bdi")].filter(e => e.getBoundingClientRect().bottom < innerHeight
			&& e.scrollWidth <= e.clientWidth
			&& parseFloat(getComputedStyle(e).fontSize) > innerHeight / 35).length == 35
			&& !document.querySelector("a, button, input")`)
	}
}
