package pupil

import (
	"html/template"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/game/play"
)

// sentences are the ones that the pages share with the terminal or with each other.
var sentences = map[string]string{
	"welcome":     play.Welcome,
	"correct":     play.Correct,
	"lost":        play.Lost,
	"playAgain":   play.PlayAgain,
	"nextRound":   play.NextRound,
	"lastRound":   play.LastRound,
	"shareIntro":  play.ShareIntro,
	"inventOne":   play.InventOne,
	"whyMadeWell": play.WhyMadeWell,
	"howToLearn":  play.HowToLearn,
	"notKept":     "breaker keeps none of this. It is gone once you leave this page or log out.",
	"whatAHashIs": play.WhatAHashIs,
	"leakTip":     play.LeakTip,
	"hopeless":    play.Hopeless,
	"noScores":    play.NoScores,
	"noStandings": play.NoStandings,
	"histogram":   play.HistogramTitle,
}

func templateFunctions() template.FuncMap {
	return template.FuncMap{
		"bestGuess": play.BestGuess,
		"skill":     play.Skill,
		"luck":      play.Luck,
		"openedAt":  play.OpenedAt,
		"profile":   play.ProfileLine,
		"thousands": func(n int) string { return humanize.Comma(int64(n)) },
		"praise":    play.Praise,
		"facts":     play.Facts,
		"histogram": play.Histogram,
		"game":      play.FindGame,
		"place":     play.Place,
		"wins":      play.Wins,
		"percent":   func(part, whole int) int { return 100 * part / max(whole, 1) },
		"say":       func(name string) string { return sentences[name] },
	}
}
