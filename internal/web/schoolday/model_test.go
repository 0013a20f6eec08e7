package schoolday

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// A model is what a class should hold, kept as simply as can be.
type model struct {
	pupils     map[int64]modelPupil
	challenges map[int64]modelChallenge
	games      map[string]modelGame // the daily puzzles and the rounds, by their pages
	lastImport int64                // the one pupil whom it made
}

type modelPupil struct {
	login, password string
	bestLeak        string // the accounts opened, as one digit; empty before the first attack
}

type modelChallenge struct {
	name   string
	rounds int
	closed bool
}

type modelGame struct {
	pupil, challenge int64
	date             string // of a daily puzzle
	guesses          int
	won              bool
}

func (m *model) clone() *model {
	return &model{maps.Clone(m.pupils), maps.Clone(m.challenges), maps.Clone(m.games), m.lastImport}
}

// edit changes one value of a map, if it is still there.
func edit[Key comparable, Value any](values map[Key]Value, key Key, change func(*Value)) {
	if value, exists := values[key]; exists {
		change(&value)
		values[key] = value
	}
}

const bestLeakHeading = "Best leak: accounts opened, of 8"

// marks returns a line for each cell that is not empty, in order.
func (m *model) marks() (cells []string) {
	for pupilID, p := range m.pupils {
		cells = append(cells, cell(p.login, "Login", p.login))
		if p.bestLeak != "" {
			cells = append(cells, cell(p.login, bestLeakHeading, p.bestLeak))
		}
		for challengeID, c := range m.challenges {
			begun, won, guesses := m.count(pupilID, challengeID)
			if begun > 0 {
				heading := fmt.Sprintf("%s: rounds won, of %d", c.name, c.rounds)
				cells = append(cells, cell(p.login, heading, strconv.Itoa(won)))
				cells = append(cells, cell(p.login, c.name+": guesses in those", strconv.Itoa(guesses)))
			}
		}
	}
	slices.Sort(cells)
	return cells
}

func (m *model) count(pupil, challenge int64) (begun, won, guesses int) {
	for _, g := range m.games {
		if g.pupil != pupil || g.challenge != challenge {
			continue
		}
		begun++
		if g.won {
			won++
			guesses += g.guesses
		}
	}
	return begun, won, guesses
}

func cell(login, heading, value string) string { return login + " | " + heading + " | " + value }
