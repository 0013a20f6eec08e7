package classroom

import (
	"cmp"
	"slices"

	"github.com/breaker/breaker/pkg/accounts"
)

// Progress is where each pupil stands, now.
type Progress struct {
	// Challenge is the newest that is open, or else the newest. It is nil if there is none.
	Challenge                   *accounts.Challenge
	Pupils                      []PupilProgress
	SignedIn, Blocked, Finished int
}

// PupilProgress is one pupil's account, and their standing in the challenge.
type PupilProgress struct {
	accounts.Profile
	Standing accounts.Standing
}

// RealName is the one on the class list, or else the login.
func (p PupilProgress) RealName() string { return cmp.Or(p.FullName, p.Name) }

// HasFinished reports whether every round is over.
func (p PupilProgress) HasFinished() bool {
	return p.Standing.Played > 0 && p.Standing.Played == p.Standing.Rounds && !p.Standing.Playing
}

// Progress returns the pupils by login.
func (c Class) Progress() (Progress, error) {
	challenges, err := c.Session.Challenges()
	if err != nil {
		return Progress{}, err
	}
	var progress Progress
	var standings map[string]accounts.Standing
	if len(challenges) > 0 {
		open := slices.IndexFunc(challenges, func(c accounts.Challenge) bool { return !c.Closed })
		progress.Challenge = &challenges[max(open, 0)]
		if standings, err = c.standingsByLogin(progress.Challenge.Name); err != nil {
			return Progress{}, err
		}
	}
	players, err := c.Players(false)
	for _, player := range players {
		progress.add(PupilProgress{Profile: player, Standing: standings[player.Name]})
	}
	return progress, err
}

func (p *Progress) add(pupil PupilProgress) {
	p.Pupils = append(p.Pupils, pupil)
	if pupil.SignedIn {
		p.SignedIn++
	}
	if pupil.Blocked {
		p.Blocked++
	}
	if pupil.HasFinished() {
		p.Finished++
	}
}

// standingsByLogin has only those who have played.
func (c Class) standingsByLogin(challenge string) (map[string]accounts.Standing, error) {
	board, err := c.Session.ChallengeLeaderboard(challenge)
	if err != nil {
		return nil, err
	}
	standings, err := board.Standings(false)
	byLogin := map[string]accounts.Standing{}
	for _, standing := range standings {
		byLogin[standing.Player] = standing
	}
	return byLogin, err
}
