package report

import (
	"strconv"

	"github.com/breaker/breaker/pkg/accounts"
)

type playerRecord struct {
	Name        string  `json:"name"`
	Blocked     bool    `json:"blocked"`
	Games       int     `json:"games"`
	BestScore   *int    `json:"best_score"`
	LastLoginAt *string `json:"last_login_at"`
}

func newPlayerRecord(p accounts.Profile) playerRecord {
	record := playerRecord{p.Name, p.Blocked, p.Games, p.BestScore, nil}
	if p.LastLoginAt != nil {
		record.LastLoginAt = new(timestamp(*p.LastLoginAt))
	}
	return record
}

// Players shows a list of all players, or of the blocked ones only.
func (p Printer) Players(players []accounts.Profile, onlyBlocked bool, store string) {
	switch {
	case records(p, convert(players, newPlayerRecord)):
	case len(players) == 0 && onlyBlocked:
		p.empty("blocked players", store)
	case len(players) == 0:
		p.empty("players", store)
	default:
		printTable(p, players,
			textColumn("Player", func(p accounts.Profile) string { return p.Name }),
			textColumn("Status", func(p accounts.Profile) string {
				if p.Blocked {
					return "blocked"
				}
				return "active"
			}),
			numberColumn("Games", func(p accounts.Profile) string { return strconv.Itoa(p.Games) }),
			numberColumn("Best score", func(p accounts.Profile) string { return optional(p.BestScore, strconv.Itoa) }),
			textColumn("Last sign-in", func(p accounts.Profile) string { return optional(p.LastLoginAt, localTime) }))
	}
}

// Status shows who is signed in, and their level in the number game.
func (p Printer) Status(session *accounts.Session, level string) {
	if p.JSON {
		p.Document(struct {
			Name      string `json:"name"`
			Admin     bool   `json:"admin"`
			Level     string `json:"level"`
			ExpiresAt string `json:"expires_at"`
		}{session.Name(), session.Admin() != nil, level, timestamp(session.ExpiresAt())})
		return
	}
	p.Console.Sayf("Signed in as %s until %s.", session.Name(), localTime(session.ExpiresAt()))
	if session.Player() != nil {
		p.Console.Sayf("Difficulty: %s", level)
	}
}

// Level shows a level of the number game, by its bare name.
func (p Printer) Level(level string) {
	if p.JSON {
		p.Document(map[string]string{"level": level})
	} else {
		p.Console.Sayf("%s", level)
	}
}
