package play

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/pkg/accounts"
)

// A LeakEnding reveals the rest of a leak.
type LeakEnding struct {
	Won, Lost    bool // neither, if it was quit
	PersonalBest bool
	Spent, Par   int
	Advice       []string // for the player's own passwords
	Answers      []Answer
	Next         string // the level above, after a win; or ""
}

// An Answer says what an account's password was, and what it takes to open it.
type Answer struct {
	leak.Answer
	Takes string // the guesses of the solution, or a time
}

// Evidence returns the clues that gave the password away.
func (a Answer) Evidence() []leak.Clue {
	return slices.DeleteFunc(slices.Clone(a.Clues), func(clue leak.Clue) bool { return clue.Misleads })
}

func (l *Leak) reveal() *LeakEnding {
	ending := &LeakEnding{
		Won:          l.Progress.Outcome == accounts.Won,
		Lost:         l.Progress.Outcome == accounts.Lost,
		PersonalBest: l.Progress.PersonalBest,
		Spent:        l.game.Spent(),
		Par:          l.game.Par(),
		Advice: []string{
			"Let chance choose: six random words, or a password manager. Both held here.",
			"Give each site its own password, and tell it to nobody.",
			"Build on nothing that others know. A capital, a swap or a year hides little.",
		},
	}
	if next, hasNext := l.game.Level().Next(); hasNext && ending.Won {
		ending.Next = next.Name
	}
	for _, answer := range l.game.Reveal() {
		takes := guesses(answer.Cost)
		if answer.ByChance {
			takes = l.engine.judge(answer.Password).TimeForThief()
		}
		ending.Answers = append(ending.Answers, Answer{answer, takes})
	}
	return ending
}

// ScoreLine is for a game that is over.
func (v LeakView) ScoreLine() string {
	how := "You opened"
	switch {
	case v.Ending.Won:
		how = "You won! You opened"
	case v.Ending.Lost:
		how = "You lost: too few guesses were left. You opened"
	}
	return fmt.Sprintf("%s %d of the %d that can be opened. Score: %d", how, v.Opened, leak.Breakable, v.Opened)
}

// ParLine sets what was spent beside what it takes to win.
func (e LeakEnding) ParLine() string {
	par := humanize.Comma(int64(e.Par))
	return fmt.Sprintf("You spent %s. Par, for all %d, is %s.", guesses(e.Spent), leak.Breakable, par)
}

// NextLine points to the next level. It is empty if there is none to point to.
func (e LeakEnding) NextLine() string {
	next, found := leak.FindLevel(e.Next)
	if !found {
		return ""
	}
	return fmt.Sprintf("The next level is %s: %s.", next.Name, next.About)
}
