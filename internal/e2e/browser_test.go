//go:build linux && slow

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// solve wins a Hard game as a player could, with `breaker solve` beside it.
func (b browser) solve(u *user) {
	b.t.Helper()
	const clues = `[...document.querySelectorAll(".clues li")].map(e => e.innerText.replace(/\s+/, "="))`
	for !strings.Contains(b.text(), "Correct!") {
		plan := u.must("", append([]string{"solve", "--json"}, evaluate[[]string](b, clues)...)...)
		b.tap(decode[struct{ Best string }](b.t, plan).Best)
		b.await(`document.querySelector(".picked")`)
		b.press("Guess")
	}
}

func (b browser) signIn(name string) {
	b.t.Helper()
	b.press("Sign in")
	b.submit("name", name, "password", password)
	b.sees(name + "'s menu")
}

func TestAPupilsGamesInTheBrowser(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	u.write(".config/breaker/config.yaml",
		"breaker: {words: classic}\nnumber: {levels: {middle: {min: 7, max: 7}, expert: {max: 1000000000}}}")
	u.admin("challenge", "create", "Friday", "--rounds", "2")
	b := newBrowser(t, u.serve().url, false)
	b.signIn("alice")
	b.inspect("menu", "Play (guess the number)", "Password Breaker (guess the word)")

	b.press("Play (guess the number)")
	b.submit("guess", "7")
	b.inspect("number-end", "Correct!", "The number was 7", "Score: 100", "Play again?")
	b.choose("Difficulty")
	b.press("Expert")
	b.inspect("difficulty", "Difficulty set to expert")
	b.choose("Play (guess the number)")
	b.submit("guess", "1")
	b.inspect("number", "Too low")

	b.choose("Password Breaker")
	b.press("Hard")
	b.inspect("question", "in the middle of another game")
	b.press("Give it up")
	b.inspect("word-start", "You have 5 guesses")
	b.submit("guess", "stare")
	for _, word := range []string{"could", "found", "which"} {
		b.tap(word)
		b.press(word)
	}
	b.submit("guess", "month")
	b.tap("world")
	b.inspect("word", "correct.", "3 attempts remaining")
	b.tap("Hint")
	b.press("Yes, give me a hint")
	b.tap("Quit")
	b.inspect("word-quit", "counts as assisted", "Yes, give up")
	b.press("Yes, give up")
	b.inspect("word-end", "The password was", "2 guesses used", "Play again?")

	b.choose("Daily puzzle")
	b.solve(u)
	b.inspect("daily-end", "A line to share")
	b.choose("Challenge")
	b.press("Friday")
	b.solve(u)
	b.press("Next round?")
	u.admin("challenge", "close", "Friday")
	b.inspect("closed", "You won 1 of its 2 rounds")
	b.press("Leaderboard")
	b.inspect("leaderboard", "Challenge Friday", "alice (you)\t1/2")
	b.choose("Show scores")
	b.inspect("scores", "100")
	b.choose("Statistics")
	b.inspect("statistics", "Wins by guesses", "Streak 1, best 1")
}

func TestAPupilsAccountAndPasswordsInTheBrowser(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newClass(t).serve().url, false)
	b.inspect("start", "Sign in", "Play as guest")
	b.press("Play as guest")
	b.inspect("guest", "nothing is saved")
	b.press("More puzzles")
	b.inspect("puzzles")
	b.press("Create account")
	b.fill("password", password)
	b.tap("Show the password")
	b.await(`document.querySelector("[name=password]").type == "text"`)
	b.inspect("signup")
	b.submit("name", "zoë", "repeat", password)

	b.press("Change password")
	b.inspect("password")
	b.submit("current", password, "password", "xyz789", "repeat", "xyz789")
	b.sees("Password changed")
	b.press("Logout")
	b.press("Sign in")
	b.submit("name", "zoë", "password", password)
	b.inspect("signin", "2 tries left")
	b.submit("password", "xyz789")
	b.press("Check a password")
	b.submit("password", "Fortnite2025!")
	b.inspect("check", "a game", "a year", "The tries multiply")
	b.await(`document.activeElement.value == "Fortnite2025!"`)
	b.press("Make a password")
	b.inspect("make", "Six words")
	phrase := evaluate[string](b, `document.querySelector(".made").innerText`)
	b.press("Check it")
	b.inspect("check-strong", "Verdict: strong")
	b.reload()
	b.sees(phrase)
	b.choose("Make a password")
	b.sees("Six words")
	lacks(t, b.text(), phrase)
}

// attack waits for the cost of a choice, as a person would, and then runs it.
func (b browser) attack(source, change, ending, word string) {
	b.t.Helper()
	for name, value := range map[string]string{"try": source, "change": change, "ending": ending} {
		const choose = `{const e = document.querySelector("[name=%s]"); e.value = %q;
			e.dispatchEvent(new Event("input", {bubbles: true}))}; true`
		evaluate[bool](b, fmt.Sprintf(choose, name, value))
	}
	if b.noScript {
		evaluate[bool](b, `document.querySelector("#lists").open = true`)
		b.press("Show the cost")
	}
	b.await(fmt.Sprintf(`%t || unanswered == 0`, b.noScript))
	evaluate[string](b, fmt.Sprintf(`document.querySelector("#word").value = %q`, word))
	b.doubleTap("Run this attack", 150*time.Millisecond)
	line := strings.Join(strings.Fields(source+" "+word+" "+change+" "+ending), " ")
	b.await(fmt.Sprintf(`document.querySelector("#tools").innerText.includes(%q)`, line))
}

func TestTheLeakInTheBrowser(t *testing.T) {
	t.Parallel()
	withAndWithoutScript(t, func(t *testing.T, noScript bool) {
		b := newBrowser(t, newSlowNetwork(t, newClass(t).serve(), latency).url, noScript)
		b.press("Play as guest")
		b.press("The leak")
		b.press("Salted")
		b.inspect("leak-start", "made up", "lower case", ", salt ")
		b.resize(360, 640)
		const fits = `{const top = (e) => e.getBoundingClientRect().top, dock = document.querySelector("#dock");
			const clue = document.querySelector("[id^=user-] p:nth-child(3)");
			dock.offsetHeight <= innerHeight / 3 && top(clue) + clue.offsetHeight <= top(dock)}`
		if !evaluate[bool](b, fits) {
			t.Error("the panel takes over a third of the screen, or hides the first clue")
		}
		b.attack("guess", "", "", "Rex")
		b.inspect("leak-own", "999,990 guesses left", "1 word of your own × 10 salts = 10 guesses")
		evaluate[bool](b, `document.querySelector("[name=who]:not([value=''])").click(); true`)
		b.attack("short", "upper", "", "")
		b.reload()
		b.inspect("leak", "You have 904,014 guesses left", "47,988 short strings × 2 spellings")
		b.tap("Quit")
		b.press("Yes, give up")
		b.inspect("leak-end", "You spent 95,986 guesses")
		b.press("Make a password")
		if noScript {
			b.press("Make two passwords")
		}
		b.sees("Six words")
	})
}
