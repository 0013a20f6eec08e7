package report

import (
	"strconv"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/accounts"
)

// Players shows a list of all players, or of the blocked ones only.
func (p Printer) Players(players []accounts.Profile, onlyBlocked bool, store string) {
	empty := noneInStore("players", store)
	if onlyBlocked {
		empty = noneInStore("blocked players", store)
	}
	status := func(p accounts.Profile) string {
		if p.Blocked {
			return "blocked"
		}
		return "active"
	}
	lastSignIn := func(p accounts.Profile) string { return optional(p.LastLoginAt, prose.LocalTime) }
	list := listing[accounts.Profile, records.Player]{
		row:   records.NewPlayer,
		empty: empty,
		columns: []column[accounts.Profile]{
			textColumn("Player", func(p accounts.Profile) string { return p.Name }),
			textColumn("Status", status),
			countColumn("Games", func(p accounts.Profile) int { return p.Games }),
			numberColumn("Best score", func(p accounts.Profile) string { return optional(p.BestScore, strconv.Itoa) }),
			textColumn("Last sign-in", lastSignIn),
		},
	}
	list.print(p, players)
}

// Status shows who is signed in, and their level in the number game.
func (p Printer) Status(session *accounts.Session, level string) {
	if p.JSON {
		p.Document(records.NewStatus(session, level))
		return
	}
	p.Console.Sayf("Signed in as %s until %s.", session.Name(), prose.LocalTime(session.ExpiresAt()))
	if session.Player() != nil {
		p.Console.Sayf("Difficulty: %s", level)
	}
}

// Level shows a level of the number game to a program, and the text about it to a person.
func (p Printer) Level(level, text string) {
	if p.JSON {
		p.Document(map[string]string{"level": level})
	} else {
		p.Console.Sayf("%s", text)
	}
}
