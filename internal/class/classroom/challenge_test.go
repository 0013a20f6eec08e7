package classroom_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/pkg/accounts"
)

func (r room) draft(words string, length, rounds int) (classroom.Draft, error) {
	pool := fixture.Must(r.Engine.Word.Pool(word.Options{}))
	if words != "" {
		pool = fixture.Must(pool.WithWords(strings.Fields(words), length))
	}
	return classroom.NewDraft(pool, rounds)
}

func TestAnAnswerIsOfNoUseToAnyoneElse(t *testing.T) {
	const pupils, rounds = 8, 5
	r := newRoom(t, "")
	fixture.Check(t, r.CreateChallenge("friday", fixture.Must(r.draft("", 0, rounds)).Rounds))
	sets := map[string]bool{}
	for i := range pupils {
		user := r.Engine.NewUser(r.Player(fmt.Sprint("pupil", i)))
		var secrets []string
		for range rounds {
			game := fixture.Must(word.StartChallenge(user.Player, "friday"))
			fixture.Check(t, game.Quit())
			secrets = append(secrets, game.Puzzle.Secret)
		}
		slices.Sort(secrets)
		if len(slices.Compact(secrets)) != rounds {
			t.Errorf("a password came twice among %v", secrets)
		}
		sets[fmt.Sprint(secrets)] = true
	}
	if len(sets) < pupils-1 {
		t.Errorf("%d pupils share these passwords: %v", pupils, sets)
	}
}

func TestEachRoundHasAnotherPasswordOnTheSmallestBoard(t *testing.T) {
	r := newRoom(t, "")
	fixture.Check(t, r.CreateChallenge("farm", fixture.Must(r.draft("ant bee cow dog elk", 0, 5)).Rounds))
	player := r.Player("alice").Player()
	secrets := map[string]bool{}
	for range 5 {
		try := fixture.Must(player.TryChallenge("farm"))
		secrets[try.Puzzle.Secret] = true
		fixture.Check(t, try.Update(func(p *accounts.Progress) error {
			p.Outcome = accounts.Quit
			return nil
		}))
	}
	if len(secrets) != 5 {
		t.Errorf("the passwords were %v", secrets)
	}
}

func TestADraftSaysWhatBecameOfTheWords(t *testing.T) {
	r := newRoom(t, "")
	const biology = "cell gene leaf root stem bone vein lung seed nerve organ virus enzyme"
	for _, c := range []struct {
		words            string
		length           int
		summary, warning string
	}{
		{biology, 0, "9 words of 4 letters. 4 words of other lengths were left out.", "wins a round 56% of the time"},
		{biology, 5, "3 words of 5 letters. 10 words of other lengths were left out.", "is sure to win"},
		{biology + " skin", 0, "10 words of 4 letters.", ""},
		{"", 0, "Each board has 35 words of 5 letters.", ""},
	} {
		draft := fixture.Must(r.draft(c.words, c.length, 2))
		fixture.Contains(t, draft.Notes[0], c.summary)
		if !strings.Contains(draft.Warning(), c.warning) || c.warning == "" && draft.Warning() != "" {
			t.Errorf("%s: the warning is %q", draft.Notes, draft.Warning())
		}
	}
	for want, rounds := range map[error]int{
		classroom.ErrRounds: 51, classroom.ErrTooFewWords: 7, classroom.ErrUnwinnable: 1,
	} {
		_, err := r.draft("least slate stale steal tales teals", 0, rounds)
		if !errors.Is(err, want) || strings.Contains(err.Error(), "--") {
			t.Errorf("%d rounds: got %v, want %v", rounds, err, want)
		}
	}
}

func TestAReopenedChallengeGoesOnWhereItWas(t *testing.T) {
	r := newRoom(t, "")
	fixture.Check(t, r.CreateChallenge("friday", fixture.Must(r.draft("", 0, 2)).Rounds))
	user := r.Engine.NewUser(r.Player("alice"))
	fixture.Check(t, fixture.Must(word.StartChallenge(user.Player, "friday")).Guess("zzzzz"))
	fixture.Check(t, r.CloseChallenge("friday"))
	if _, err := word.StartChallenge(user.Player, "friday"); !errors.Is(err, accounts.ErrChallengeClosed) {
		t.Fatalf("a closed challenge gave %v", err)
	}
	fixture.Check(t, r.ReopenChallenge("FRIDAY"))
	if view := fixture.Must(word.StartChallenge(user.Player, "friday")).View(); view.Round != 1 || view.Remaining != 4 {
		t.Errorf("it went on at round %d with %d guesses", view.Round, view.Remaining)
	}
	fixture.Check(t, r.DeleteChallenge("friday"))
	if left := fixture.Must(r.Session.Challenges()); len(left) > 0 {
		t.Errorf("after the deletion there is %v", left)
	}
}

func TestOnlyTheAdminSeesRealNames(t *testing.T) {
	r := newRoom(t, "")
	r.imports("First,Last,ID,Email\nAda,Test,7,a@x.example\n", nil)
	fixture.Check(t, r.CreateChallenge("friday", fixture.Must(r.draft("", 0, 3)).Rounds))
	forPlayer := fixture.Must(r.Player("bo").ChallengeLeaderboard("friday"))
	for board, name := range map[*accounts.Leaderboard]string{
		fixture.Must(r.Session.ChallengeLeaderboard("friday")): "Ada Test|Test|7|a@x.example",
		forPlayer: "|||",
	} {
		ada := fixture.Must(board.Standings(true))[0]
		if strings.Join([]string{ada.FullName, ada.Surname, ada.SchoolID, ada.Email}, "|") != name ||
			word.Wins(ada) != "0/3" {
			t.Errorf("got %+v, want the name %q", ada, name)
		}
	}
}

func TestTheDailyLeaderboardTurnsOverAtMidnight(t *testing.T) {
	r := newRoom(t, fixture.SureWin)
	alice := r.Player("alice")
	board := fixture.Must(word.OpenLeaderboard(r.Engine.NewUser(alice).Player, ""))
	daily := fixture.Must(r.Engine.Word.StartDaily(r.Engine.NewUser(alice).Player, time.Time{}, word.BoardOptions{}))
	fixture.Check(t, daily.Guess("water"))
	for _, want := range []string{"Daily puzzle 2026-03-10: 1", "Daily puzzle 2026-03-11: 0"} {
		board = board.On(r.Now())
		got := fmt.Sprint(word.LeaderboardTitle(board), ": ", len(fixture.Must(board.Standings(false))))
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		r.Wait(time.Minute)
	}
}

func TestBlockingDeletingAndResetting(t *testing.T) {
	r := newRoom(t, "")
	r.Player("alice")
	r.Player("bob")
	_, err := r.SetBlocked(true, "alice", "nobody")
	fixture.Contains(t, fmt.Sprint(err), "nobody was blocked")
	_, err = r.Delete("alice")
	fixture.Contains(t, fmt.Sprint(err), "nobody was deleted", "is not blocked")

	fixture.Must(r.SetBlocked(true, "alice", "bob"))
	fixture.Check(t, r.Reset("bob", "xyz789"))
	fixture.Check(t, r.CheckDelete(fixture.Must(r.Logins(true))...))
	fixture.Must(r.Delete("alice"))
	if left := fixture.Must(r.Logins(false)); !slices.Equal(left, []string{"bob"}) || r.CheckPlayer("alice") == nil {
		t.Errorf("the players left are %v", left)
	}
}
