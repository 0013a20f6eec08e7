package strength_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength"
)

func ExampleReport_Advice() {
	report := strength.New(strength.Options{}).Check("mydogateallthecheese")
	fmt.Println(report.Score(), report.Strong())
	for _, advice := range report.Advice() {
		fmt.Println(advice.Code)
	}
	// Output:
	// 4 false
	// sign_in_only
	// sentence
	// use_chance
}

func TestWhichGeneratedPasswordsAreStrong(t *testing.T) {
	const draws = 10_000
	checker := strength.New(strength.Options{Year: year})
	source := rand.NewChaCha8([32]byte{})
	characters := func(n int) (*pwgen.Generator, error) {
		return pwgen.NewRandom(source, pwgen.RandomOptions{Length: n})
	}
	words := func(n int) (*pwgen.Generator, error) {
		return pwgen.NewPhrase(source, pwgen.PhraseOptions{Length: n, Words: pwgen.EFFWords(), Separator: "-"})
	}
	for _, c := range []struct {
		of                  func(int) (*pwgen.Generator, error)
		length, least, most int
	}{
		{characters, 9, 0, 0}, {characters, 16, 9900, draws}, {characters, 20, draws, draws},
		{words, 4, 0, 0}, {words, 5, 9900, draws}, {words, 6, draws, draws},
	} {
		generator, err := c.of(c.length)
		if err != nil {
			t.Fatal(err)
		}
		strong := 0
		for range draws {
			password, _ := generator.Append(nil)
			if checker.Check(string(password)).Strong() {
				strong++
			}
		}
		if strong < c.least || strong > c.most {
			t.Errorf("length %d: %d are strong, want %d to %d", c.length, strong, c.least, c.most)
		}
	}
}

func TestASentenceKeepsItsScoreButIsNotStrong(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	noLetters := regexp.MustCompile(`\PL`)
	for _, sentence := range []string{
		"My little brother hides biscuits under the stairs.", "We missed the last train home",
		"Mein Bruder spielt jeden Abend mit dem Hund", "Ma voisine promène son chien dans le jardin",
		"Mi abuela prepara la cena todos los domingos", "Il treno parte dalla stazione alle sette",
		"O meu gato dorme na janela da cozinha", "Mijn zusje fietst elke ochtend naar school",
		"Mój brat nie lubi chodzić rano do szkoły",
	} {
		for _, password := range []string{sentence, noLetters.ReplaceAllString(strings.ToLower(sentence), "")} {
			report := checker.Check(password)
			isTold := slices.ContainsFunc(report.Advice(), func(a strength.Advice) bool { return a.Code == "sentence" })
			if report.Score() != 4 || report.Guesses > 1e13 || !isTold {
				t.Errorf("%q: %v, with %v", password, report, report.Patterns)
			}
		}
	}
}

func TestWhatPeopleMakeUpIsNotTakenForChance(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	for _, password := range []string{
		"BhargavPwnd42", "SZCZUR_QOVUZEL!", "thraxx.szczur!", "ZorblaxGloopy99!", "asdkjfhaskjdfh", "wefiuhwefoiuhsd",
		"SDKJFHSDKJFHWE", "ksjdhf8734hfsd",
	} {
		if report := checker.Check(password); report.Strong() {
			t.Errorf("%q: %v", password, report)
		}
	}
}

func TestPartsAreNamedForWhatTheyAre(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	for password, want := range map[string]string{
		"Fortnite2025!":          "well_known game, year, ending",
		"Taylor Swift":           "well_known artist or star",
		"skibiditoilet67":        "well_known craze, sequence",
		"Salah":                  "well_known player",
		"pots":                   "word",
		"ylimaf":                 "word backwards",
		"2.718281828":            "well_known famous number",
		"vier-drei-zwei-eins":    "ordered_words",
		"+44 7700 900123":        "phone_number",
		"καλημέρα":               "unknown_script",
		"i like to ride my bike": "sentence",
		"invisibility":           "word",
	} {
		report := checker.Check(password)
		var parts []string
		for _, p := range report.Patterns {
			part := strings.TrimSpace(string(p.Kind) + " " + p.Topic)
			if p.Reversed {
				part += " backwards"
			}
			parts = append(parts, part)
		}
		if got := strings.Join(parts, ", ") + string(report.Disguise); got != want {
			t.Errorf("%q is %q, want %q", password, got, want)
		}
	}
}

func TestAReportShowsNoPasswordInALog(t *testing.T) {
	report := strength.New(strength.Options{}).Check("zzyzx")
	var log bytes.Buffer
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%c", "%d"} {
		fmt.Fprintf(&log, verb+verb, report, &report)
	}
	slog.New(slog.NewJSONHandler(&log, nil)).Info("checked", "report", report)
	slog.New(slog.NewTextHandler(&log, nil)).Info("checked", "report", &report)
	password := regexp.MustCompile(`z.?z.?y|122.{1,2}122`)
	if password.Match(log.Bytes()) || !strings.Contains(log.String(), `"strong":false`) {
		t.Errorf("the log has %s", &log)
	}
}
