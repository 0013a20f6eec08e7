//go:build linux && slow

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// lackNewFeatures takes away what, by MDN's compatibility data, iOS 15.0 or Chrome 100 lacks.
const lackNewFeatures = `
	FormData = class extends FormData { constructor(form) { super(form); } };
	delete SubmitEvent.prototype.submitter;
	for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed"]) delete Array.prototype[name];
	for (const name of ["BroadcastChannel", "structuredClone", "PerformanceNavigationTiming"]) delete window[name];
	delete AbortSignal.timeout, delete Object.hasOwn, delete HTMLFormElement.prototype.requestSubmit;
	addEventListener("error", ({ message }) => document.body.replaceChildren(message));
	addEventListener("DOMContentLoaded", () => {
		const [sheet] = document.styleSheets;
		for (let i = sheet.cssRules.length - 1; i >= 0; i--) {
			if (sheet.cssRules[i].selectorText?.includes(":has(")) sheet.deleteRule(i);
		}
	})`

func newOldPhone(t *testing.T, url string) browser {
	b := newBrowser(t, url, false)
	script := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: lackNewFeatures}
	_, err := chromedp.Call(b.ctx, cdppage.AddScriptToEvaluateOnNewDocument, script)
	check(t, err)
	b.do(chromedp.Reload())
	b.resize(360, 640)
	return b
}

// pickAttack changes one of the leak's choices, and waits for its price.
func (b browser) pickAttack(name, value string) {
	b.changes(func() {
		const pick = `(e => (e.value = %q, e.dispatchEvent(new Event("input", {bubbles: true}))))(find("[name=%s]"))`
		evaluate[bool](b, fmt.Sprintf(pick, value, name))
	})
}

func TestAnOldPhoneRunsACostlyAttackAndCrossesWordsOut(t *testing.T) {
	t.Parallel()
	b := newOldPhone(t, ordinaryClass(t, "alice").serve().url+"/signin?name=alice")
	b.submit("password", password)
	b.press("The leak")
	b.press("Plain")
	b.pickAttack("try", "words")
	b.pickAttack("ending", "digits")
	b.press("Run this attack")
	b.sees("890,000 guesses left")
	b.tap("Quit")
	b.await(fmt.Sprintf(isInView, `find("#quit[open] button")`))
	b.press("Yes, give up")

	b.choose("Password Breaker")
	b.press("Easy")
	b.tap("about")
	b.press("about")
	b.reload()
	b.await(`find(".crossed")?.innerText == "about"`)
	b.choose("Make a password")
	b.sees("Six words")
	made := evaluate[string](b, `find(".made").innerText`)
	b.do(chromedp.Reload())
	b.sees(made)
}

func TestASecondTapOnRunSpendsNoPriceThatTheFirstBroughtUp(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, ordinaryClass(t, "alice").serve().url+"/signin?name=alice", false)
	b.submit("password", password)
	b.press("The leak")
	b.press("Plain")
	evaluate[string](b, `find("[name=try]").value = "words"`) // whose price has not come yet
	b.doubleTap("Run this attack", 200*time.Millisecond)
	b.sees("Here is the price")
	b.await(`unanswered == 0 && performance.now() - runAnsweredAt > doubleTapTime`)
	b.sees("1,000,000 guesses left")
	b.press("Run this attack")
	b.sees("998,900 guesses left")
}

func TestARefusalIsInViewAboveAPhonesKeyboard(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, ordinaryClass(t, "alice").serve().url+"/signup", false)
	refused := func(name string, fields ...string) {
		t.Helper()
		b.resize(360, 340)
		b.fill(fields...)
		evaluate[bool](b, `document.activeElement.scrollIntoView(), true`)
		b.changes(func() { b.do(chromedp.KeyEvent(kb.Enter)) })
		b.await(fmt.Sprintf(isInView, `find("#note .problem")`))
		b.photograph("refusal-" + name)
		b.resize(360, 640)
	}
	refused("signup", "name", "bob", "password", password, "repeat", "other1")
	b.submit("password", password, "repeat", password)
	b.choose("Change password")
	refused("password", "current", "wrong1", "password", "other1", "repeat", "other1")
	b.choose("Play")
	refused("number", "guess", "many")
	b.choose("Daily puzzle")
	b.submit("guess", "zzzzz")
	refused("word", "guess", "zzzzz")
	b.choose("The leak")
	b.press("Plain")
	b.press("Give it up")
	refused("leak", "word", "two words")
}

func TestAPasswordFieldWarnsOfCapsLock(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, ordinaryClass(t, "alice").serve().url+"/signin?name=alice", false)
	// The browser's own input has no Caps Lock to send.
	evaluate[bool](b, `find("[name=password]").dispatchEvent(
		new KeyboardEvent("keydown", {key: "A", modifierCapsLock: true, bubbles: true}))`)
	b.sees("Caps Lock is on")
	key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "a"}
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key)
	check(t, err)
	b.await(`!document.body.innerText.includes("Caps Lock")`)
}

func TestARequestThatHangsSaysSoAndCanBeSentAgain(t *testing.T) {
	t.Parallel()
	network := newSlowNetwork(t, ordinaryClass(t, "alice").serve(), 0)
	b := newBrowser(t, network.url+"/signin?name=alice", false)
	b.submit("password", password)
	b.press("Daily puzzle")
	b.fill("guess", "zzzzz")
	network.stall.Lock()
	b.tap("Guess")
	b.sees("No answer has come yet")
	b.tap("Guess")
	network.awaitPosts(t, 4)
	network.stall.Unlock()
	b.sees("4 attempts remaining")
	b.await(`unanswered == 0 && !find("#note .problem")`)
}

func TestATabThatRefreshesNoticesWhoIsSignedIn(t *testing.T) {
	t.Parallel()
	url := ordinaryClass(t, "alice", "bob").serve().url
	first := newBrowser(t, url+"/signin?name=alice", false)
	first.submit("password", password)
	first.press("Leaderboard")
	second := first.newTab(url + "/signin?name=bob")
	second.submit("password", password)
	first.toFront()
	first.sees("Someone else is signed in")
}
