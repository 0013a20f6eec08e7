package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/breaker/breaker/internal/game/leak"
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/pkg/accounts"
)

// Marks is a sheet with a row for each pupil. A mark is a bare number, since a
// spreadsheet takes 3/5 for a date, and is empty for one who did not play.
type Marks struct {
	Headings []string
	Rows     [][]string
}

// Marks has each challenge, oldest first, and then the best leak.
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
	best, err := c.bestLeaks()
	marks.addColumn(fmt.Sprintf("Best leak: accounts opened, of %d", leak.Breakable), best)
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

func (c Class) bestLeaks() (map[string]int, error) {
	best := map[string]int{}
	for result, err := range c.Results(accounts.Filter{Game: play.LeakGame}) {
		if err != nil {
			return nil, err
		}
		if result.Score != nil {
			best[result.Player] = max(best[result.Player], *result.Score)
		}
	}
	return best, nil
}
