package play

import (
	"slices"

	"github.com/breaker/breaker/pkg/accounts"
)

// A ChallengeWatch notices what the teacher does to the challenges. The zero one has seen nothing yet.
type ChallengeWatch struct {
	seen      []accounts.ChallengeRef
	hasLooked bool
}

// News returns a sentence for each challenge that has opened, closed or gone since the last call.
func (w *ChallengeWatch) News(session *accounts.Session) (news []string, err error) {
	now, err := session.ChallengeRefs()
	if err != nil {
		return nil, err
	}
	find := func(among []accounts.ChallengeRef, id int64) int {
		return slices.IndexFunc(among, func(c accounts.ChallengeRef) bool { return c.ID == id })
	}
	for _, c := range now {
		before := find(w.seen, c.ID)
		switch {
		case !w.hasLooked:
		case before < 0 && !c.Closed:
			news = append(news, "Your teacher has opened the challenge "+c.Name+".")
		case before < 0 || w.seen[before].Closed == c.Closed:
		case c.Closed:
			news = append(news, "Your teacher has closed the challenge "+c.Name+".")
		default:
			news = append(news, "The challenge "+c.Name+" is open again.")
		}
	}
	for _, c := range w.seen {
		if !c.Closed && find(now, c.ID) < 0 {
			news = append(news, "Your teacher has removed the challenge "+c.Name+".")
		}
	}
	*w = ChallengeWatch{seen: now, hasLooked: true}
	return news, nil
}
