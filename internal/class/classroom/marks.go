package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
)

// Marks is a sheet with a row for each pupil. A mark is a bare number, since a
// spreadsheet takes 3/5 for a date, and is empty for one who did not play.
type Marks struct {
	Headings []string
	Rows     [][]string
}

// Marks has each challenge, oldest first, and then the best leak at each level that was played.
func (c Class) Marks() (Marks, error) {
	players, err := c.Players(false)
	if err != nil {
		return Marks{}, err
	}
	marks := Marks{Headings: []string{"Name", "Login"}}
	for _, player := range players {
		marks.Rows = append(marks.Rows, []string{cmp.Or(player.FullName, player.Name), player.Name})
	}
	challenges, err := c.Session.Challenges()
	if err != nil {
		return Marks{}, err
	}
	for _, challenge := range slices.Backward(challenges) {
		standings, err := c.standingsByLogin(challenge.Name)
		if err != nil {
			return Marks{}, err
		}
		won := map[string]int{}
		guesses := map[string]int{}
		for login, standing := range standings {
			won[login] = standing.Won
			guesses[login] = standing.Guesses
		}
		marks.addColumn(fmt.Sprintf("%s: rounds won, of %d", challenge.Name, challenge.Rounds), won)
		marks.addColumn(challenge.Name+": guesses in those", guesses)
	}
	err = c.addLeaks(&marks)
	return marks, err
}

func (m *Marks) addColumn(heading string, byLogin map[string]int) {
	m.Headings = append(m.Headings, heading)
	for i, row := range m.Rows {
		cell := ""
		if mark, hasPlayed := byLogin[row[1]]; hasPlayed {
			cell = strconv.Itoa(mark)
		}
		m.Rows[i] = append(row, cell)
	}
}

// firstLeakLevel is the level of the leaks that were saved before there was a choice of level.
const firstLeakLevel = "standard"

func (c Class) addLeaks(marks *Marks) error {
	levels := []string{firstLeakLevel}
	for _, level := range leak.Levels() {
		levels = append(levels, level.Name)
	}
	for _, level := range levels {
		bests, err := c.Session.Bests(play.LeakGame, level)
		if err != nil {
			return err
		}
		opened := map[string]int{}
		spent := map[string]int{}
		for _, best := range bests {
			opened[best.Player] = best.Score
			if best.Spent != nil {
				spent[best.Player] = *best.Spent
			}
		}
		if len(opened) > 0 {
			marks.addColumn(fmt.Sprintf("Best leak, %s: accounts opened, of %d", level, leak.Breakable), opened)
		}
		if len(spent) > 0 {
			marks.addColumn(fmt.Sprintf("Best leak, %s: guesses spent", level), spent)
		}
	}
	return nil
}
