package pupil

import (
	"html/template"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/game/play"
)

// sentences are the ones that the pages share with the terminal or with each other.
var sentences = map[string]string{
	"adviceTitle": game.AdviceTitle,
	"shareIntro":  game.ShareIntro,
	"noStandings": game.NoStandings,
	"histogram":   game.HistogramTitle,
	"inventOne":   play.InventOne,
	"whyMadeWell": play.WhyMadeWell,
	"howToLearn":  play.HowToLearn,
	"notKept":     "breaker keeps none of this. It is gone once you leave this page or log out.",
}

func templateFunctions() template.FuncMap {
	return template.FuncMap{
		"isTable": func(block game.Block) bool {
			_, isTable := block.(game.Table)
			return isTable
		},
		"cardsOf":         newCards,
		"leaderboardPath": leaderboardPath,
		"lower":           strings.ToLower,
		"percent":         func(part, whole int) int { return 100 * part / max(whole, 1) },
		"say":             func(name string) string { return sentences[name] },
	}
}
