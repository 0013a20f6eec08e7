package records

import (
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/pkg/accounts"
)

// A Player is one account, as the admin sees it.
type Player struct {
	Name        string  `json:"name"`
	Blocked     bool    `json:"blocked"`
	Games       int     `json:"games"`
	BestScore   *int    `json:"best_score"`
	LastLoginAt *string `json:"last_login_at"`
}

// NewPlayer returns the row of an account.
func NewPlayer(p accounts.Profile) Player {
	row := Player{Name: p.Name, Blocked: p.Blocked, Games: p.Games, BestScore: p.BestScore}
	if p.LastLoginAt != nil {
		row.LastLoginAt = new(timestamp(*p.LastLoginAt))
	}
	return row
}

// A Status is who is signed in.
type Status struct {
	Name      string `json:"name"`
	Admin     bool   `json:"admin"`
	Level     string `json:"level"`
	ExpiresAt string `json:"expires_at"`
}

// NewStatus takes the person's level in the number game.
func NewStatus(session *accounts.Session, level string) Status {
	return Status{
		Name:      session.Name(),
		Admin:     session.Admin() != nil,
		Level:     level,
		ExpiresAt: timestamp(session.ExpiresAt()),
	}
}

// A Login is what an import makes of one pupil.
type Login struct {
	Name     string  `json:"name"`
	Login    string  `json:"login"`
	Password *string `json:"password"`
	Created  bool    `json:"created"`
}

// NewLogin counts nobody as created in a dry run, which has no passwords.
func NewLogin(p roster.Pupil) Login {
	return Login{Name: p.FullName, Login: p.Name, Password: orNull(p.Password), Created: p.Password != ""}
}

// A Challenge is one of the list.
type Challenge struct {
	Name      string `json:"name"`
	Rounds    int    `json:"rounds"`
	Closed    bool   `json:"closed"`
	Players   int    `json:"players"`
	CreatedAt string `json:"created_at"`
}

// NewChallenge returns the row of a challenge.
func NewChallenge(c accounts.Challenge) Challenge {
	return Challenge{
		Name:      c.Name,
		Rounds:    c.Rounds,
		Closed:    c.Closed,
		Players:   c.Players,
		CreatedAt: timestamp(c.CreatedAt),
	}
}
