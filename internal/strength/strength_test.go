package strength_test

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/strength"
)

// The verdicts in testdata are those of zxcvbn 4.4.2 in this year.
const year = 2026

type sample struct {
	password string
	figure   float64
}

// samples reads the passwords in a file and one column of figures.
func samples(tb testing.TB, name string, column int) (all []sample) {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		figure, err := strconv.ParseFloat(cells[column], 64)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, sample{cells[0], figure})
	}
	return all
}

func TestAgainstZxcvbn(t *testing.T) {
	checker := strength.NewChecker(year)
	tests := []struct {
		name, file string
		column     int
		share      float64
		holds      func(r strength.Report, figure float64) bool
	}{
		{"same score", "strength.tsv", 1, 0.97, func(r strength.Report, score float64) bool { return float64(r.Score()) == score }},
		{"same guesses", "strength.tsv", 2, 0.97, func(r strength.Report, log float64) bool { return math.Abs(math.Log10(r.Guesses)-log) < 0.01 }},
		{"recipe undone", "strength-recipe.tsv", 2, 0.95, func(r strength.Report, plain float64) bool { return math.Log10(r.Guesses) <= plain+1 }},
	}
	for _, tt := range tests {
		all := samples(t, tt.file, tt.column)
		misses := slices.DeleteFunc(slices.Clone(all), func(s sample) bool { return tt.holds(checker.Check(s.password), s.figure) })
		t.Logf("%s: %d of %d miss: %v", tt.name, len(misses), len(all), misses)
		if float64(len(all)-len(misses)) < tt.share*float64(len(all)) {
			t.Errorf("%s holds for less than %.0f%%", tt.name, 100*tt.share)
		}
	}
}

func TestPatterns(t *testing.T) {
	checker := strength.NewChecker(year)
	tests := []struct {
		password string
		score    int
		kinds    string
	}{
		{"", 0, ""},
		{"2019", 0, "year"},
		{"2024", 0, "year"},
		{"ééééééééé", 0, "repeat"},
		{strings.Repeat("e\u0301", 9), 0, "repeat"},
		{"абвгдежз", 0, "sequence"},
		{"Ba$k@+ball123", 1, "word sequence"},
		{"dcvgyu", 1, "keyboard_walk"},
		{"27/11/1962", 1, "date"},
		{"AThncee4sjJiI0Kn", 4, "random"},
	}
	for _, tt := range tests {
		report := checker.Check(tt.password)
		var kinds []string
		for _, p := range report.Patterns {
			kinds = append(kinds, string(p.Kind))
		}
		if got := strings.Join(kinds, " "); report.Score() != tt.score || got != tt.kinds {
			t.Errorf("%q: score %d with %q, want %d with %q", tt.password, report.Score(), got, tt.score, tt.kinds)
		}
	}
}

// awkward are long passwords that give the matchers the most to find.
var awkward = []string{"a", "1", "1|7!@4", "password", "19911", "é", "qwerty12", "1il|!17t"}

func FuzzPatternsCoverThePassword(f *testing.F) {
	for _, unit := range awkward {
		f.Add(strings.Repeat(unit, 200))
	}
	f.Add("İ@\xff1.1.91")
	checker := strength.NewChecker(year)
	f.Fuzz(func(t *testing.T, password string) {
		report, end := checker.Check(password), 0
		for _, p := range report.Patterns {
			if p.Start != end || p.End <= p.Start {
				t.Fatalf("patterns %v", report.Patterns)
			}
			end = p.End
		}
		if end != len(report.Examined) || end > strength.MaxExamined || !(report.Guesses >= 1 && report.Guesses <= 2*math.Pow10(end)) {
			t.Fatalf("%d of %d characters covered, %g guesses", end, len(report.Examined), report.Guesses)
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	checker, mixed := strength.NewChecker(year), samples(b, "strength.tsv", 1)
	b.Run("tables", func(b *testing.B) {
		for b.Loop() {
			strength.NewChecker(year)
		}
	})
	b.Run("mixed", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			checker.Check(mixed[i%len(mixed)].password)
		}
	})
	for _, unit := range awkward {
		b.Run("4KiB of "+unit, func(b *testing.B) {
			for password := strings.Repeat(unit, 4096/len(unit)); b.Loop(); {
				checker.Check(password)
			}
		})
	}
}
