package report

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/console"
	"github.com/breaker/breaker/internal/proptest"
	"github.com/breaker/breaker/pkg/accounts"
)

func printed(p Printer, report func(Printer)) string {
	var output bytes.Buffer
	p.Console = console.New(nil, &output, io.Discard)
	report(p)
	return output.String()
}

// The rules refuse such names, but a store can be edited by hand.
func TestNamesStayText(t *testing.T) {
	players := func(p Printer) { p.Players([]accounts.Profile{{Name: "=1+1"}, {Name: "a,\"b\x1b[2J"}}, false, "") }
	if got, want := printed(Printer{CSV: true}, players), "name,blocked,games,best_score,last_login_at\n'=1+1,false,0,,\n\"a,\"\"b\x1b[2J\",false,0,,\n"; got != want {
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
		table := printed(Printer{}, func(p Printer) { p.Results([]accounts.Result{{Player: name, Level: level}}, "", "") })
		for line := range strings.SplitSeq(table, "\n") {
			if console.Columns(line) > console.Width {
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
	got := printed(Printer{}, func(p Printer) { p.histogram(map[int]int{2: 1, 10: 1, 500: 3}) })
	for _, row := range []string{"    1 | 0\n", "    2 | " + strings.Repeat("#", 10) + " 1\n", "  10+ | " + strings.Repeat("#", 40) + " 4\n"} {
		if !strings.Contains(got, row) {
			t.Errorf("%q is missing from:\n%s", row, got)
		}
	}
}

func TestMagnitudes(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{roughly(3), "about 3 (10^0.5)"},
		{roughly(999_600), "about 1 million (10^6.0)"},
		{roughly(2e20), "about 10^20.3, a number of 21 digits"},
		{timeSpan(0.9), "under a second"},
		{timeSpan(59.7), "1 minute"},
		{timeSpan(3 * 86400), "3 days"},
		{timeSpan(1e10), "centuries"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
