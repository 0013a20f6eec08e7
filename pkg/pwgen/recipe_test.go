package pwgen_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
	"github.com/breaker/breaker/pkg/pwgen"
)

func ExampleRecipe() {
	password, _ := pwgen.Recipe("newyorkcity", "892")
	fmt.Println(password)
	// Output: N@wyorkci+y892
}

func TestRecipeCases(t *testing.T) {
	data, err := os.ReadFile("testdata/recipe.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(data)), "\n")[1:]
	rows = append(rows, "ΩΣ ΤΩΡΑ ΚΑΛΑ\t1\tΩς τωρα καλα1\tfinal sigma in second place",
		"ǆungla12\t1\tǅungla121\ttitle case is not upper case")
	for _, row := range rows {
		cell := strings.Split(row, "\t")
		got, err := pwgen.Recipe(cell[0], cell[1])
		if got != cell[2] || errors.Is(err, pwgen.ErrTooShort) != (cell[2] == "") {
			t.Errorf("%s: got %q, %v; want %q", cell[3], got, err, cell[2])
		}
	}
}

func TestRecipeRefusals(t *testing.T) {
	tests := []struct {
		word, number string
		want         error
	}{
		{"newyorkcity", "", pwgen.ErrNumber},
		{"newyorkcity", "-5", pwgen.ErrNumber},
		{"newyorkcity", "8.9", pwgen.ErrNumber},
		{"newyorkcity", "٨٩", pwgen.ErrNumber},
		{"short", "x", pwgen.ErrNumber},
		{"new\tyorkcity", "1", pwgen.ErrWord},
		{"a\x1b", "1", pwgen.ErrWord},
		{"newyork\xffcity", "1", pwgen.ErrWord},
	}
	for _, tt := range tests {
		if _, err := pwgen.Recipe(tt.word, tt.number); !errors.Is(err, tt.want) {
			t.Errorf("Recipe(%q, %q) = %v, want %v", tt.word, tt.number, err, tt.want)
		}
	}
}

func TestRecipeIgnoresUnicodeForm(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-zA-Z éÉßİΣσЖ春]{8,20}`).Draw(t, "word")
		number := rapid.StringMatching(`[0-9]{1,30}`).Draw(t, "number")
		composed, err := pwgen.Recipe(word, number)
		if err != nil || !strings.HasSuffix(composed, number) || strings.ContainsAny(composed[2:], "stST") {
			t.Fatalf("got %q, %v", composed, err)
		}
		if decomposed, _ := pwgen.Recipe(norm.NFD.String(word), number); decomposed != composed {
			t.Fatalf("%q composed, %q decomposed", composed, decomposed)
		}
	})
}
