package strength_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

// The verdicts in testdata are those of zxcvbn 4.4.2 in this year.
const year = 2026

func ExampleChecker_Check() {
	checker := strength.New(strength.Options{Year: 2026})
	report := checker.Check("Zentrixa2026!", "lea.sample@zentrixa.example")
	fmt.Println("score", report.Score())
	for _, p := range report.Patterns {
		fmt.Println(p.Kind, string(report.Examined[p.Start:p.End]))
	}
	// Output:
	// score 1
	// context Zentrixa
	// year 2026
	// ending !
}

// rows reads a file of cases, less its header.
func rows(tb testing.TB, name string) (all [][]string) {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")[1:] {
		all = append(all, strings.Split(row, "\t"))
	}
	return all
}

func figure(tb testing.TB, cell string) float64 {
	tb.Helper()
	value, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		tb.Fatal(err)
	}
	return value
}

func TestNoScoreIsAboveThatOfZxcvbnOrOfTheWeakList(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	for _, row := range slices.Concat(rows(t, "strength.tsv"), rows(t, "weak.tsv")) {
		if score := checker.Check(row[0]).Score(); float64(score) > figure(t, row[1]) {
			t.Errorf("%q scores %d, want at most %s", row[0], score, row[1])
		}
	}
}

func TestTheRecipeAddsAtMostTenTimesTheGuesses(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	for _, row := range rows(t, "strength-recipe.tsv") {
		if got := math.Log10(checker.Check(row[0]).Guesses); got > figure(t, row[2])+1 {
			t.Errorf("%q takes 10^%.1f guesses, and 10^%s undisguised", row[0], got, row[2])
		}
	}
}

func TestPasswordsWhoseSearchSpaceIsKnown(t *testing.T) {
	type tally struct{ all, over, under, easy, easyButTop float64 }
	checker, tallies := strength.New(strength.Options{Year: year}), map[string]tally{}
	one := map[bool]float64{true: 1}
	for _, row := range rows(t, "known-space.tsv") {
		if strings.HasPrefix(row[0], "random_") {
			continue
		}
		report, truth := checker.Check(row[1], strings.Split(row[3], ",")...), figure(t, row[2])
		excess := math.Log10(report.Guesses) - truth
		for _, kind := range []string{row[0], "all"} {
			n := tallies[kind]
			n.all++
			n.over += one[excess > 2]
			n.under += one[excess < -2]
			n.easy += one[truth < 8]
			n.easyButTop += one[truth < 8 && report.Score() == 4]
			tallies[kind] = n
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(tallies)) {
		n := tallies[kind]
		t.Logf("%-12s %+v", kind, n)
		isOff := n.over > 0.022*n.all || n.under > 0.034*n.all || n.easyButTop > 0.02*n.easy
		if n.over > 0.3*n.all || kind == "all" && isOff {
			t.Errorf("%s misses its bounds: %+v", kind, n)
		}
	}
}

func TestGeneratedPasswords(t *testing.T) {
	checker, source := strength.New(strength.Options{Year: year}), rand.NewChaCha8([32]byte{})
	estimates := func(g *pwgen.Generator, err error, n int) (logs []float64) {
		if err != nil {
			t.Fatal(err)
		}
		for range n {
			password, _ := g.Append(nil)
			logs = append(logs, math.Log10(checker.Check(string(password)).Guesses))
		}
		slices.Sort(logs)
		return logs
	}
	jumbles, err := pwgen.NewRandom(source, pwgen.RandomOptions{Length: 20})
	if least := estimates(jumbles, err, 10_000)[0]; least < 10.01 {
		t.Errorf("a random password takes only 10^%.1f guesses", least)
	}
	for _, opts := range []pwgen.PhraseOptions{
		{Length: 2, Separator: "-"}, {Length: 3, Separator: "-"},
		{Length: 4, Separator: "-"}, {Length: 6, Separator: "-"},
		{Length: 4, Capitalize: true, Digit: true},
	} {
		opts.Words = pwgen.EFFWords()
		phrases, err := pwgen.NewPhrase(source, opts)
		logs := estimates(phrases, err, 10_000)
		excess := logs[len(logs)/2] - phrases.EntropyBits()*math.Log10(2)
		if math.Abs(excess) > 1 || opts.Length == 6 && logs[0] < 10.01 {
			t.Errorf("%d words: the median is off by 10^%.1f, and the least is 10^%.1f", opts.Length, excess, logs[0])
		}
	}
}

func TestPatterns(t *testing.T) {
	checker := strength.New(strength.Options{Year: year, Words: []string{"Xyloquartz", "", "жарптица"}})
	tests := []struct {
		password string
		score    int
		found    string
	}{
		{"", 0, ""},
		{"2019", 0, "year"},
		{"2024", 0, "year"},
		{"ééééééééé", 0, "repeat"},
		{strings.Repeat("e\u0301", 9), 0, "repeat"},
		{"dog dog dog dog dog", 1, "repeat"},
		{"абвгдежз", 0, "sequence"},
		{"Ba$k@+ball123", 1, "word sequence recipe"},
		{"$up@rel@phan+7", 2, "phrase recipe"},
		{"dcvgyu", 1, "keyboard_walk"},
		{"фывапролд", 1, "keyboard_walk"},
		{"27/11/1962", 1, "date"},
		{"3 października 1987", 1, "date"},
		{"March 21st, 1999", 1, "date"},
		{"Straßenbahn", 1, "word"},
		{"strassenbahn", 1, "word"},
		{"Giuseppina1977!", 2, "name year ending"},
		{"sunshien", 1, "typo"},
		{"s.u.n.s.h.i.n.e", 0, "common_password spaced"},
		{"mmoonnkkeeyy", 0, "common_password stretched"},
		{"ｍｏｎｋｅｙ", 0, "common_password restyled"},
		{"p1a2s3s4w5o6r7d8", 1, "weave woven"},
		{"p1a2s3s4word", 1, "weave woven"},
		{"azbycxdwevfugthsir", 1, "weave woven"},
		{"Aa1!Bb2@Cc3#Dd4$", 2, "weave woven"},
		{"a1b9c8d6e-f0g7h-i1j0", 2, "weave woven"},
		{"qzwxecrvtbynum", 1, "weave woven"},
		{"A1!b2@C3#d4$E5%", 2, "weave woven"},
		{"mdornakgeoyn", 1, "weave woven"},
		{"cGFzc3dvcmQxMjM=", 1, "common_password base64"},
		{"cGFzc3dvcmQxMjMK", 1, "common_password base64"},
		{"cGFzc3dvcmQxMjM=!", 1, "common_password ending base64"},
		{"70617373776f7264", 0, "common_password hex"},
		{"0x696c6f7665796f75", 0, "common_password hex"},
		{"69:6c:6f:76:65:79:6f:75", 0, "common_password hex"},
		{"717765727479313233!", 1, "common_password ending hex"},
		{"cGFzc3fDtnJ0MTIz", 2, "common_password sequence base64"},
		{"cABhAHMAcwB3AG8AcgBkAA==", 0, "common_password base64"},
		{"Y0dGemMzZHZjbVF4TWpNPQ==", 1, "common_password base64"},
		{"SlVOSU9S", 1, "common_password base64"},
		{"cGFzc3dvcmQx1567", 2, "common_password random base64"},
		{"ZHJhZ29uMQ==2024", 2, "common_password random base64"},
		{"am9obmpvaG4x2024", 2, "repeat random base64"},
		{"a1qb2wc3ed4re5tf6y", 2, "weave woven"},
		{"!0@9#8$7%6^5&4", 3, "weave woven"},
		{"313233343536", 0, "common_password hex"},
		{"a1b5c7d2d9ab0b71", 4, "random"},
		{"50403045321897600707012", 4, "random"},
		{"48326b59", 2, "random"},
		{"1qaz2wsx3edc!QAZ@WSX#EDC", 2, "keyboard_walk"},
		{"qweasdzxcWERSDFXCV", 2, "keyboard_walk"},
		{"1q2w3e4r5t!Q@W#E$R%T", 1, "keyboard_walk"},
		{"xyl0quartz", 0, "listed_word"},
		{"Жарптица1", 0, "listed_word ending"},
		{"anvil+kettle+mosaic", 4, "phrase"},
		{"AThncee4sjJiI0Kn", 4, "random"},
	}
	var all sync.WaitGroup // one checker serves them all at once
	for _, tt := range tests {
		all.Go(func() {
			report := checker.Check(tt.password)
			var found []string
			for _, p := range report.Patterns {
				found = append(found, string(p.Kind))
			}
			got := strings.TrimSpace(strings.Join(append(found, string(report.Disguise)), " "))
			if report.Score() != tt.score || got != tt.found {
				t.Errorf("%q: score %d with %q, want %d with %q", tt.password, report.Score(), got, tt.score, tt.found)
			}
		})
	}
	all.Wait()
}

func TestContextIsForOneCallOnly(t *testing.T) {
	checker := strength.New(strength.Options{})
	for _, password := range []string{"Qovuzel", "jxkravnik84", "qovuzel.jxkravnik"} {
		with, without := checker.Check(password, "jxkravnik84@qovuzel.example"), checker.Check(password)
		if with.Guesses > 1e4 || without.Guesses < 1e6 {
			t.Errorf("%q: %g guesses with its context, and then %g without", password, with.Guesses, without.Guesses)
		}
	}
}

func TestContextLowersAPasswordOfManyParts(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	with, without := checker.Check("Acme@2026Secure", "acme"), checker.Check("Acme@2026Secure")
	if with.Patterns[0].Kind != strength.Context || with.Guesses*100 > without.Guesses {
		t.Errorf("%v with its context, and %v without", with, without)
	}
}

// awkward are long passwords that give the matchers the most to find.
var awkward = []string{"a", "1", "1|7!@4", "password", "19911", "é", "qwerty12", "1il|!17t"}

func FuzzPatternsCoverThePassword(f *testing.F) {
	for _, unit := range awkward {
		f.Add(strings.Repeat(unit, 200))
	}
	f.Add("1 2 3 4 5 6 aabbccdd 3mai99 ｐ")
	f.Add("a.b@cde.fg hupvEw-fodne1-qabjyg")
	f.Add("hupvEw-fodne1-qabjyg")
	f.Add("cGFzc3dvcmQxMjMK==é1")
	f.Add("70617373776f7264!")
	f.Add("0x70617373776f7264")
	f.Add("70:61:73:73:77:6f:72:64:")
	f.Add("Y0dGemMzZHZjbVF4TWpNPQ==")
	f.Add("cABhAHMAcwB3AG8AcgBkAA==")
	f.Add("Aa1!Bb2@Cc3#tail")
	f.Add("İ@\xff1.1.91")
	checker := strength.New(strength.Options{Year: year})
	f.Fuzz(func(t *testing.T, password string) {
		report, end := checker.Check(password), 0
		for _, p := range report.Patterns {
			if p.Start != end || p.End <= p.Start {
				t.Fatalf("patterns %v", report.Patterns)
			}
			end = p.End
		}
		isPriced := report.Guesses >= 1 && report.Guesses <= 2*math.Pow(95, float64(end))
		isPriced = isPriced && report.GuessesIfChance >= report.Guesses && !math.IsInf(report.GuessesIfChance, 0)
		if end != len(report.Examined) || end > strength.MaxExamined || !isPriced {
			t.Fatalf("%d of %d characters covered, %g guesses", end, len(report.Examined), report.Guesses)
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	checker, mixed := strength.New(strength.Options{Year: year}), rows(b, "known-space.tsv")
	b.Run("mixed", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			checker.Check(mixed[i%len(mixed)][1])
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

func TestASlipIsFoundAtEveryPlace(t *testing.T) {
	const word = "butterfly"
	checker := strength.New(strength.Options{Year: year})
	for i := range len(word) - 1 {
		for _, typed := range []string{
			word[:i] + "q" + word[i:], word[:i] + "q" + word[i+1:], word[:i] + word[i+1:],
			word[:i] + word[i+1:i+2] + word[i:i+1] + word[i+2:],
		} {
			if report := checker.Check(typed); report.Guesses > 3e5 { // its rank, times the slips
				t.Errorf("%q takes %g guesses", typed, report.Guesses)
			}
		}
	}
}
