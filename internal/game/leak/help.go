package leak

import (
	"fmt"
	"slices"
	"strings"

	"github.com/breaker/breaker/internal/game"
	"github.com/breaker/breaker/internal/slicex"
)

// Example is an attack that has all three steps.
const Example = "words capital year"

// An AttackStep is one of the three choices that make up an attack.
type AttackStep struct {
	Title   string
	Choices []game.Usage
}

// Steps explains the parts of an attack.
func Steps() []AttackStep {
	return []AttackStep{
		{"Try", slicex.Map(sourceRows, sourceRow.usage)},
		{"Change", slicex.Map(changeRows[1:], changeRow.usage)},
		{"Ending", slicex.Map(endingRows[1:], endingRow.usage)},
	}
}

// Names returns what can be typed for the step.
func (s AttackStep) Names() []string {
	return slicex.Map(s.Choices, func(choice game.Usage) string { return choice.Typed })
}

func (s AttackStep) lines() []string {
	lines := []string{s.Title}
	for _, choice := range s.Choices {
		lines = append(lines, fmt.Sprintf(" %-8s %s", choice.Typed, choice.Does))
	}
	return lines
}

// Help explains the parts of an attack, side by side if there are columns enough.
func Help(columns int) []string {
	const blockWidth = 36
	examples := []string{
		"Examples",
		" " + Example + "  a change and an ending, if you like",
		" profiles year @eli  aimed at one user",
		" Rex digits          from a word of your own",
		" Rex2019             one guess",
	}
	steps := Steps()
	left := steps[0].lines()
	right := append(steps[1].lines(), steps[2].lines()...)
	if columns < 2*blockWidth {
		return slices.Concat(left, right, examples)
	}
	for i := range right { // which is the longer
		beside := strings.Repeat(" ", blockWidth)
		if i < len(left) {
			beside = fmt.Sprintf("%-*s", blockWidth, left[i])
		}
		right[i] = beside + right[i]
	}
	return append(right, examples...)
}
