package report

import (
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/accounts"
)

// Logins shows what an import makes of each pupil.
func (p Printer) Logins(pupils []roster.Pupil) {
	list := listing[roster.Pupil, records.Login]{
		row: records.NewLogin,
		columns: []column[roster.Pupil]{
			textColumn("Name", func(pupil roster.Pupil) string { return pupil.FullName }),
			textColumn("Login", func(pupil roster.Pupil) string { return pupil.Name }).unwrapped(),
			textColumn("Password", passwordCell).unwrapped(),
		},
	}
	list.print(p, pupils)
}

func passwordCell(pupil roster.Pupil) string {
	switch {
	case !pupil.New:
		return "(unchanged)"
	case pupil.Password == "":
		return "(to be made)"
	}
	return pupil.Password
}

// Challenges lists the challenges.
func (p Printer) Challenges(challenges []accounts.Challenge, store string) {
	status := func(c accounts.Challenge) string {
		if c.Closed {
			return "closed"
		}
		return "open"
	}
	list := listing[accounts.Challenge, records.Challenge]{
		row:   records.NewChallenge,
		empty: noneInStore("challenges", store),
		columns: []column[accounts.Challenge]{
			textColumn("Challenge", func(c accounts.Challenge) string { return c.Name }),
			textColumn("Status", status),
			countColumn("Rounds", func(c accounts.Challenge) int { return c.Rounds }),
			countColumn("Players", func(c accounts.Challenge) int { return c.Players }),
			textColumn("Created", func(c accounts.Challenge) string { return prose.LocalTime(c.CreatedAt) }),
		},
	}
	list.print(p, challenges)
}
