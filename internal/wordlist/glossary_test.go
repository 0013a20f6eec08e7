package wordlist_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/breaker"
)

func TestEachVocabularyGivesItsFiveTerms(t *testing.T) {
	const want = "[katze pferd schaf vogel ziege]"
	paths, _ := filepath.Glob("../../testdata/vocabulary/*")
	for _, path := range paths {
		words, err := wordlist.Library{}.Load(path)
		text, _ := wordlist.Library{}.ReadFile(path, wordlist.MaxMiB)
		list, hasSides, _ := wordlist.Vocabulary(text, false)
		if fmt.Sprint(words) != want || fmt.Sprint(list.Words) != want || !hasSides || err != nil {
			t.Errorf("%s gives %v and %v, %v", path, words, list.Words, err)
		}
	}
	if len(paths) != 4 {
		t.Errorf("the files are %v", paths)
	}
}

func TestAVocabularyHasTermsAndMayHaveAnotherSide(t *testing.T) {
	for text, want := range map[string]string{
		"German,English\nder Hund,dog\nKuh (f.),a cow\n":             "[hund kuh] [cow dog] []",
		"Term;Meaning;Unit\nHund;dog;Pets\n\"Kuh; Kühe\";cow;Farm\n": "[hund kuh] [cow dog] []",
		"Hund:\u00a0dog\nKuh: cow\n":                                 "[hund kuh] [cow dog] []",
		"1. l'eau = water\n2. le pain = bread\n":                     "[eau pain] [bread water] []",
		"Unit 3\nHund, der\tdog\t\nKuh\tcow\nAal\teel\n":             "[aal hund kuh] [cow dog eel] [Unit 3]",
		"cell: a unit, alive\ncell wall: its edge\n":                 "[cell] [unit] [cell wall]",
		"#separator:tab\n<b>Hund</b>\tdog [sound:a.mp3]\n":           "[hund] [dog] []",
		"Cell, gene, leaf\nroot, cell wall, the stem\n":              "[cell gene leaf root stem] one side [cell wall]",
		"cell gene leaf":        "[cell gene leaf] one side []",
		"cell\t900\ngene\t80\n": "[cell gene] one side []",
	} {
		list, hasSides, _ := wordlist.Vocabulary(text, false)
		other, _, _ := wordlist.Vocabulary(text, true)
		side := fmt.Sprint(other.Words)
		if !hasSides {
			side = "one side"
		}
		if got := fmt.Sprint(list.Words, " ", side, " ", list.Examples); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func FuzzVocabulary(f *testing.F) {
	f.Add("der Hund - dog\nKuh (f.) - cow\n", false)
	f.Add("#separator:tab\n#deck column:1\nx\tHund\tdog\n", true)
	f.Fuzz(func(t *testing.T, text string, otherSide bool) {
		list, _, err := wordlist.Vocabulary(text, otherSide)
		if err == nil && len(list.Words) == 0 {
			t.Errorf("got %v and %v", list.Words, err)
		}
		for _, word := range list.Words {
			if _, isWord := breaker.Normalize(word); !isWord || strings.Contains(word, " ") {
				t.Errorf("%q is no word", word)
			}
		}
	})
}
