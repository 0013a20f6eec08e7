package classroom

import (
	"slices"

	"github.com/breaker/breaker/internal/game/word"
	"github.com/breaker/breaker/pkg/accounts"
)

// Progress is where each pupil stands, now.
type Progress struct {
	// Challenge is the newest that is open, or else the newest. It is nil if there is none.
	Challenge                   *accounts.ChallengeRef
	Open                        []accounts.ChallengeRef
	Pupils                      []PupilProgress
	SignedIn, Blocked, Finished int
	// HasWrongPasswords says that [accounts.Admin.ForgiveWrongPasswords] would help someone.
	HasWrongPasswords bool
}

// PupilProgress is one pupil's account, and their standing in the challenge.
type PupilProgress struct {
	Pupil
	Standing accounts.Standing
}

// need is higher the more a pupil seems to need the teacher.
func (p PupilProgress) need() int {
	switch {
	case p.BlockedByAdmin:
		return 0
	case p.Blocked:
		return 3
	case p.Failures > 0 && !p.SignedIn:
		return 2
	case !p.SignedIn && !p.HasFinished():
		return 1
	}
	return 0
}

// HasFinished reports whether every round is over.
func (p PupilProgress) HasFinished() bool {
	return p.Standing.Played > 0 && p.Standing.Played == p.Standing.Rounds && !p.Standing.Playing
}

// Progress returns the pupils by surname, but first those who need help.
func (c Class) Progress() (Progress, error) {
	challenges, err := c.Session.ChallengeRefs()
	if err != nil {
		return Progress{}, err
	}
	var progress Progress
	var standings map[string]accounts.Standing
	if len(challenges) > 0 {
		open := word.NewestOpen(challenges)
		progress.Challenge = &challenges[max(open, 0)]
		if standings, err = word.StandingsByLogin(c.Session, progress.Challenge.ID); err != nil {
			return Progress{}, err
		}
	}
	isClosed := func(c accounts.ChallengeRef) bool { return c.Closed }
	progress.Open = slices.DeleteFunc(slices.Clone(challenges), isClosed)
	pupils, err := c.Pupils()
	for _, pupil := range pupils {
		progress.add(PupilProgress{Pupil: pupil, Standing: standings[pupil.Name]})
	}
	slices.SortStableFunc(progress.Pupils, func(a, b PupilProgress) int { return b.need() - a.need() })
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
	if !pupil.BlockedByAdmin && (pupil.Blocked || pupil.Failures > 0) {
		p.HasWrongPasswords = true
	}
	if pupil.HasFinished() {
		p.Finished++
	}
}
