package verdict

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/breaker/breaker/pkg/strength"
)

func judge(password string) Verdict {
	return Verdict{Report: strength.New(strength.Options{Year: 2026}).Check(password)}
}

func TestAnExplanationIsInAChildsWords(t *testing.T) {
	jargon := regexp.MustCompile("(?i)\\^|bits|hash|`|breaker|e\\+")
	for password, parts := range map[string][]string{
		"Fortnite2025!": {
			"{Fortnite a game 5,400 tries", "{2025 a year 20 tries",
			"5,400 × 20 × 10 × 3 ways to write it = about 3.2 million tries. The ways to write it are",
			"{instant true}",
		},
		"anvil-kettle-mosaic-zebra-crumpet-wok": {
			"{strong " + StrongOnlyIf + " {4 4}", "{anvil- a word 7,800 tries", "{centuries true}", "multiply",
		},
		"the dog ate my homework today": {
			"{doubtful  {3 4}", "cannot tell", "a sentence up to", "{instant false} {minutes true}", "{centuries true}",
			"2 minutes if someone thought it up, or centuries if chance made it",
		},
		"hT7qLw0ZxK3vBn9R":    {"random characters", "It takes a 29-digit number of tries."},
		"xX_Sn1p3r_K1ll3r_Xx": {"{doubtful  {3 4}", "{Sn1p3r_ a word", "{K1ll3r a word"},
		"hT7qLw0Z":            {"{doubtful  {2 3}", "{instant true}", "{hours true} {days false}"},
		"xK3pQ7":              {"{weak  {1 3}", "{instant true} {minutes false}"},
		"xK3p":                {"{weak  {1 2}"},
		"Ba$k@+ball123":       {"the recipe"},
	} {
		text := fmt.Sprint(judge(password).Explain())
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%q is missing from %s", part, text)
			}
		}
		e := judge(password).Explain()
		if found := jargon.FindString(fmt.Sprint(e.Rating, e.Sum, e.Times, e.Advice)); found != "" {
			t.Errorf("%q is in %s", found, text)
		}
	}
}

func TestNoVerdictStandsBesideATimeThatContradictsIt(t *testing.T) {
	for _, share := range []float64{0.5, 0.96, 0.9999, 1, 1.01, 500} {
		guesses := share * strength.StrongGuesses
		v := Verdict{Report: strength.Report{Guesses: guesses, GuessesIfChance: guesses}}
		lastsAYear := strings.Contains(v.timeAt(OfflineRate, ""), "year") || v.timeAt(OfflineRate, "") == "centuries"
		advice, _ := v.Advice()
		isCalledStrong := strings.Contains(v.Rating(), "strong")
		if lastsAYear != (share >= 1) || isCalledStrong != lastsAYear || (len(advice) == 0) != lastsAYear {
			t.Errorf("%s beside %s, with %v", v.Rating(), v.timeAt(OfflineRate, ""), advice)
		}
	}
	leaked := Verdict{Report: judge("hT7qLw0ZxK3vBn9R").Report, Breached: new(1)}
	if leaked.Strong() || leaked.Bits() > 0 {
		t.Error("a breached password is strong")
	}
	leaked.Report = judge("hT7qLw0Z").Report
	if !leaked.Unsure || leaked.Rating() != "very weak" {
		t.Errorf("a breached password with two ends is %s", leaked.Rating())
	}
}

// valueOf reads a number as an explanation shows it. Of "a 20-digit number" it makes 0.
func valueOf(text string) float64 {
	scales := map[string]float64{"million": 1e6, "billion": 1e9, "trillion": 1e12}
	fields := append(strings.Fields(strings.TrimPrefix(text, "about ")), "")
	number, _ := strconv.ParseFloat(strings.ReplaceAll(fields[0], ",", ""), 64)
	return number * max(scales[fields[1]], 1)
}

func TestTheSumAddsUp(t *testing.T) {
	data, err := os.ReadFile("../../../pkg/strength/testdata/known-space.tsv")
	if err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile(`multiply: (.*) = (.*?) tries`)
	sums := 0
	for line := range strings.Lines(string(data)) {
		v := judge(strings.Split(line, "\t")[1])
		sum := shown.FindStringSubmatch(v.Explain().Sum)
		if sum == nil || strings.Contains(sum[0], "digit") {
			continue
		}
		sums++
		product, total := 1.0, valueOf(sum[2])
		for factor := range strings.SplitSeq(sum[1], " × ") {
			product *= valueOf(factor)
		}
		if math.Abs(product/total-1) > 0.051 || max(total/v.GuessesIfChance, v.GuessesIfChance/total) > 1.6 {
			t.Errorf("%s, of %g guesses", sum[0], v.GuessesIfChance)
		}
	}
	if sums < 1000 {
		t.Errorf("only %d sums were shown", sums)
	}
}
