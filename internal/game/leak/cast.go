package leak

import (
	"math/rand/v2"
	"slices"
)

// A role gives one user their password and their clues.
type role func(*draft)

// castPlainly returns the roles of a leak whose clues name its habits.
func castPlainly(spans []span, random *rand.Rand) (roles []role) {
	dealt := append(dealHabits(spans, random), copying)
	// The first user has nobody to confide in, and the last has only copied.
	places := random.Perm(len(dealt) - 2)
	confides, hasChanged := places[0]+1, places[2]+1
	for i, h := range dealt {
		roles = append(roles, func(d *draft) {
			if i == confides {
				d.follow(h, (*draft).confide)
			} else {
				d.follow(h, (*draft).giveHabitAway)
			}
			if d.Password == d.friend.Password {
				d.Solution = d.friend.Solution // with no salt, the two fall together
			}
			if i == hasChanged {
				d.addDecoy()
			}
		})
	}
	return append(roles, (*draft).admitToDice, (*draft).admitToManager)
}

// castRiddles returns the roles of a leak in which only two users name their habit: those of the last two spans.
func castRiddles(spans []span, random *rand.Rand) (roles []role) {
	dealt := dealHabits(spans, random)
	riddles := len(dealt) - 2
	order := random.Perm(len(subjects))
	for i, h := range dealt[:riddles] {
		roles = append(roles, func(d *draft) {
			if h.span == vast {
				d.follow(h, (*draft).showByExample)
			} else {
				d.poseRiddle(subjects[order[i]], h.span)
			}
		})
	}
	return append(roles,
		func(d *draft) { d.follow(copying, (*draft).shareOldPassword) },
		func(d *draft) {
			d.follow(dealt[riddles], (*draft).confide)
			d.addDecoy()
		},
		func(d *draft) { d.follow(dealt[riddles+1], (*draft).leaveStaleHint) },
		func(d *draft) { d.useRandomPassword((*draft).rollDice) },
		func(d *draft) { d.useRandomPassword((*draft).askManager) })
}

// dealHabits returns a different habit for each span.
func dealHabits(spans []span, random *rand.Rand) (dealt []habit) {
	for _, span := range spans {
		isOut := func(h habit) bool { return h.span != span || slices.Contains(dealt, h) }
		dealt = append(dealt, pick(slices.DeleteFunc(slices.Clone(habits), isOut), random))
	}
	return dealt
}
