package classroom_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/internal/testutil/fixture"
)

func TestThinBoardsAreFilledButThePasswordsAreTheTeachers(t *testing.T) {
	r := newRoom(t, "")
	rules := fixture.Must(r.Engine.Word.EmptyPool(word.Options{}))
	vocabulary := classroom.Vocabulary{Text: "cell, gene, leaf, nerve, organ, enzyme, cell wall"}
	draft := fixture.Must(vocabulary.Draft(rules, 5))
	fixture.Contains(t, fmt.Sprint(draft.Notes),
		"one of 5 of your words", `their length: "enzyme"`, `letters: "cell wall"`)
	if draft.Warning() != "" {
		t.Error(draft.Warning())
	}
	fixture.Check(t, r.CreateChallenge("Week 3: plants", draft.Rounds))
	for i := range 3 {
		user := r.Engine.NewUser(r.Player(fmt.Sprint("pupil", i)))
		var secrets []string
		for range 5 {
			game := fixture.Must(word.StartChallenge(user.Player, "week 3: PLANTS"))
			fixture.Check(t, game.Quit())
			secrets = append(secrets, game.Puzzle.Secret)
			if view := game.View(); len(view.Board) != 20 || !view.Proved {
				t.Errorf("the board is %v", view.Board)
			}
		}
		if slices.Sort(secrets); fmt.Sprint(secrets) != "[cell gene leaf nerve organ]" {
			t.Errorf("the passwords were %v", secrets)
		}
	}
}

func TestWordsInAnotherScriptGetAWarningAndNoEnglish(t *testing.T) {
	rules := fixture.Must(newRoom(t, "").Engine.Word.EmptyPool(word.Options{}))
	draft := fixture.Must(classroom.Vocabulary{Text: "кошка\nптица"}.Draft(rules, 2))
	if len(draft.Rounds[0].Words) != 2 || draft.Warning() == "" {
		t.Errorf("%+v", draft)
	}
}

func TestABoardIsFilledNoFurtherThanCanBeWon(t *testing.T) {
	rules := word.Pool{Rule: "position", BoardSize: 35, Limit: 3}
	draft := fixture.Must(classroom.Vocabulary{Text: "oak\nelm"}.Draft(rules, 2))
	if round := draft.Rounds[0]; !round.Proved || len(round.Words) <= 2 || len(round.Words) >= 20 {
		t.Errorf("%+v", round)
	}
}
