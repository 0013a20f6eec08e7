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

// generators returns sources of passwords by their kind, each with a seed of its own.
func generators(t *testing.T) map[string]func() string {
	var seed byte
	newSource := func() *rand.ChaCha8 {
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
	forApple, group := rand.New(newSource()), chars("a-z", 4)
	return map[string]func() string{
		"pwgen -s": chars("", 0), "pwgen -p": words(0), "5 words": words(5), "4 words": words(4),
		"14 of a-z": chars("a-z", 14), "16 of a-z": chars("a-z", 16), "16 of a-z0-9": chars("a-z0-9", 16),
		"13 of alnum": chars("[:alnum:]", 13), "14 of alnum": chars("[:alnum:]", 14),
		"13 of ASCII": chars("!-~", 13), "14 of ASCII": chars("!-~", 14), "16 of ASCII": chars("!-~", 16),
		"14 hex digits": chars("0-9a-f", 14), "16 hex digits": chars("0-9a-f", 16),
		"16 digits": chars("0-9", 16), "20 digits": chars("0-9", 20), "20 of ACGT": chars("ACGT", 20),
		"Apple's":     func() string { return strength.ApplePassword(forApple) },
		"four groups": func() string { return group() + " " + group() + " " + group() + " " + group() },
	}
}

func TestWhichGeneratedPasswordsAreStrong(t *testing.T) {
	const draws = 2000
	checker := strength.New(strength.Options{Year: year})
	for kind, draw := range generators(t) {
		least, most := draws*97/100, draws
		switch kind {
		case "pwgen -s", "pwgen -p":
			least = draws
		case "4 words", "13 of alnum", "13 of ASCII", "14 hex digits", "16 digits", "20 of ACGT":
			least, most = 0, 0
		}
		strong := 0
		for range draws {
			password := draw()
			if !checker.Check(password).Strong() {
				continue
			}
			strong++
			if !checker.Check(password + "012").Strong() {
				t.Errorf("%q is strong, but not with 012 added", password)
			}
		}
		if strong < least || strong > most {
			t.Errorf("%s: %d are strong, want %d to %d", kind, strong, least, most)
		}
	}
}

func TestAShortRandomStringHasBothEnds(t *testing.T) {
	const draws = 2000
	checker := strength.New(strength.Options{Year: year})
	for _, length := range []int{8, 12} {
		generator, err := pwgen.NewRandom(rand.NewChaCha8([32]byte{}), pwgen.RandomOptions{Length: length})
		draw, agreed := drawFrom(t)(generator, err), 0
		for range draws {
			report := checker.Check(draw())
			isCautious := report.Unsure && report.Guesses <= strength.MadeUpGuesses
			if isCautious && math.Abs(math.Log2(report.GuessesIfChance)-generator.EntropyBits()) < 1 {
				agreed++
			}
		}
		if agreed < draws*97/100 {
			t.Errorf("of %d characters, the check and the generator agree on %d", length, agreed)
		}
	}
}

func TestShortPartsJoinedBySymbolsAreSeldomStrong(t *testing.T) {
	const draws = 2000
	parts := strings.Fields(`Ava Leo Mia Zac Nan Pop BFF BTS TXT KSI GOAT CR7 LM10 No.1 Fan <3 4ever lol xoxo
		NYC UK FC Utd HR Q3 FY26 Ltd luv u2 Me my dog Cat 7 11 23 2012 99 Yr8 PE gg TV JD km`)
	checker, source := strength.New(strength.Options{Year: year}), rand.New(rand.NewPCG(1, 2))
	for _, joins := range []string{"+=&#_>!@-.*", "+=_@-."} {
		strong := 0
		for range draws {
			password := parts[source.IntN(len(parts))]
			for length := strength.ShortestStrong + source.IntN(8); len(password) < length; {
				password += strength.RandomText(source, joins, 1) + parts[source.IntN(len(parts))]
			}
			if checker.Check(password).Strong() {
				strong++
			}
		}
		if strong > draws*15/100 {
			t.Errorf("joined by %s, %d of %d are strong", joins, strong, draws)
		}
	}
}

func TestDiceCountOnAListOfYourOwn(t *testing.T) {
	const draws = 500
	source := rand.New(rand.NewPCG(3, 4))
	list := make([]string, 7776)
	for i := range list {
		for range 2 + source.IntN(3) {
			list[i] += strength.RandomText(source, "hklmnprstv", 1) + strength.RandomText(source, "aeiou", 1)
		}
	}
	slices.Sort(list)
	with, without := strength.New(strength.Options{Words: list}), strength.New(strength.Options{})
	for words, want := range map[int][2]int{4: {0, 0}, 5: {draws * 97 / 100, draws}, 6: {draws, draws}} {
		opts := pwgen.PhraseOptions{Length: words, Words: list, Separator: " "}
		draw, strong, strongWithout := drawFrom(t)(pwgen.NewPhrase(rand.NewChaCha8([32]byte{}), opts)), 0, 0
		for range draws {
			phrase := draw()
			if with.Check(phrase).Strong() {
				strong++
			}
			if without.Check(phrase).Strong() {
				strongWithout++
			}
		}
		if strong < want[0] || strong > want[1] || strongWithout > draws/20 {
			t.Errorf("%d words: %d are strong, want %v; %d without the list", words, strong, want, strongWithout)
		}
	}
}

func TestAListOfEveryWordMakesNoSentenceStrong(t *testing.T) {
	const sentence = "parempi pyy pivossa kuin kymmenen oksalla ja se on niin"
	for _, size := range []int{8000, 100_000} {
		source := rand.New(rand.NewPCG(7, 8))
		dictionary := strings.Fields(sentence)
		for range size {
			dictionary = append(dictionary, strength.RandomText(source, "aeiouklmnprst", 4+source.IntN(9)))
		}
		slices.Sort(dictionary)
		if report := strength.New(strength.Options{Words: dictionary}).Check(sentence); report.Strong() {
			t.Errorf("with %d words: %v", size, report)
		}
	}
}

func TestAPasswordOnTheListIsWeakHoweverRandom(t *testing.T) {
	long := strings.Repeat("hT7qLw0ZxK3vBn9R,", 4) + strength.RandomText(rand.New(rand.NewPCG(5, 6)), "aBcDeFgH", 90)
	list := []string{"hT7q#Lw0Z,xK3vBn9RpQzXcVbN", long}
	checker := strength.New(strength.Options{Words: list})
	for _, password := range list {
		if report := checker.Check(password); report.Score() > 0 {
			t.Errorf("%q: %v", password, report)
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
	little, enough := checker.Check(madeUp+"x7Kp"), checker.Check(madeUp+"x7Kp2mQ9zRvL4w")
	if little.Strong() || !little.Unsure || little.Guesses != strength.MadeUpGuesses {
		t.Errorf("with 4 random characters: %v, unsure %t", little, little.Unsure)
	}
	if !enough.Strong() || enough.Unsure || enough.Guesses > math.Pow(95, 16) {
		t.Errorf("with 14: %v, unsure %t", enough, enough.Unsure)
	}
}

func TestTheContextIsNeverTakenForChance(t *testing.T) {
	checker := strength.New(strength.Options{Year: year})
	for password, want := range map[string]bool{
		"Zq8#Asana#Wm41x": false, "Asana-hT7qLw0ZxK3vBn9R": true, "hT7qLw0ZxK3vBn9RAsana": true,
	} {
		report := checker.Check(password, "Asana")
		isContext := func(p strength.Pattern) bool { return p.Kind == strength.Context }
		if report.Strong() != want || !slices.ContainsFunc(report.Patterns, isContext) {
			t.Errorf("%q: %v", password, report)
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
		"Fortnite2025!":                         "well_known game, year, ending",
		"Taylor Swift":                          "well_known artist or star",
		"skibiditoilet67":                       "well_known craze, sequence",
		"Salah":                                 "well_known player",
		"pots":                                  "word",
		"ylimaf":                                "word backwards",
		"2.718281828":                           "well_known famous number",
		"vier-drei-zwei-eins":                   "ordered_words",
		"+44 7700 900123":                       "phone_number",
		"καλημέρα":                              "unknown_script",
		"i like to ride my bike":                "sentence",
		"Tufnell Park":                          "random, word",
		"The Departed":                          "phrase",
		"Ilovemycat":                            "sentence",
		"lea.sample92@school.example":           "address",
		"www.example.com/login":                 "address",
		"TaylorSwift13":                         "well_known artist or star, random",
		"pizzaisyummy123":                       "common_password, word, common_password, sequence",
		"Netflix&Chill":                         "well_known app or brand, random, word",
		"Blue Tiger Lamp 42":                    "phrase, random, word, random",
		"07700900123":                           "phone_number",
		"Noah14Mia11":                           "name, random, word, random",
		"Stitch626":                             "well_known character, random",
		"Summer_2012":                           "common_password, random, year",
		"7305":                                  "random",
		"Mum&Dad&Me=3":                          "word, random, word, random, word, random",
		"hornet-mosaic-anvil-tulip-crumpet-wok": "word, random, phrase",
		"invisibility":                          "word",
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
