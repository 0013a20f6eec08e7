package strength_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"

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
	// unsure
	// sentence
	// use_chance
}

func TestWhichGeneratedPasswordsAreStrong(t *testing.T) {
	const draws, most = 2000, 2000 * 97 / 100
	checker := strength.New(strength.Options{Year: year})
	var seed byte
	newSource := func() *rand.ChaCha8 { // one each, so that the order of the cases does not matter
		seed++
		return rand.NewChaCha8([32]byte{seed})
	}
	chars := func(set string, n int) func() string {
		return drawFrom(t)(pwgen.NewRandom(newSource(), pwgen.RandomOptions{Chars: set, Length: n}))
	}
	words := func(n int) func() string {
		opts := pwgen.PhraseOptions{Length: n, Words: pwgen.EFFWords(), Separator: "-"}
		return drawFrom(t)(pwgen.NewPhrase(newSource(), opts))
	}
	consonant, vowel, digit := chars("bcdfghjkmnpqrstvwxz", 1), chars("aeiouy", 1), chars("0-9", 1)
	syllable := func() string { return consonant() + vowel() + consonant() }
	apple := func() string {
		first := syllable() + strings.ToUpper(consonant()) + vowel() + consonant()
		return first + "-" + syllable() + consonant() + vowel() + digit() + "-" + syllable() + syllable()
	}
	for name, c := range map[string]struct {
		draw        func() string
		least, most int
	}{
		"pwgen -s": {chars("", 0), draws, draws}, "pwgen -p": {words(0), draws, draws},
		"16 of a-z": {chars("a-z", 16), most, draws}, "16 of a-z0-9": {chars("a-z0-9", 16), most, draws},
		"12 of alnum": {chars("[:alnum:]", 12), most, draws}, "14 of alnum": {chars("[:alnum:]", 14), most, draws},
		"12 of ASCII": {chars("!-~", 12), most, draws}, "16 of ASCII": {chars("!-~", 16), most, draws},
		"Apple's": {apple, most, draws}, "5 words": {words(5), most, draws},
		"4 words": {words(4), 0, 0}, "pwgen -s 9": {chars("", 9), 0, 0},
		"13 hex digits": {chars("0-9a-f", 13), 0, 0}, "16 digits": {chars("0-9", 16), 0, 0},
	} {
		strong := 0
		for range draws {
			if checker.Check(c.draw()).Strong() {
				strong++
			}
		}
		if strong < c.least || strong > c.most {
			t.Errorf("%s: %d are strong, want %d to %d", name, strong, c.least, c.most)
		}
	}
}

// drawFrom turns the results of a generator's constructor into a source of passwords.
func drawFrom(t *testing.T) func(*pwgen.Generator, error) func() string {
	return func(generator *pwgen.Generator, err error) func() string {
		if err != nil {
			t.Fatal(err)
		}
		return func() string {
			password, _ := generator.Append(nil)
			return string(password)
		}
	}
}

func TestSayingsInUnknownLanguagesAreSeldomStrong(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	without := func(pattern string) func(string) string {
		unwanted := regexp.MustCompile(pattern)
		return func(saying string) string {
			return unwanted.ReplaceAllString(norm.NFD.String(strings.ToLower(saying)), "")
		}
	}
	inLeet := strings.NewReplacer("a", "4", "e", "3", "i", "1", "o", "0", " ", "_").Replace
	inTurns := func(saying string) string {
		letters := []rune(without(`\PL`)(saying))
		for i := 1; i < len(letters); i += 2 {
			letters[i] = unicode.ToUpper(letters[i])
		}
		return string(letters)
	}
	sayings := rows(t, "sayings.tsv")
	for form, write := range map[string]func(string) string{
		"as written": strings.Clone, "with an ending": func(saying string) string { return saying + "2019!!" },
		"without spaces": without(`[^\pL\pM]`), "without accents": without(`\pM`), "without either": without(`\PL`),
		"in leet":             func(saying string) string { return inLeet(without(`\PL`)(saying)) },
		"as a gamer's tag":    func(saying string) string { return "xX_" + inLeet(without(`\pM`)(saying)) + "_Xx" },
		"in alternating case": inTurns,
	} {
		var strong []string
		for _, row := range sayings {
			if checker.Check(write(row[0])).Strong() {
				strong = append(strong, write(row[0]))
			}
		}
		if len(strong) > len(sayings)/20 {
			t.Errorf("%s, these are strong: %q", form, strong)
		}
	}
}

func TestOnlyThePartThatLooksLikeChanceCounts(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	const madeUp = "my little brother hides biscuits "
	little, enough := checker.Check(madeUp+"x7Kp"), checker.Check(madeUp+"x7Kp2mQ9zRvL")
	if little.Strong() || !little.Unsure || little.Guesses != strength.MadeUpGuesses {
		t.Errorf("with 4 random characters: %v, unsure %t", little, little.Unsure)
	}
	if !enough.Strong() || enough.Unsure || enough.Guesses > math.Pow(95, 13) {
		t.Errorf("with 12: %v, unsure %t", enough, enough.Unsure)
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
	passwords := []string{
		"BhargavPwnd42", "SZCZUR_QOVUZEL!", "thraxx.szczur!", "ZorblaxGloopy99!", "asdkjfhaskjdfh", "wefiuhwefoiuhsd",
		"SDKJFHSDKJFHWE", "ksjdhf8734hfsd", "jxkravnik84@qovuzel.example", "https://youtu.be/dQw4w9WgXcQ",
		"xX_Sn1p3r_K1ll3r_Xx", "xXDarkSl4y3rXx2009", "1_L0v3_My_D0g_R3x!", "S3n1S3v1y0rum!34", "BMW_M3_E46_GTR_2005",
		"Flat 4b, 17 Tufnell Park Road, N7 0PG", "OyelaranNkechiTadhgSiobhan", "pod-kung-silk-jeep",
	}
	for _, row := range rows(t, "made-up.tsv") {
		passwords = append(passwords, row[0])
	}
	for _, password := range passwords {
		if report := checker.Check(password); report.Strong() {
			t.Errorf("%q: %v", password, report)
		}
	}
}

func TestPartsAreNamedForWhatTheyAre(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	for password, want := range map[string]string{
		"Fortnite2025!":               "well_known game, year, ending",
		"Taylor Swift":                "well_known artist or star",
		"skibiditoilet67":             "well_known craze, sequence",
		"Salah":                       "well_known player",
		"pots":                        "word",
		"ylimaf":                      "word backwards",
		"2.718281828":                 "well_known famous number",
		"vier-drei-zwei-eins":         "ordered_words",
		"+44 7700 900123":             "phone_number",
		"καλημέρα":                    "unknown_script",
		"i like to ride my bike":      "sentence",
		"Tufnell Park":                "random, word",
		"The Departed":                "phrase",
		"Ilovemycat":                  "sentence",
		"lea.sample92@school.example": "address",
		"www.example.com/login":       "address",
		"invisibility":                "word",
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
