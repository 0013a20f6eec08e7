// Command gen writes the lexicons and the models of a person that package strength embeds,
// from the lists that NOTICE.md credits. It needs npm and node; building does not.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/trustelem/zxcvbn/frequency"

	"github.com/breaker/breaker/pkg/pwgen"
	"github.com/breaker/breaker/pkg/strength/internal/lexicon"
)

const (
	wordsPerLanguage = 30_000
	// everydayWords of each language are those by which a sentence is known.
	everydayWords = 200
	// A typo of a rarer password takes about as many guesses as chance.
	passwordsWithTypos = 10_000
	faker              = "@faker-js/faker@9.9.0"
)

type language struct {
	words   string   // an npm package
	locales []string // faker's, for first names
	months  string
}

var languages = []language{{
	words: "@zxcvbn-ts/language-en@4.1.1", locales: []string{"en"},
	months: "january february march april may june july august september sept october november december",
}, {
	words: "@zxcvbn-ts/language-de@4.1.1", locales: []string{"de"},
	months: "januar jänner februar märz april mai juni juli august september oktober november dezember",
}, {
	words: "@zxcvbn-ts/language-fr@4.1.2", locales: []string{"fr"},
	months: "janvier février mars avril mai juin juillet juil août septembre octobre novembre décembre",
}, {
	words: "@zxcvbn-ts/language-es-es@4.1.2", locales: []string{"es"},
	months: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
}, {
	words: "@zxcvbn-ts/language-it@3.0.2", locales: []string{"it"},
	months: "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
}, {
	words: "@zxcvbn-ts/language-pt-br@4.1.1", locales: []string{"pt_BR", "pt_PT"},
	months: "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
}, {
	words: "@zxcvbn-ts/language-nl-be@3.0.2", locales: []string{"nl", "nl_BE"},
	months: "januari februari maart mrt april mei juni juli augustus september oktober november december",
}, {
	words: "@zxcvbn-ts/language-pl@3.0.2", locales: []string{"pl"},
	months: `styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień
		stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia`,
}}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	folder, err := os.MkdirTemp("", "breaker-lists-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	install := []string{"install", "--ignore-scripts", "--no-audit", "--prefix", folder, faker}
	for _, language := range languages {
		install = append(install, language.words)
	}
	if output, err := exec.Command("npm", install...).CombinedOutput(); err != nil {
		return fmt.Errorf("npm: %w\n%s", err, output)
	}
	var all list
	all.addEnglish()
	from := modules(filepath.Join(folder, "node_modules"))
	var spoken [][]string
	for _, language := range languages {
		words, err := all.addLanguage(language, from)
		if err != nil {
			return err
		}
		spoken = append(spoken, plainWords(words))
	}
	locales, err := from.locales()
	if err != nil {
		return err
	}
	all.addKnown()
	var favourites list
	favourites.addRanked(frequency.FrequencyLists["passwords"][:passwordsWithTypos], lexicon.Password)
	return errors.Join(
		all.save("words.bin"),
		os.WriteFile("habits.bin", []byte(countHabits(spoken, locales)), 0o644),
		favourites.save("favourites.bin"),
		favourites.backwards().save("favourites_backwards.bin"),
	)
}

type list []lexicon.Entry

func (l list) save(path string) error { return os.WriteFile(path, []byte(lexicon.Build(l)), 0o644) }

func (l list) backwards() (reversed list) {
	for _, entry := range l {
		letters := []rune(entry.Text)
		slices.Reverse(letters)
		entry.Text = string(letters)
		reversed = append(reversed, entry)
	}
	return reversed
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

func (l *list) add(word string, rank int, flags lexicon.Flags) {
	for _, spelling := range []string{word, umlauts.Replace(strings.ToLower(word))} {
		*l = append(*l, lexicon.Entry{Text: lexicon.Fold(spelling), Rank: rank, Flags: flags})
	}
}

func (l *list) addRanked(words []string, flags lexicon.Flags) {
	for i, word := range words {
		if flags == lexicon.Password || strings.ContainsFunc(word, unicode.IsLetter) { // 73 is no word
			l.add(word, i+1, flags)
		}
	}
}

// addUnranked charges each word the size of its list.
func (l *list) addUnranked(words []string, flags lexicon.Flags) {
	for _, word := range words {
		l.add(word, len(words), flags)
	}
}

func (l *list) addEnglish() {
	for name, flags := range map[string]lexicon.Flags{
		"passwords": lexicon.Password, "english_wikipedia": lexicon.Word, "us_tv_and_film": lexicon.Word,
		"surnames": lexicon.Name, "male_names": lexicon.Name, "female_names": lexicon.Name,
	} {
		l.addRanked(frequency.FrequencyLists[name], flags)
	}
	l.addUnranked(pwgen.EFFWords(), lexicon.Word|lexicon.EFF)
}

// addLanguage also returns the language's words, commonest first.
func (l *list) addLanguage(lang language, from modules) ([]string, error) {
	words, err := evaluate(`require(process.argv[1])`, from.path(lang.words, "src/commonWords.json"))
	if err != nil {
		return nil, err
	}
	words = words[:min(len(words), wordsPerLanguage)]
	l.addRanked(words, lexicon.Word)
	l.addEveryday(words)
	const firstNames = `require(process.argv[1]).faker.rawDefinitions.person.first_name`
	for _, locale := range lang.locales {
		file := from.path(faker, "dist/locale/"+locale+".cjs")
		names, err := evaluate(`[...new Set(Object.values(`+firstNames+`).flat())]`, file)
		if err != nil {
			return nil, err
		}
		l.addUnranked(names, lexicon.Name)
	}
	for month := range strings.FieldsSeq(lang.months) {
		l.add(month, wordsPerLanguage, lexicon.Word|lexicon.Month)
		l.add(fmt.Sprintf("%.3s", month), wordsPerLanguage, lexicon.Word|lexicon.Month)
	}
	return words, nil
}

// addEveryday leaves out the EFF's words, so that none of its phrases is taken for a sentence.
func (l *list) addEveryday(ranked []string) {
	eff := pwgen.EFFWords()
	for i, word := range ranked[:everydayWords] {
		if !slices.Contains(eff, lexicon.Fold(word)) {
			l.add(word, i+1, lexicon.Word|lexicon.Everyday)
		}
	}
}
