package pwgen_test

import (
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/breaker/breaker/pkg/pwgen"
)

const (
	lower  = "abcdefghijklmnopqrstuvwxyz"
	upper  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits = "0123456789"
)

func ExampleNewPhrase() {
	opts := pwgen.PhraseOptions{Length: 6, Words: pwgen.EFFWords(), Separator: "-"}
	phrases, _ := pwgen.NewPhrase(cryptorand.Reader, opts)
	phrase, _ := phrases.Append(nil)
	fmt.Printf("%d words, %.1f bits\n", len(strings.Split(string(phrase), "-")), phrases.EntropyBits())
	// Output: 6 words, 77.5 bits
}

func fixedSource() io.Reader { return rand.NewChaCha8([32]byte{8, 9, 2}) }

func must(g *pwgen.Generator, err error) *pwgen.Generator {
	if err != nil {
		panic(err)
	}
	return g
}

func sample(t *testing.T, g *pwgen.Generator, n int) []string {
	t.Helper()
	passwords := make([]string, n)
	for i := range passwords {
		password, err := g.Append(nil)
		if err != nil {
			t.Fatal(err)
		}
		passwords[i] = string(password)
	}
	return passwords
}

// checkUniform wants exactly kinds different values, with a chi-square
// statistic within four standard deviations of its mean.
func checkUniform(t *testing.T, values []string, kinds int) {
	t.Helper()
	counts := map[string]float64{}
	for _, value := range values {
		counts[value]++
	}
	if len(counts) != kinds {
		t.Fatalf("%d different values, want %d", len(counts), kinds)
	}
	expected, chiSquare := float64(len(values))/float64(kinds), 0.0
	for _, count := range counts {
		chiSquare += (count - expected) * (count - expected) / expected
	}
	if freedom := float64(kinds - 1); chiSquare > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.1f with %.0f degrees of freedom", chiSquare, freedom)
	}
}

func TestCharactersAreUniform(t *testing.T) {
	// At this length the rule that every class appears favours none measurably.
	g := must(pwgen.NewRandom(fixedSource(), pwgen.RandomOptions{Length: 200, Symbols: true}))
	checkUniform(t, strings.Split(strings.Join(sample(t, g, 2000), ""), ""), 72)
}

func TestPasswordsWithEveryClassAreEquallyLikely(t *testing.T) {
	opts := pwgen.RandomOptions{Length: 3, Exclude: lower[2:] + upper + "0" + digits[2:]}
	g := must(pwgen.NewRandom(fixedSource(), opts))
	passwords := sample(t, g, 36_000)
	checkUniform(t, passwords, 18)
	for _, password := range passwords {
		if !strings.Contains(password, "1") || !strings.ContainsAny(password, "ab") {
			t.Fatalf("%q lacks a class", password)
		}
	}
	if got := g.EntropyBits(); math.Abs(got-math.Log2(18)) > 1e-12 {
		t.Errorf("entropy %v, want log2 18", got)
	}
}

func TestLongPasswordWithoutLookalikes(t *testing.T) {
	g := must(pwgen.NewRandom(fixedSource(), pwgen.RandomOptions{Length: 1024, NoLookalikes: true}))
	if password := sample(t, g, 1)[0]; len(password) != 1024 || regexp.MustCompile(`[0O1Il\W_]`).MatchString(password) {
		t.Errorf("got %q", password)
	}
	if got, want := g.EntropyBits(), 1024*math.Log2(57); math.Abs(got-want) > 1e-6 {
		t.Errorf("entropy %v, want %v", got, want)
	}
}

func TestPhrasesSplitIntoUniformWords(t *testing.T) {
	g := must(pwgen.NewPhrase(fixedSource(), pwgen.PhraseOptions{Length: 6, Words: pwgen.EFFWords(), Separator: "-"}))
	var words []string
	for _, phrase := range sample(t, g, 100_000) {
		parts := strings.Split(phrase, "-")
		if len(parts) != 6 {
			t.Fatalf("%q does not split into 6 words", phrase)
		}
		words = append(words, parts...)
	}
	checkUniform(t, words, 7772)
}

func TestDuplicateWordsAddNoEntropy(t *testing.T) {
	words := []string{"ink", "ınk", "oak", "oak", ""} // both spellings of ink capitalise to Ink
	opts := pwgen.PhraseOptions{Length: 3, Words: words, Separator: " ", Capitalize: true}
	g := must(pwgen.NewPhrase(fixedSource(), opts))
	checkUniform(t, sample(t, g, 8000), 8)
	if g.EntropyBits() != 3 {
		t.Errorf("entropy %v, want 3", g.EntropyBits())
	}
}

func TestImpossibleRequests(t *testing.T) {
	for _, opts := range []pwgen.RandomOptions{
		{Length: -1}, {Chars: "a"}, {Chars: "[:digits:]"}, {Chars: "hex"},
		{Chars: "lower,digits"}, {Chars: "vowelless"},
		{Length: 1025}, {Length: 3, Symbols: true}, {Length: 9, Exclude: lower + upper + digits},
		{Length: 9, Chars: "z-a"}, {Length: 9, Chars: "a b"}, {Length: 9, Chars: "é"},
		{Length: 9, Chars: "ab", Symbols: true},
		{Length: 9, Bits: 9}, {Bits: 7000}, {Bits: 1, Chars: "a"},
	} {
		if _, err := pwgen.NewRandom(fixedSource(), opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
	words := []string{"ab", "ba"}
	for _, opts := range []pwgen.PhraseOptions{
		{Length: -1, Words: words, Separator: "-"},
		{Words: words[:1], Separator: "-"},
		{Length: 101, Words: words, Separator: "-"},
		{Length: 2, Separator: "-"},
		{Length: 2, Words: words},
		{Length: 2, Words: words, Separator: "a"},
		{Length: 2, Words: words, Separator: "\n"},
		{Length: 2, Words: []string{"日", "本", "日本"}, Capitalize: true},
		{Length: 2, Words: []string{"a", "a1"}, Separator: "-", Digit: true},
		{Bits: 101, Words: words, Separator: "-"},
	} {
		if _, err := pwgen.NewPhrase(fixedSource(), opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
}

func TestFailingSourceGivesNoPassword(t *testing.T) {
	g := must(pwgen.NewRandom(iotest.ErrReader(io.ErrClosedPipe), pwgen.RandomOptions{Length: 8}))
	if password, err := g.Append(nil); len(password) > 0 || !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %q, %v", password, err)
	}
}

func TestAPhraseWithADigitAndNoSeparator(t *testing.T) {
	opts := pwgen.PhraseOptions{Bits: 7, Words: []string{"a", "ab", "b"}, Capitalize: true, Digit: true}
	g := must(pwgen.NewPhrase(fixedSource(), opts))
	checkUniform(t, sample(t, g, 36_000), 3*3*20) // one word would give only 30
	if got := g.EntropyBits(); math.Abs(got-math.Log2(180)) > 1e-12 {
		t.Errorf("entropy %v, want log2 180", got)
	}
}

func BenchmarkRandom(b *testing.B) {
	g := must(pwgen.NewRandom(cryptorand.Reader, pwgen.RandomOptions{Length: 16}))
	for password := []byte(nil); b.Loop(); {
		password, _ = g.Append(password[:0])
	}
}
