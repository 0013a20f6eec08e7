package play_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
)

func newUser(t *testing.T, yaml string) (*fixture.School, *play.User) {
	school := fixture.New(t, yaml)
	return school, school.Engine.NewUser(school.Player("alice"))
}

// typeAll returns what the game refused, one refusal to a line.
func typeAll(t *testing.T, game play.Running, lines ...string) (refusals string) {
	t.Helper()
	for _, line := range lines {
		_, err := game.Do(play.Parse(line))
		if prose.IsRefusal(err) {
			refusals += err.Error() + "\n"
			continue
		}
		check(t, err)
	}
	return refusals
}

func TestAWordGameSaysWhatEachLineCameTo(t *testing.T) {
	_, user := newUser(t, "")
	user.Seed(1)
	game := fixture.Must(user.StartWord(play.WordOptions{Mode: "hard"}))
	refusals := typeAll(t, game, "large", "LARGE", "abc", "ab de", "-about, after +after", "-nothing", "?", "list")
	fixture.Contains(t, refusals, "already tried", "has 5 letters", "one word of 5", `"nothing" is not on the board`)
	view := game.View()
	fixture.Contains(t, view.RuleLine()+view.AllowanceLine(), "different letters", "You have 5 guesses.")
	fixture.Contains(t, view.CountLine()+view.RemainingLine()+view.CountedLine(),
		"2 letters correct.4 attempts remaining.", `shared with "large"`)
	if !game.IsCrossed("ABOUT") || game.IsCrossed("after") || len(view.Usages()) != 6 {
		t.Errorf("the board is %v, and the commands are %v", view.Board, view.Usages())
	}

	fixture.Contains(t, fixture.Must(game.Do(play.Parse(" Hint "))).Advice.Line(), "Hint: try", "still possible")
	fixture.Contains(t, typeAll(t, game, "spell", "water"), "ended already")
	view = game.View()
	fixture.Contains(t, view.Ending.SecretLine()+view.UsedLine(), `The password was "spell".2 guesses used.`)
	fixture.Contains(t, view.SaveMode.Note(), "practice")
}

func TestTheReviewExplainsABestGuessThatCannotBeThePassword(t *testing.T) {
	_, user := newUser(t, "")
	user.Seed(1)
	for range 50 {
		game := fixture.Must(user.StartWord(play.WordOptions{Variant: "fallout"}))
		words := game.View().Words()
		typeAll(t, game, words[0], words[1], words[2], "quit")
		review := game.Review()
		isStarred := false
		for _, turn := range review.Turns {
			isRuledOut := !slices.Contains(turn.Best.Candidates, turn.Best.Guess)
			if strings.Contains(play.BestGuess(turn), "*") != isRuledOut {
				t.Fatalf("%s of %v", play.BestGuess(turn), turn.Best.Candidates)
			}
			isStarred = isStarred || isRuledOut
		}
		if isStarred {
			fixture.Contains(t, strings.Join(review.Notes, ""), "* This word could not be the password")
			return
		}
		fixture.Lacks(t, strings.Join(review.Notes, ""), "*")
	}
	t.Error("no review had such a guess")
}

func TestANumberGameIsScoredAndRemembered(t *testing.T) {
	_, user := newUser(t, fixture.SureWin)
	fixture.Contains(t, fixture.Must(user.SetLevel("expert")),
		"Difficulty set to expert: 1000000 to 1000000000, 2 trials.")
	game := fixture.Must(user.StartNumber(""))
	refusals := typeAll(t, game, "seven", "5", "1000000", "1000000", "1000000000")
	fixture.Contains(t, refusals, "Type a whole number from 1000000", "already tried 1000000")
	view := game.View()
	fixture.Contains(t, view.RangeLine()+view.StakeLine(), "You have 2 trials.", "each miss costs 25")
	first, second := view.Misses[0], view.Misses[1]
	const want = "Too low.1 trial left, score 75.Too high."
	fixture.Contains(t, first.Direction()+first.LeftLine()+second.Direction(), want)
	fixture.Contains(t, view.Ending.SecretLine()+view.ScoreLine(), "The number was", "Score: 50")

	game = fixture.Must(user.StartNumber("middle"))
	typeAll(t, game, "7")
	if !view.Ending.Lost || !game.View().Ending.PersonalBest || len(fixture.Must(user.Scores())) != 2 {
		t.Errorf("%+v, then %+v", view.Ending, game.View().Ending)
	}
	stats := fixture.Must(user.Stats())[0]
	fixture.Contains(t, fmt.Sprint(play.Facts(stats), play.Histogram(stats)),
		"{Games played 2} {Win rate 50% (1 win)} {Best score 100} {Streak 1 now, 1 at best}", "[{1 1 1}]")
}

func labels(user *play.User) (menu string) {
	for _, entry := range play.Flatten(fixture.Must(user.Menu())) {
		menu += entry.Label + "; "
	}
	return menu
}

func TestTheMenuOffersWhatThePersonMayDo(t *testing.T) {
	school, user := newUser(t, "")
	guest := school.Engine.NewUser(school.Admin())
	fixture.Contains(t, labels(guest), "Play; Difficulty; Password Breaker; More puzzles; The leak; Leak levels; Check")
	fixture.Lacks(t, labels(user), "Challenge")
	fixture.Contains(t, fmt.Sprint(user.Modes(), user.Levels(), user.Variants()),
		"{easy unlimited guesses} {hard 5 guesses}", "{middle 1 to 50, 3 trials}", "letters in the right place")
	fixture.Contains(t, fmt.Sprint(fixture.Must(user.Menu())), "with one try")
	daily := fixture.Must(user.StartDaily(play.BoardOptions{}))
	fixture.Contains(t, fmt.Sprint(fixture.Must(user.Menu())), "Go on")
	typeAll(t, daily, "quit")
	fixture.Contains(t, fmt.Sprint(fixture.Must(user.Menu())), "Now it is practice")
	fixture.Contains(t, fixture.Must(user.StartDaily(play.BoardOptions{})).View().Earlier.Line(),
		"gave up after 0 guesses")
}

func TestAChallengeGivesNoHintAndRanksThePlayer(t *testing.T) {
	school, user := newUser(t, "breaker: {word_lists: {classic: [oak, elm]}}")
	draft := fixture.Must(classroom.NewDraft(fixture.Must(user.Pool(play.WordOptions{})), 2))
	check(t, classroom.Open(school.Store, school.Admin()).CreateChallenge("friday", draft.Rounds))
	if _, err := school.Engine.NewUser(nil).StartChallenge("friday"); !errors.Is(err, accounts.ErrDenied) {
		t.Errorf("a guest got %v", err)
	}
	game := fixture.Must(user.Resume(fixture.Must(user.StartChallenge("friday")).TryID())).(*play.Word)
	fixture.Contains(t, typeAll(t, game, "hint", "oak", "elm"), "no hints in a challenge")
	fixture.Contains(t, game.View().RoundLine()+labels(user), "Challenge friday, round 1 of 2.", "Challenge;")
	fixture.Contains(t, fixture.Must(user.OpenChallenges())[0].About, "you have played 1 of 2 rounds")

	board := fixture.Must(user.Leaderboard(school.Player("bob"), "friday"))
	standings := fixture.Must(board.Standings(true))
	shown := []string{play.LeaderboardTitle(board)}
	for _, s := range standings {
		shown = append(shown, play.Place(s), s.Player, play.Wins(s))
	}
	fixture.Contains(t, strings.Join(shown, " "), "Challenge friday 1 alice 1/2 - bob 0/2")
}

func TestTheRulesOfSigningIn(t *testing.T) {
	check(t, errors.Join(play.CheckNotAdmin("alice"), play.CheckRepeat("a", "a")))
	fixture.Contains(t, fmt.Sprint(play.CheckNotAdmin("ADMIN")), "cannot sign in here")
	fixture.Contains(t, fmt.Sprint(play.CheckRepeat("a", "b")), "do not match")
	fixture.Contains(t, prose.HintOf(play.AddBlockedHint(accounts.ErrBlocked)), "Ask your teacher")
}

func TestChildrenGetNoUnfitWord(t *testing.T) {
	school, user := newUser(t, "breaker: {board_size: 500, modes: {hard: {guesses: 0}}}")
	opts := play.WordOptions{Mode: "easy", BoardOptions: play.BoardOptions{Words: "eff", Length: 5}}
	checkBoard := func(game *play.Word, err error) {
		if words := fixture.Must(game, err).View().Words(); slices.ContainsFunc(words, wordlist.IsUnfitForChildren) {
			t.Errorf("a board has an unfit word: %v", words)
		}
	}
	for seed := range int64(5) { // a board of 500 holds half of the list's words of five letters
		checkBoard(user.StartDaily(opts.BoardOptions))
		school.Wait(24 * time.Hour)
		user.Seed(seed)
		checkBoard(user.StartWord(opts))
	}
	for range 200 {
		phrase := fixture.Must(user.Suggestions())[0]
		fixture.Contains(t, phrase.Lasts+user.Check(phrase.Password).Rating, "would need", "strong")
		if slices.ContainsFunc(strings.Split(phrase.Password, "-"), wordlist.IsUnfitForChildren) {
			t.Errorf("%s was made", phrase.Password)
		}
	}
}
