package classroom

import (
	"strconv"

	"github.com/breaker/breaker/internal/game"
)

// Marks is a sheet with a row for each pupil. A mark is a bare number, since a
// spreadsheet takes 3/5 for a date, and is empty for one who did not play.
type Marks struct {
	Headings []string
	Rows     [][]string
}

// Marks has the pupils in order of surname. Its columns are the games' marks, what a
// school's system knows a pupil by, and then the marks' details.
func (c Class) Marks(games []game.Kind) (Marks, error) {
	pupils, err := c.Pupils()
	if err != nil {
		return Marks{}, err
	}
	sheet := Marks{Headings: []string{"Name", "Login"}}
	for _, pupil := range pupils {
		sheet.Rows = append(sheet.Rows, []string{pupil.RealName(), pupil.Name})
	}
	var details []game.Mark
	for _, kind := range games {
		if kind.Marks == nil {
			continue
		}
		marks, err := kind.Marks(c.Session)
		if err != nil {
			return Marks{}, err
		}
		for _, mark := range marks {
			if mark.IsDetail {
				details = append(details, mark)
			} else {
				sheet.add(mark)
			}
		}
	}
	sheet.Headings = append(sheet.Headings, "ID", "Email", "First name", "Surname")
	for i, pupil := range pupils {
		sheet.Rows[i] = append(sheet.Rows[i], pupil.SchoolID, pupil.Email, pupil.FirstName, pupil.LastName)
	}
	for _, mark := range details {
		sheet.add(mark)
	}
	return sheet, nil
}

func (m *Marks) add(mark game.Mark) {
	m.Headings = append(m.Headings, mark.Heading)
	for i, row := range m.Rows {
		cell := ""
		if value, hasPlayed := mark.ByLogin[row[1]]; hasPlayed {
			cell = strconv.Itoa(value)
		}
		m.Rows[i] = append(row, cell)
	}
}
