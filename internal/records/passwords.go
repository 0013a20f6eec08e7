package records

import (
	"math"

	"github.com/breaker/breaker/internal/password/vault"
	"github.com/breaker/breaker/internal/password/verdict"
	"github.com/breaker/breaker/pkg/strength"
)

// A Password is one line of what pwgen prints.
type Password struct {
	Line        int      `json:"line,omitempty"`
	Password    string   `json:"password,omitempty"`
	EntropyBits *float64 `json:"entropy_bits,omitempty"`
	Error       string   `json:"error,omitempty"`
}

// A Verdict is one line of what check prints.
type Verdict struct {
	Line           int                   `json:"line"`
	Password       *string               `json:"password,omitempty"`
	Score          int                   `json:"score"`
	GuessesLog10   float64               `json:"guesses_log10"`
	OnlineSeconds  float64               `json:"online_crack_seconds"`
	OfflineSeconds float64               `json:"offline_crack_seconds"`
	Recipe         bool                  `json:"recipe"`
	Disguise       *strength.Disguise    `json:"disguise"`
	Breached       *int                  `json:"breached"`
	Truncated      bool                  `json:"truncated"`
	Patterns       []pattern             `json:"patterns"`
	Advice         []string              `json:"advice"`
	Strong         bool                  `json:"strong"`
	Unsure         bool                  `json:"unsure"`
	AdviceCodes    []strength.AdviceCode `json:"advice_codes"`
	BrokenRules    []string              `json:"broken_rules"`
	IfChanceLog10  float64               `json:"guesses_if_chance_log10"`
}

type pattern struct {
	Kind        strength.Kind `json:"kind"`
	Start       int           `json:"start"`
	Length      int           `json:"length"`
	Reversed    bool          `json:"reversed"`
	Substituted bool          `json:"substituted"`
	Text        string        `json:"text,omitempty"`
}

// NewVerdict holds no part of the password without show.
func NewVerdict(line int, v verdict.Verdict, show bool) Verdict {
	row := Verdict{
		Line:           line,
		Score:          v.Score(),
		GuessesLog10:   log10(v.Guesses),
		OnlineSeconds:  v.Guesses / verdict.OnlineRate,
		OfflineSeconds: v.Guesses / verdict.OfflineRate,
		Recipe:         v.Disguise == strength.Recipe,
		Disguise:       orNull(v.Disguise),
		Breached:       v.Breached,
		Truncated:      v.Truncated,
		Patterns:       make([]pattern, len(v.Patterns)),
		Strong:         v.Strong(),
		Unsure:         v.Unsure,
		BrokenRules:    v.Faults.Rules(),
		IfChanceLog10:  log10(v.GuessesIfChance),
	}
	row.Advice, row.AdviceCodes = v.Advice()
	for i, p := range v.Patterns {
		row.Patterns[i] = pattern{
			Kind:        p.Kind,
			Start:       p.Start + 1,
			Length:      p.End - p.Start,
			Reversed:    p.Reversed,
			Substituted: p.Substituted,
		}
		if show {
			row.Patterns[i].Text = string(v.Examined[p.Start:p.End])
		}
	}
	if show {
		row.Password = new(string(v.Examined))
	}
	return row
}

// A Finding is one entry of an audit.
type Finding struct {
	Line         int      `json:"line"`
	Name         string   `json:"name"`
	Username     string   `json:"username"`
	Score        int      `json:"score"`
	GuessesLog10 float64  `json:"guesses_log10"`
	ReuseGroup   *int     `json:"reuse_group"`
	SimilarGroup *int     `json:"similar_group"`
	Breached     *int     `json:"breached"`
	Advice       []string `json:"advice"`
	URL          *string  `json:"url"`
	Strong       bool     `json:"strong"`
}

// NewFinding returns the row of an entry.
func NewFinding(f vault.Finding) Finding {
	return Finding{
		Line:         f.Line,
		Name:         f.Name,
		Username:     f.Username,
		Score:        f.Score,
		GuessesLog10: log10(f.Guesses),
		ReuseGroup:   orNull(f.ReuseGroup),
		SimilarGroup: orNull(f.SimilarGroup),
		Breached:     f.Breached,
		Advice:       f.Advice,
		URL:          orNull(f.URL),
		Strong:       f.Strong,
	}
}

// log10 keeps three decimals.
func log10(guesses float64) float64 { return math.Round(1000*math.Log10(guesses)) / 1000 }
