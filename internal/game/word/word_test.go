package word_test

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/gametest"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/accounts"
)

// seeded starts a practice game. In Hard, its password is "spell".
func seeded(t *testing.T, opts word.Options) *word.Game {
	r := newRoom(t, "")
	guest := r.guest()
	guest.Seed(1)
	return fixture.Must(r.Start(guest, opts))
}

func TestAGameSaysWhatEachLineCameTo(t *testing.T) {
	g := seeded(t, word.Options{Mode: "hard"})
	fixture.Contains(t, gametest.Read(g.Intro(gametest.Terminal)), "different letters", "You have 5 guesses.", "-WORD")
	fixture.Lacks(t, gametest.Read(g.Intro(gametest.Pipe)), "-WORD")
	said := gametest.Type(t, g, "large", "LARGE", "abc", "ab de", "-about, after +after", "-nothing", "?", "list")
	fixture.Contains(t, said, "2 letters correct. 4 attempts remaining.", `Capitals: shared with "large"`,
		"already tried", "has 5 letters", "one word of 5", `"nothing" is not on the board`, "-about-", "(large)",
		"bring them back", "Guess | Letters\nlarge | 2")
	if !g.IsCrossed("ABOUT") || g.IsCrossed("after") {
		t.Errorf("the board is %v", g.View().Board)
	}
	fixture.Contains(t, gametest.Type(t, g, " Hint ", "spell", "water"), "Hint: try", "still possible", "ended already")
	fixture.Contains(t, gametest.Ending(g, gametest.Pipe), "Correct!", `The password was "spell".`, "2 guesses used.")
}

func TestASlipOfTheKeyboardCostsNothing(t *testing.T) {
	for _, c := range []struct {
		board, typed, want string
		guesses            int
	}{
		{"spell", "ｓｐｅｌｌ", "Correct!", 1},
		{"ｓｐｅｌｌ", "ｓｐｅｌｌ", "Correct!", 1},
		{"spell", "ыздд", "keyboard's layout", 0},
		{"spell", "spéll", `has "spell", with other accents`, 0},
		{"spell", "spелл", "2 letters correct", 1},
		{"актёр", "frn`h", "keyboard's layout", 0},
		{"актёр", "АКТЕР", `has "актёр"`, 0},
		{"актёр", "шофер", "1 letter correct", 1},
		{"żółty", "zolty", `has "żółty"`, 0},
		{"किला", "कला", "1 letter correct", 1},
	} {
		t.Run(c.typed, func(t *testing.T) {
			r := newRoom(t, "breaker: {word_lists: {classic: ["+c.board+"]}}")
			g := fixture.Must(r.Start(r.guest(), word.Options{Mode: "hard"}))
			said := gametest.Type(t, g, c.typed)
			if g.Over() {
				said += gametest.Ending(g, gametest.Pipe)
			}
			if !strings.Contains(said, c.want) || g.Guesses() != c.guesses {
				t.Errorf("%d guesses, and it said %s", g.Guesses(), said)
			}
		})
	}
}

func TestListStarsThePossibleWordsOnlyWithoutALimit(t *testing.T) {
	fixture.Contains(t, gametest.Type(t, seeded(t, word.Options{Mode: "easy"}), "large", "list"),
		"*spell", "* still possible: ")
	fixture.Lacks(t, gametest.Type(t, seeded(t, word.Options{Mode: "hard"}), "large", "list"), "*")
}

func TestTheReviewSuitsItsDisplay(t *testing.T) {
	g := seeded(t, word.Options{Mode: "hard"})
	gametest.Type(t, g, "large", "zzzza", "zzzzb", "zzzzc", "zzzzd")
	narrow := game.Display{Medium: game.PlainLines, Columns: 50}
	for display, want := range map[game.Display]string{
		gametest.Terminal: "Your guess | Letters | Words left | Skill | Luck | Best guess\nlarge | 2 | ",
		narrow:            "Guess | Left | Skill | Luck | Best guess\nlarge | ",
		gametest.Page:     "Your guess | Words left | Skill | Luck | Best guess\nlarge 2 letters | ",
	} {
		fixture.Contains(t, gametest.Ending(g, display), want, "0 attempts remaining.", "You lost", "wasted")
	}
	fixture.Lacks(t, gametest.Ending(g, game.Display{IsLeaving: true}), "Best guess")
}

func TestSkillIsTheMeanOfTheReviewedGuesses(t *testing.T) {
	skillOf := func(lines ...string) string {
		g := seeded(t, word.Options{Mode: "easy"})
		for _, line := range lines {
			if line == "best" { // to the end, by another game's hints
				line = strings.Join(solversGuesses(t), " ")
			}
			gametest.Type(t, g, strings.Fields(line)...)
		}
		if g.Progress.Skill == nil {
			return "none"
		}
		fixture.Contains(t, gametest.Ending(g, gametest.Pipe), fmt.Sprintf("Skill: %d of 100.", *g.Progress.Skill))
		return strconv.Itoa(*g.Progress.Skill)
	}
	best := len(solversGuesses(t))
	got := fmt.Sprintln(skillOf("best"), skillOf("zzzzz", "best"), skillOf("their quit"), skillOf("zzzzz quit"),
		skillOf("quit"), skillOf("hint", "best"))
	if want := fmt.Sprintln(100, math.Round(100*float64(best)/float64(best+1)), 50, 0, "none", "none"); got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func solversGuesses(t *testing.T) []string {
	g := seeded(t, word.Options{Mode: "easy"})
	for !g.Over() {
		gametest.Type(t, g, "hint")
		gametest.Type(t, g, g.Advice.Guess)
	}
	return g.Progress.Guesses
}

func TestTheReviewExplainsABestGuessThatCannotBeThePassword(t *testing.T) {
	r := newRoom(t, "")
	guest := r.guest()
	guest.Seed(1)
	starred := 0
	for range 30 {
		g := fixture.Must(r.Start(guest, word.Options{Variant: "fallout"}))
		words := g.Puzzle.Words
		gametest.Type(t, g, words[0], words[1], words[2], "quit")
		ending := gametest.Ending(g, gametest.Terminal)
		hasStar := regexp.MustCompile(`\w\*`).MatchString(ending)
		if hasStar != strings.Contains(ending, "* This word could not be the password") {
			t.Errorf("the star and its note disagree:\n%s", ending)
		}
		if hasStar {
			starred++
		}
	}
	if starred == 0 || starred == 30 {
		t.Errorf("%d of 30 reviews had such a guess", starred)
	}
}

func TestWhatIsSaved(t *testing.T) {
	r := newRoom(t, "")
	withSeed := r.alice()
	withSeed.Seed(1)
	for player, opts := range map[*game.Player]word.Options{
		r.guest(): {Mode: "easy"},
		withSeed:  {Mode: "easy"},
		r.alice(): {BoardOptions: word.BoardOptions{Length: 5}},
	} {
		gametest.Type(t, fixture.Must(r.Start(player, opts)), "zzzzz", "quit")
	}
	check(t, fixture.Must(r.Start(r.alice(), word.Options{Mode: "easy"})).Quit())
	r.wantSaved(t)

	g := fixture.Must(r.Start(r.alice(), word.Options{Variant: "fallout"}))
	check(t, errors.Join(g.CrossOut(g.Puzzle.Words[0], true), g.Guess("zzzzzzz"), g.Quit()))
	g = fixture.Must(r.Start(r.alice(), word.Options{Mode: "hard"}))
	fixture.Contains(t, gametest.Type(t, g, "hint"), "now counts as assisted")
	for !g.Over() {
		fixture.Lacks(t, gametest.Type(t, g, "hint"), "now counts as assisted")
		check(t, g.Guess(g.Advice.Guess))
	}
	r.wantSaved(t, fmt.Sprint("hard  won ", g.Guesses(), " true"), "fallout  quit 1 false")
}

func TestEveryDrawnBoardOfAVariantIsProvedWinnable(t *testing.T) {
	r := newRoom(t, "")
	guest := r.guest()
	guest.Seed(1)
	for _, variant := range r.Variants() {
		boards := map[string]bool{}
		for range 200 {
			if puzzle := fixture.Must(r.Start(guest, word.Options{Variant: variant.Name})).Puzzle; puzzle.Proved {
				boards[fmt.Sprint(puzzle.Words)] = true
			}
		}
		if len(boards) != 200 {
			t.Errorf("%s: %d of 200 boards are new and proved", variant.Name, len(boards))
		}
	}
}

func TestNoBoardHasAWordThatIsUnfitForChildren(t *testing.T) {
	r := newRoom(t, "breaker: {board_size: 500, modes: {hard: {guesses: 0}}}")
	opts := word.Options{Mode: "easy", BoardOptions: word.BoardOptions{Words: "eff", Length: 5}}
	checkBoard := func(g *word.Game, err error) {
		if words := fixture.Must(g, err).Puzzle.Words; slices.ContainsFunc(words, wordlist.IsUnfitForChildren) {
			t.Errorf("a board has an unfit word: %v", words)
		}
	}
	guest := r.guest()
	for seed := range int64(5) { // a board of 500 holds half of the list's words of five letters
		checkBoard(r.StartDaily(guest, time.Time{}, opts.BoardOptions))
		r.Wait(24 * time.Hour)
		guest.Seed(seed)
		checkBoard(r.Start(guest, opts))
	}
}

func TestAChallengeGivesNoHintAndRanksAndMarksThePlayer(t *testing.T) {
	r := newRoom(t, "breaker: {word_lists: {classic: [oak, elm]}}")
	draft := fixture.Must(classroom.NewDraft(fixture.Must(r.Pool(word.Options{})), 2))
	check(t, classroom.Open(r.Store, r.Admin()).CreateChallenge("friday", draft.Rounds))
	if _, err := word.StartChallenge(r.guest(), "friday"); !errors.Is(err, accounts.ErrDenied) {
		t.Errorf("a guest got %v", err)
	}
	g := fixture.Must(word.StartChallenge(r.alice(), "friday"))
	fixture.Contains(t, gametest.Type(t, g, "hint", g.Puzzle.Secret), "no hints in a challenge")
	fixture.Contains(t, g.Labels().Heading, "Challenge friday, round 1 of 2.")
	fixture.Contains(t, gametest.Ending(g, gametest.Page), "Next round?")
	offer := fixture.Must(word.ChallengeEntry("").Offer(r.alice(), ""))
	fixture.Contains(t, offer.About, "you have played 1 of 2 rounds")
	fixture.Contains(t, fixture.Must(word.WonLine(r.alice(), g.Try.ChallengeID)), "You won 1 of its 2 rounds.")

	board := fixture.Must(r.Kind().Leaderboards(r.alice()))[1]
	fixture.Contains(t, board.Title+"\n"+gametest.Read(game.Text{fixture.Must(board.Table(gametest.Terminal))}),
		"Challenge friday\nRank | Player | Played | Won | Guesses | Time\n1 | alice | 1 | 1/2 | 1 | 0s")
	fixture.Contains(t, fmt.Sprint(fixture.Must(r.Kind().Marks(r.Admin()))),
		"{friday: rounds won, of 2 map[alice:1] false} {friday: guesses in those map[alice:1] false}")

	g = fixture.Must(word.StartChallenge(r.alice(), "friday"))
	check(t, g.Quit())
	fixture.Contains(t, gametest.Ending(g, gametest.Page), "That was the last round.")
}
