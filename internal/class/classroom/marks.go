package classroom

import (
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

// Marks has the pupils in order of surname. Its columns are each challenge, oldest first, the
// best leak, what a school's system knows a pupil by, and each level of the leak that was played.
func (c Class) Marks() (Marks, error) {
	pupils, err := c.Pupils()
	if err != nil {
		return Marks{}, err
	}
	marks := Marks{Headings: []string{"Name", "Login"}}
	for _, pupil := range pupils {
		marks.Rows = append(marks.Rows, []string{pupil.RealName(), pupil.Name})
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
	if err != nil {
		return Marks{}, err
	}
	marks.addColumn(fmt.Sprintf("Best leak: accounts opened, of %d", leak.Breakable), best)
	marks.Headings = append(marks.Headings, "ID", "Email", "First name", "Surname")
	for i, pupil := range pupils {
		marks.Rows[i] = append(marks.Rows[i], pupil.SchoolID, pupil.Email, pupil.FirstName, pupil.LastName)
	}
	boards, err := play.LeakBoards(c.Session)
	for _, board := range boards {
		marks.addLeak(board)
	}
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

func (m *Marks) addLeak(board play.LeakBoard) {
	opened := map[string]int{}
	spent := map[string]int{}
	for _, best := range board.Bests {
		opened[best.Player] = best.Score
		if best.Spent != nil {
			spent[best.Player] = *best.Spent
		}
	}
	m.addColumn(board.Title()+": accounts opened", opened)
	m.addColumn(board.Title()+": guesses spent", spent)
}

// bestLeaks returns each player's highest score, at whatever level.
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
