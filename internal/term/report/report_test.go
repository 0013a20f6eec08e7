package report

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/term/console"
	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/pkg/accounts"
)

func printed(p Printer, report func(Printer)) string {
	var output bytes.Buffer
	p.Console = console.New(context.Background(), nil, &output, io.Discard)
	report(p)
	return output.String()
}

// The rules refuse such names, but a store can be edited by hand.
func TestNamesStayText(t *testing.T) {
	named := func(name string) accounts.Profile {
		return accounts.Profile{Member: accounts.Member{Listing: accounts.Listing{Name: name}}}
	}
	players := func(p Printer) { p.Players([]accounts.Profile{named("=1+1"), named("a,\"b\x1b[2J")}, false, "") }
	const want = "name,blocked,games,best_score,last_login_at\n'=1+1,false,0,,\n\"a,\"\"b\x1b[2J\",false,0,,\n"
	if got := printed(Printer{CSV: true}, players); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := printed(Printer{}, players); !strings.Contains(got, `a,"b\x1b[2J`) {
		t.Errorf("the table does not escape the name: %q", got)
	}
}

func TestTablesFitAndLoseNothing(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		name := rapid.StringOfN(rapid.RuneFrom([]rune("x語")), 1, 32, -1).Draw(t, "name")
		level := strings.Repeat("z", rapid.IntRange(1, 24).Draw(t, "level"))
		results := each(accounts.Result{Player: name, Level: level})
		table := printed(Printer{}, func(p Printer) { _ = p.Results(results, game.Kind{HasScore: true}, "") })
		for line := range strings.SplitSeq(table, "\n") {
			if console.Columns(line) > console.DefaultWidth {
				t.Fatalf("too wide:\n%s", table)
			}
		}
		for _, letter := range []string{"x", "語", "z"} {
			if strings.Count(table, letter) != strings.Count(name+level, letter) {
				t.Fatalf("a cell was cut:\n%s", table)
			}
		}
	})
}

func TestTheHistogramGathersLongGames(t *testing.T) {
	stats := []game.Statistics{{Stats: accounts.Stats{WinsByGuesses: map[int]int{2: 1, 6: 1, 500: 3}}}}
	got := printed(Printer{}, func(p Printer) { p.Stats(stats) })
	bar := func(n int) string { return strings.Repeat("#", n) }
	for _, row := range []string{"\n1  0\n", "\n2  " + bar(2) + " 1\n", "\n6+ " + bar(9) + " 4\n"} {
		if !strings.Contains(got, row) {
			t.Errorf("%q is missing from:\n%s", row, got)
		}
	}
}

func each(results ...accounts.Result) iter.Seq2[accounts.Result, error] {
	return func(yield func(accounts.Result, error) bool) {
		for _, result := range results {
			if !yield(result, nil) {
				return
			}
		}
	}
}

func TestPagesJoinIntoOneList(t *testing.T) {
	for _, n := range []int{0, 1, pageRows, pageRows + 1, 2 * pageRows} {
		results := slices.Repeat([]accounts.Result{{Player: "zoë"}}, n)
		list := func(p Printer) { _ = p.Results(each(results...), game.Kind{HasScore: true}, "") }
		whole := printed(Printer{}, func(p Printer) { p.Document(slicex.Map(results, records.NewResult)) })
		if printed(Printer{JSON: true}, list) != whole {
			t.Errorf("%d results: the JSON is not that of one document", n)
		}
		csv := printed(Printer{CSV: true, BOM: true}, list)
		if strings.Count(csv, "\n") != n+1 || strings.LastIndex(csv, "\ufeffplayer,") != 0 {
			t.Errorf("%d results: the CSV starts %.80q", n, csv)
		}
		if table := printed(Printer{}, list); strings.Count(table, "\n") != n+1 || strings.Count(table, "zoë") != n {
			t.Errorf("%d results: the table starts %.200q", n, table)
		}
	}
}

func TestAnAbridgedLoginKeepsItsNumber(t *testing.T) {
	for login, want := range map[string]string{
		"jose.maria.ejemplo12": "jose.maria.ej~12",
		"lea.sample2":          "lea.sample2",
		"語語語語語語語語語2":           "語語語語語語~語2",
	} {
		if got := abridge(login, 16); got != want {
			t.Errorf("%s became %s, want %s", login, got, want)
		}
	}
}

func TestThirtyPlayersFitOneScreen(t *testing.T) {
	var standings []accounts.Standing
	for i := range 30 {
		login := fmt.Sprintf("p%02d.%s", i, strings.Repeat("語", i))
		standings = append(standings, accounts.Standing{
			Rank:     i + 1,
			Player:   login,
			Won:      5,
			Guesses:  19,
			Duration: time.Hour - time.Second,
		})
	}
	printed(Printer{}, func(p Printer) {
		screen := p.LeaderboardScreen("Challenge friday", standings)
		lines := strings.Split(screen, "\n")
		widest := slices.Max(slicex.Map(lines, console.Columns))
		if len(lines) > 24 || widest > 80 || strings.Count(screen, "59m59s") != 30 {
			t.Errorf("the screen is:\n%s", screen)
		}
	})
}
