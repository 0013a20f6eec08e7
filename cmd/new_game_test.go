package cmd

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/term/dialog"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/testutil/webtest"
	"github.com/breaker/breaker/internal/web/pupil"
	"github.com/breaker/breaker/pkg/accounts"
)

// This file is a whole game that no front end knows: spell a word backwards, in two tries.

// mirrorKind is its one row in the table of games.
var mirrorKind = game.Kind{
	ID:      "mirror",
	Title:   "Mirror",
	Noun:    "the mirror",
	Entries: []game.Entry{{ID: "mirror", Label: "Mirror", About: "Spell it backwards.", Start: startMirror}},
	Open:    openMirror,
}

const mirrorTries = 2

type mirrorPuzzle struct{ Word, Answer string }

type mirror struct {
	*game.Match
	mirrorPuzzle
}

func startMirror(p *game.Player, _ string) (game.Running, error) {
	match, err := game.Begin(p, "mirror", "short", mirrorPuzzle{"<salt>", "tlas"})
	if err != nil {
		return nil, err
	}
	return openMirror(p, match)
}

func openMirror(_ *game.Player, match *game.Match) (game.Running, error) {
	puzzle, err := game.Decode[mirrorPuzzle](match.Puzzle.Details)
	return mirror{match, puzzle}, err
}

func (m mirror) Do(command game.Command) (game.Verb, error) {
	if command.Verb == game.Quit {
		return game.VerbUnless(game.Quit, m.Quit())
	}
	if len(command.Text) != len(m.Answer) {
		return "", prose.Refusef("Type four letters.")
	}
	return game.VerbUnless(game.Guess, m.Move(func(next *accounts.Progress) error {
		next.Guesses = append(next.Guesses, command.Text)
		if isRight := command.Text == m.Answer; isRight || len(next.Guesses) == mirrorTries {
			next.Outcome = game.WonOrLost(isRight)
		}
		return nil
	}))
}

func (m mirror) Labels() game.Labels {
	return game.Labels{Heading: "Mirror", Move: "Try", QuitCost: "You see the answer.", Limit: mirrorTries}
}

func (m mirror) Intro(game.Display) game.Text {
	return game.Text{game.Say("Spell " + m.Word + " backwards.")}
}

func (m mirror) Reply(verb game.Verb, _ game.Display) game.Text {
	if verb == "" || m.Guesses() == 0 {
		return nil
	}
	left := game.Table{Columns: []game.Column{{Heading: "Tries left"}}}
	left.Rows = []game.Row{game.NewRow(fmt.Sprint(mirrorTries - m.Guesses()))}
	return game.Text{game.Say(fmt.Sprint("Tried: ", m.Progress.Guesses)), left}
}

func (m mirror) Ending(game.Display) game.Ending {
	letters := game.Table{Columns: []game.Column{{Heading: "Answer"}}, Rows: []game.Row{game.NewRow(m.Answer)}}
	return game.Ending{
		Summary: game.Text{game.Say("You " + string(m.Progress.Outcome) + ".")},
		Details: game.Text{letters},
		Again:   &game.Step{Label: game.PlayAgain, Entry: "mirror"},
	}
}

func schoolWithMirror(t *testing.T) *fixture.School {
	school := fixture.New(t, "")
	school.Engine.Games = append(school.Engine.Games, mirrorKind)
	return school
}

// playInAPipe gives the answers to a player's menu, and returns all that it prints.
func playInAPipe(t *testing.T, answers ...string) string {
	t.Helper()
	school := schoolWithMirror(t)
	var output bytes.Buffer
	c := console.New(t.Context(), strings.NewReader(strings.Join(answers, "\n")), &output, &output)
	menu := dialog.Menu{Accounts: dialog.Accounts{Console: c, Store: school.Store, Engine: school.Engine}}
	fixture.Check(t, menu.Resume(school.Player("alice")))
	return output.String()
}

func TestANewGameIsPlayedInAPipe(t *testing.T) {
	for last, ending := range map[string]string{"bbbb": "You lost.", "quit": "You quit."} {
		output := playInAPipe(t, "mirror", "x", "salt", "tlas", "y", "aaaa", last, "n", "statistics", "logout")
		fixture.Contains(t, output, "Spell <salt> backwards.", "Try 1:", "Type four letters.", "Tried: [salt]",
			"You won.\nAnswer\ntlas\n", "Play again?", ending,
			"Mirror                 2       50%")
	}
}

func TestANewGameIsPlayedAndResumedOnAPage(t *testing.T) {
	const ok = http.StatusOK
	school := schoolWithMirror(t)
	school.Player("alice")
	signInToNewSite := func() webtest.Page {
		opts := pupil.Options{Engine: school.Engine, Store: school.Store, OnFailure: func(err error) { t.Error(err) }}
		browser := webtest.InProcess(t, pupil.New(opts))
		return browser.Post("/signin", "name", "alice", "password", fixture.Password)
	}
	page := signInToNewSite().Want(ok, "Spell it backwards.").Press("Mirror").Want(ok, "Spell <salt> backwards.")
	page.Press("Try", "guess", "x").Want(http.StatusUnprocessableEntity, "Type four letters.")
	page.Press("Try", "guess", "salt").Want(ok, "Your try", "Tried: [salt]", "Tries left 1").Lacks("tlas")

	resumed := signInToNewSite().Press("Go on with your game: Mirror").Want(ok, "Tried: [salt]")
	ending := resumed.Press("Try", "guess", "tlas").Want(ok, "You won.", "Answer tlas")
	ending.Get("/statistics").Want(ok, "Mirror 1 100%")
	ending.Press("Play again?").Want(ok, "Spell <salt> backwards.").Lacks("Tried")

	results := fixture.Must(school.Player("alice").Player().Results("mirror", 0))
	if len(results) != 1 || results[0].Outcome != accounts.Won || results[0].Guesses != 2 {
		t.Errorf("the results are %+v", results)
	}
}
