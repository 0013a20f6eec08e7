package verdict

import (
	"fmt"
	"regexp"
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
			"5,400 × 20 × 10 × 3 ways to write it = about 3 million",
			"{instant true}",
		},
		"anvil-kettle-mosaic-zebra-crumpet-wok": {
			"{strong 4", "{anvil- a word 7,800 tries", "{centuries true}", "multiply",
		},
		"the dog ate my homework today": {
			"{doubtful 3", "cannot tell", "not if the site is robbed", "a sentence",
		},
		"hT7qLw0ZxK3vBn9R":    {"random characters", "A 29-digit number of tries in all."},
		"xX_Sn1p3r_K1ll3r_Xx": {"{doubtful 3", "{Sn1p3r_ a word", "{K1ll3r a word"},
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
		v := Verdict{Report: strength.Report{Guesses: share * strength.StrongGuesses}}
		lastsAYear := strings.Contains(v.TimeForThief(), "year") || v.TimeForThief() == "centuries"
		advice, _ := v.Advice()
		isCalledStrong := strings.Contains(v.Rating(), "strong")
		if lastsAYear != (share >= 1) || isCalledStrong != lastsAYear || (len(advice) == 0) != lastsAYear {
			t.Errorf("%s beside %s, with %v", v.Rating(), v.TimeForThief(), advice)
		}
	}
	leaked := Verdict{Report: judge("hT7qLw0ZxK3vBn9R").Report, Breached: new(1)}
	if leaked.Strong() || leaked.Bits() > 0 {
		t.Error("a breached password is strong")
	}
}
