package textfile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breaker/breaker/pkg/breaker"
)

func TestEveryListReadsLikeTheCleanOne(t *testing.T) {
	paths, err := filepath.Glob("testdata/wordlists/*")
	if err != nil || len(paths) < 7 {
		t.Fatalf("fixtures: %v, %v", paths, err)
	}
	for _, path := range paths {
		list, err := ReadWords(path)
		if got := strings.Join(list.Words, " "); err != nil || got != "apple crêpe lemon mango melon peach" {
			t.Errorf("%s: got %q, %v", path, got, err)
		}
	}
}

func TestParseWords(t *testing.T) {
	tests := []struct {
		text, words, example string
		skipped              int
	}{
		{"1. oak\r2) “elm”\r - ash\r• (yew) # evergreen, poisonous", "ash elm oak yew", "", 0},
		{"trees = [\"oak\",\"elm\"];", "elm oak", "trees =", 1},
		{"don't\nQuit\nC#\n3d\nquite\n42", "quite", "don't", 4},
		{"true,null;cre\u0302pe\u00a0", "crêpe null true", "", 0},
	}
	for _, tt := range tests {
		text, _ := decode([]byte(tt.text))
		list, err := ParseWords(text, "quit")
		if err != nil || strings.Join(list.Words, " ") != tt.words || list.Skipped != tt.skipped || list.Example != tt.example {
			t.Errorf("%q: got %+v, %v", tt.text, list, err)
		}
	}
}

func TestUnusableListsNameTheCause(t *testing.T) {
	for content, cause := range map[string]string{
		"":                                "empty",
		"# nothing yet\n":                 "empty",
		"oak elm ash":                     `"oak elm ash"`,
		"PK\x03\x04\x00\x00oak":           "binary",
		"oak\n" + strings.Repeat("é", 65): "line 2 has a word over the limit of 64",
	} {
		path := filepath.Join(t.TempDir(), "words")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadWords(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", content, err, cause)
		}
	}
}

func FuzzWords(f *testing.F) {
	for _, seed := range []string{"1. Oak\r\n'elm' # x", "\xff\xfea\x00\n\x00", "cr\xeape;İ,ΟΣ"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := decode(data)
		list, err := ParseWords(text)
		if err != nil {
			return
		}
		for _, word := range list.Words {
			if _, err := breaker.NewBoard([]string{word}, breaker.Shared); err != nil {
				t.Fatalf("%q cannot be played: %v", word, err)
			}
		}
		again, err := ParseWords(strings.Join(list.Words, "\n"))
		if err != nil || !slices.Equal(again.Words, list.Words) {
			t.Fatalf("%q reads back as %q, %v", list.Words, again.Words, err)
		}
	})
}

func BenchmarkParseWords(b *testing.B) {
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
				if _, err := ParseWords(string(text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
