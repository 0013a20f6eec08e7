package wordlist

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/breaker"
	"github.com/breaker/breaker/pkg/pwgen"
)

func TestEveryListReadsLikeTheCleanOne(t *testing.T) {
	paths, err := filepath.Glob("testdata/wordlists/*")
	if err != nil || len(paths) < 12 {
		t.Fatalf("fixtures: %v, %v", paths, err)
	}
	for _, path := range paths {
		var library Library
		if strings.Contains(path, "windows-1252") {
			library.Encoding, _ = textfile.NamedEncoding("windows-1252")
		}
		list, err := library.find(path, nil)
		if got := strings.Join(list.Words, " "); err != nil || got != "apple crêpe lemon mango melon peach" {
			t.Errorf("%s: got %q, %v", path, got, err)
		}
		if hasTitle := strings.Contains(path, "untidy"); (list.Skipped > 0) != hasTitle {
			t.Errorf("%s: skipped %d, such as %q", path, list.Skipped, list.Examples)
		}
	}
}

func TestParse(t *testing.T) {
	tests := []struct {
		text, words, example string
		skipped              int
	}{
		{"1. oak\n2) “elm”\n - ash\n• (yew) # evergreen, poisonous", "ash elm oak yew", "", 0},
		{"trees = [\"oak\",\"elm\"];", "elm oak", "trees =", 1},
		{"don't\nQuit\nC#\n3d\nquite\n42", "quite", "don't", 5},
		{"11111\toak\n11112\t1984\n11113\telm\n11114\t-\n11115 ash Esche", "ash elm oak", "1984", 2},
		{"Week 3\noak\nand/or\nelm", "elm oak", "Week 3", 2},
		{"Trees\nrank;word;count\n1;oak;900\n2;1984;3\n3;elm;1e-3\n4;ash;2", "ash elm oak trees", "2", 1},
		{"{\n \"oak\": 3,\n \"elm\": 2\n}", "elm oak", "", 0},
		{"oak,1984,elm", "elm oak", "1984", 1},
		{"true,null;cre\u0302pe\u00a0", "crêpe null true", "", 0},
	}
	for _, tt := range tests {
		list, err := Parse(tt.text, "quit")
		words := strings.Join(list.Words, " ")
		if err != nil || words != tt.words || list.Skipped != tt.skipped || append(list.Examples, "")[0] != tt.example {
			t.Errorf("%q: got %+v, %v", tt.text, list, err)
		}
	}
}

func TestUnusableListsNameTheCause(t *testing.T) {
	for content, cause := range map[string]string{
		"":                                "empty",
		"# nothing yet\n":                 "empty",
		"oak\ncr\xeape":                   "line 2: it is not UTF-8",
		"oak elm ash":                     `"oak elm ash"`,
		"PK\x03\x04\x00\x00oak":           "no Excel workbook",
		"oak\x00":                         "binary",
		"oak\n" + strings.Repeat("é", 65): "line 2 has a word over the limit of 64",
	} {
		path := filepath.Join(t.TempDir(), "words")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := (Library{}).Load(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", content, err, cause)
		}
	}
}

func FuzzWords(f *testing.F) {
	for _, seed := range []string{"1. Oak\r\n'elm' # x", "2\noak/S\n11111 elm x", "w,n\noak: 3\ncrêpe;İ,ΟΣ 1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := Parse(text)
		if err != nil {
			return
		}
		for _, word := range list.Words {
			if _, err := breaker.NewBoard([]string{word}, breaker.Shared); err != nil {
				t.Fatalf("%q cannot be played: %v", word, err)
			}
		}
		again, err := Parse(strings.Join(list.Words, "\n"))
		if err != nil || !slices.Equal(again.Words, list.Words) {
			t.Fatalf("%q reads back as %q, %v", list.Words, again.Words, err)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		random := rand.New(rand.NewPCG(1, 2))
		text := make([]byte, 9*n)
		for i := range text {
			if text[i] = byte('a' + random.IntN(26)); i%9 == 8 {
				text[i] = '\n'
			}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse(string(text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestEveryUnfitWordIsTakenOut(t *testing.T) {
	if words, err := (Library{}).Load(EFF); err != nil || !slices.Equal(words, ForChildren()) {
		t.Errorf("the built-in list has %d words, and the error %v", len(words), err)
	}
	if removed := len(pwgen.EFFWords()) - len(ForChildren()); removed != len(unfit()) {
		t.Errorf("%d of %d are taken out: one is misspelt or out of order", removed, len(unfit()))
	}
}
