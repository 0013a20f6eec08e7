package pwgen

import (
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breaker/breaker/internal/testutil/proptest"
)

func ExampleNewRandom() {
	const rules = "maxlength: 16; required: digit; required: digit; required: [!#$]; allowed: lower, upper"
	passwords, _ := NewRandom(cryptorand.Reader, RandomOptions{Rules: rules})
	password, _ := passwords.Append(nil)
	fmt.Printf("%d characters, %.1f bits\n", len(password), passwords.EntropyBits())
	// Output: 16 characters, 94.9 bits
}

// describe writes a policy as "allowed | count×required | minlength maxlength max-repeating".
func describe(p policy) string {
	text := string(p.allowed.list()) + " |"
	for _, r := range p.required {
		text += fmt.Sprintf(" %d×%s", r.count, r.set.list())
	}
	return fmt.Sprint(text, " | ", p.minLength.value, p.maxLength.value, p.maxRepeat.value)
}

func TestReadingRules(t *testing.T) {
	printable := string(span(' ', '~').list())
	const special = ` !"#$%&'()*+,-./:;<=>?@[\]^_` + "`{|}~"
	const repeated = "minlength:4;minlength:6;minlength:5;maxlength:9;maxlength:8;maxlength:12;" +
		"max-consecutive:2;max-repeating:3;"
	for rules, want := range map[string]string{
		" ":                               printable + " | | 0 0 0",
		"allowed: UNICODE":                printable + " | | 0 0 0",
		"required: digit, [ab];":          "0123456789ab | 1×0123456789ab | 0 0 0",
		"required:[ab];required:[ba]":     "ab | 2×ab | 0 0 0",
		"required: [a]; allowed: [-;,é]]": ",-;]a | 1×a | 0 0 0",
		"allowed: [!-/], [[]":             "!/[ | | 0 0 0",
		"required: special":               special + " | 1×" + special + " | 0 0 0",
		repeated + "allowed:[a]":          "a | | 6 8 2",
	} {
		p, err := parseRules(rules)
		if got := describe(p); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", rules, got, err, want)
		}
	}
}

func TestAFaultIsPointedAt(t *testing.T) {
	thirteen := ""
	for _, c := range "abcdefghijkl" {
		thirteen += "required: [" + string(c) + "]; "
	}
	// The place is marked by ^.
	for marked, opts := range map[string]RandomOptions{
		"minlength: 8; ^requierd: digit":                             {},
		"required: lower, ^digits":                                   {},
		"required ^digit":                                            {},
		"required: digit ^lower":                                     {},
		"required: ^[abc":                                            {},
		"allowed: ^[_0-9]":                                           {},
		"required: ^":                                                {},
		"maxlength: ^-1":                                             {},
		"minlength: 1; ^maxlength: 0":                                {},
		"maxlength: 8; ^minlength: 9":                                {},
		"^minlength: 99999999999999999999":                           {},
		"minlength: 8; ^maxlength: 16":                               {Length: 17},
		"^minlength: 8; maxlength: 16":                               {Length: 7},
		"allowed: digit; ^maxlength: 6":                              {Bits: 20},
		"allowed: lower; ^required: [0O]":                            {NoLookalikes: true},
		"allowed: lower; ^required: [ é]":                            {},
		"maxlength: 2; required: [a]; required: [b]; ^required: [c]": {},
		"allowed: [a]; ^max-consecutive: 2; minlength: 3":            {},
		thirteen + "^required: [m]":                                  {},
		"^" + thirteen + "max-repeating: 2":                          {Length: 1024},
	} {
		opts.Rules = strings.Replace(marked, "^", "", 1)
		_, err := NewRandom(cryptorand.Reader, opts)
		if fault, ok := errors.AsType[*RuleError](err); !ok || fault.Offset != strings.Index(marked, "^") {
			t.Errorf("%q: got %v", marked, err)
		}
	}
}

func TestLengthAndEntropy(t *testing.T) {
	eight := "maxlength: 8; allowed: ascii-printable"
	for _, c := range "abcdefgh" {
		eight += "; required: [" + string(c) + "]"
	}
	for _, c := range []struct {
		opts   RandomOptions
		length int
		bits   float64
	}{
		{RandomOptions{Rules: " "}, 20, 20 * math.Log2(94)},
		{RandomOptions{Rules: "allowed: [ab]; minlength: 70"}, 70, 70},
		{RandomOptions{Rules: "allowed: [ab]; minlength: 30"}, StrongBits, StrongBits},
		{RandomOptions{Rules: "allowed: [ab]; maxlength: 30"}, 30, 30},
		{RandomOptions{Chars: "ACGT"}, 30, 60},
		{RandomOptions{Chars: "[:xdigit:]", Exclude: "ABCDEF"}, 20, 80},
		{RandomOptions{Chars: "[[:alnum:]]", Length: 1}, 1, math.Log2(62)},
		{RandomOptions{Chars: "[:digit:][:punct:]x-z", Length: 1}, 1, math.Log2(10 + 32 + 3)},
		{RandomOptions{Rules: "allowed: [abc]; maxlength: 9", Exclude: "c"}, 9, 9},
		{RandomOptions{Rules: strings.Repeat("required: [ab];", 70)}, 70, 70},
		{RandomOptions{Rules: "allowed: [a]; max-consecutive: 3; maxlength: 20"}, 3, 0},
		{RandomOptions{Rules: eight + "; max-consecutive: 999"}, 8, math.Log2(40320)},
		{RandomOptions{Rules: eight}, 8, math.Log2(40320)},
		{RandomOptions{Rules: "allowed: [ab]; max-repeating: 1", Length: 1024}, 1024, 1},
		{RandomOptions{Rules: "allowed: [ab]; max-sequential: 1", Length: 1024}, 1024, 1},
		{RandomOptions{Rules: "allowed: digit; max-consecutive: 2", Length: 3}, 3, math.Log2(1000 - 10 - 2*8)},
		{RandomOptions{Rules: "required: [a0]; required: [a1]", NoLookalikes: true, Length: 1}, 1, 0},
		{RandomOptions{Chars: "0-9", Length: 6}, 6, 6 * math.Log2(10)},
		{RandomOptions{Chars: "-a-ca-", Length: 5}, 5, 10},
		{RandomOptions{Chars: "0-9a-f", Bits: 128}, 32, 128},
		{RandomOptions{Chars: "0-9a-f", Bits: 129}, 33, 132},
		// 128 characters give 2^128 - 2 passwords, which a logarithm would round up.
		{RandomOptions{Rules: "required: [a]; required: [b]", Bits: 128}, 129, 129},
	} {
		g, err := NewRandom(cryptorand.Reader, c.opts)
		if err != nil {
			t.Errorf("%+v: %v", c.opts, err)
			continue
		}
		if password, _ := g.Append(nil); len(password) != c.length || math.Abs(g.EntropyBits()-c.bits) > 1e-9 {
			t.Errorf("%+v: %q with %v bits, want %d characters and %v",
				c.opts, password, g.EntropyBits(), c.length, c.bits)
		}
	}
}

func TestOverlappingRulesReachTheMemoryLimitAtAnOrdinaryLength(t *testing.T) {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	rules := "allowed: ascii-printable"
	for i := range 12 {
		rules += "; required: [" + alphabet[2*i:2*i+4] + "]"
	}
	if _, err := NewRandom(cryptorand.Reader, RandomOptions{Length: 20, Rules: rules}); err != nil {
		t.Errorf("with no limit on runs: %v", err)
	}
	_, err := NewRandom(cryptorand.Reader, RandomOptions{Length: 20, Rules: rules + "; max-consecutive: 2"})
	if err == nil || !strings.Contains(err.Error(), "128 MiB") {
		t.Errorf("with a limit on runs: %v", err)
	}
}

func TestBrokenRulesAreNamedAsTheyWereWritten(t *testing.T) {
	const text = "minlength: 6; maxlength:9; required: digit; required: digit; required: [!#], upper; " +
		"allowed: lower; max-consecutive: 2"
	rules, err := ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	for password, want := range map[string]string{
		"ab1!c2": "", "aB13": "minlength: 6", "ab1!c2ab1!c2": "maxlength:9", "ab1!cd": "required: digit (2 times)",
		"ab1xc2": "required: [!#], upper", "ab1!é2": "allowed: lower", "ab1! 2": "allowed: lower",
		"a!9321": "max-consecutive: 2", "1!3aaa": "max-consecutive: 2",
		"ééé": "minlength: 6|required: digit (2 times)|required: [!#], upper|allowed: lower|max-consecutive: 2",
	} {
		if got := strings.Join(rules.Broken(password), "|"); got != want {
			t.Errorf("%q breaks %q, want %q", password, got, want)
		}
	}
	if _, err := ParseRules("minlength: 9; maxlength: 8"); err == nil {
		t.Error("rules that nothing meets were accepted")
	}
	if rules, _ := ParseRules("allowed: unicode"); len(rules.Broken("żółw 🐢")) > 0 {
		t.Error("unicode does not allow everything")
	}
}

func TestAFaultSaysWhatBrokeTheRuleAndWhatWouldAllowIt(t *testing.T) {
	const text = "required: upper; required: lower; required: digit; allowed: [!]"
	rules, err := ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	for password, want := range map[string]string{
		"Ab1-": "Character 4 is a symbol. It may have only these (small letters, capitals, digits, !).",
		"A b1": "Character 2 is a space.", "Ab1é": "Character 4 is not a plain letter",
		"Abcd": "It needs at least 1 of these (digits).",
	} {
		faults := rules.Faults(password)
		if len(faults) != 1 || !strings.HasPrefix(faults[0].Reason, want) {
			t.Fatalf("%q has the faults %q, want %q", password, faults, want)
		}
		mended, err := ParseRules(text + "; " + faults[0].Remedy)
		if faults[0].Remedy != "" && (err != nil || len(mended.Faults(password)) > 0) {
			t.Errorf("%s does not allow %q: %v", faults[0].Remedy, password, err)
		}
	}
}

// smallRules are rules over a few letters, with a judge that shares no code with the census.
type smallRules struct {
	allowed             string
	required            []string
	maxRun, maxSequence int
}

func (r smallRules) String() string {
	text := "allowed: [" + r.allowed + "]"
	for _, set := range r.required {
		text += "; required: [" + strings.Join(strings.Split(set, ""), "], [") + "]"
	}
	if r.maxRun > 0 {
		text += fmt.Sprint("; max-repeating: ", r.maxRun)
	}
	if r.maxSequence > 0 {
		text += fmt.Sprint("; max-sequential: ", r.maxSequence)
	}
	return text
}

func (r smallRules) accept(password string) bool {
	sequences := "abcd dcba 89 98"
	for end := r.maxSequence + 1; r.maxSequence > 0 && end <= len(password); end++ {
		if strings.Contains(sequences, password[end-r.maxSequence-1:end]) {
			return false
		}
	}
	wanted := map[string]int{}
	for _, set := range r.required {
		wanted[set]++
	}
	for _, c := range password {
		if r.maxRun > 0 && strings.Contains(password, strings.Repeat(string(c), r.maxRun+1)) {
			return false
		}
		for set := range wanted {
			wanted[set] -= strings.Count(set, string(c))
		}
	}
	return !slices.ContainsFunc(r.required, func(set string) bool { return wanted[set] > 0 })
}

func (r smallRules) enumerate(length int) []string {
	all := []string{""}
	for range length {
		var longer []string
		for _, start := range all {
			for _, c := range "89:`abcd" {
				if strings.ContainsRune(r.allowed+strings.Join(r.required, ""), c) {
					longer = append(longer, start+string(c))
				}
			}
		}
		all = longer
	}
	return slices.DeleteFunc(all, func(password string) bool { return !r.accept(password) })
}

func TestEveryPasswordThatMeetsTheRulesIsEquallyLikely(t *testing.T) {
	set := rapid.SampledFrom([]string{"a", "b", "c", "ab", "bc", "cd", "abc", "abcd", "ad", "89:", "`a"})
	proptest.Check(t, func(t *rapid.T) {
		rules := smallRules{
			allowed:     set.Draw(t, "allowed"),
			required:    rapid.SliceOfN(set, 0, 5).Draw(t, "required"),
			maxRun:      rapid.IntRange(0, 3).Draw(t, "run"),
			maxSequence: rapid.IntRange(0, 3).Draw(t, "sequence"),
		}
		length := rapid.IntRange(1, 5).Draw(t, "length")
		want := rules.enumerate(length)
		opts := RandomOptions{Rules: rules.String(), Length: length}
		source := rand.NewChaCha8([32]byte{1})
		g, err := NewRandom(source, opts)
		if (err != nil) != (len(want) == 0) {
			t.Fatalf("%s: %d passwords, and the error %v", rules, len(want), err)
		}
		if err != nil {
			return
		}
		if math.Abs(g.EntropyBits()-math.Log2(float64(len(want)))) > 1e-9 {
			t.Fatalf("%s: %v bits for %d passwords", rules, g.EntropyBits(), len(want))
		}

		p, _ := opts.policy()
		c, _ := newCensus(p)
		_ = c.keepRows(length)
		var numbered []string
		for number := range int64(len(want)) {
			numbered = append(numbered, string(c.appendNumbered(nil, length, big.NewInt(number))))
		}
		if slices.Sort(numbered); !slices.Equal(numbered, want) {
			t.Fatalf("%s: the numbers give %v, want %v", rules, numbered, want)
		}

		const each = 30
		drawn := map[string]float64{}
		for range each * len(want) {
			password, _ := g.Append(nil)
			drawn[string(password)]++
		}
		chiSquare, freedom := 0.0, float64(len(want)-1)
		for _, password := range want {
			chiSquare += (drawn[password] - each) * (drawn[password] - each) / each
		}
		if len(drawn) != len(want) || chiSquare > freedom+6*math.Sqrt(2*freedom)+6 {
			t.Fatalf("%s: %d of %d passwords drawn, chi-square %.0f", rules, len(drawn), len(want), chiSquare)
		}
	})
}

// Of the 2^64 words, 2^64 mod 10^18 would favour the low rolls. Zero is one.
func TestTheDieDropsAnUnfairWord(t *testing.T) {
	block := strings.Repeat("\x00", 8) + strings.Repeat("\xff", 4088)
	d := newDie(strings.NewReader(block), 10)
	for range 3 {
		if face, err := d.roll(); err != nil || face != 9 {
			t.Errorf("got %v, %v", face, err)
		}
	}
}

func FuzzRules(f *testing.F) {
	f.Add("minlength: 8; maxlength: 16; required: lower, upper; required: [-!]]; max-consecutive: 2;")
	f.Add("allowed: [é\xff")
	f.Fuzz(func(t *testing.T, rules string) {
		g, err := NewRandom(cryptorand.Reader, RandomOptions{Rules: " " + rules})
		if err != nil {
			if _, ok := errors.AsType[*RuleError](err); !ok || err.Error() == "" {
				t.Fatalf("%v points at nothing", err)
			}
			return
		}
		p, _ := parseRules(rules)
		password, _ := g.Append(nil)
		isAllowed := setOf(string(password)).without(p.allowed).isEmpty() && !slices.Contains(password, ' ')
		isUnmet := func(r requirement) bool { return countIn(r.set, password) < r.count }
		isEnough := len(password) >= p.minLength.value && !slices.ContainsFunc(p.required, isUnmet)
		if !isAllowed || !isEnough || hasLongRun(password, p.maxRepeat.value, p.maxSequence.value) {
			t.Fatalf("%q breaks the rules", password)
		}
	})
}

func FuzzChars(f *testing.F) {
	f.Add("-0-9a-f-")
	f.Fuzz(func(t *testing.T, chars string) {
		set, err := parseChars(chars)
		missing := setOf(chars).without(setOf("-")).without(set)
		if err == nil && (!missing.isEmpty() || set.has(' ')) {
			t.Fatalf("%q gives %q", chars, set.list())
		}
	})
}
