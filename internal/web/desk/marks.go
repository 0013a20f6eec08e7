package desk

import (
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

// latestScores is how many results the desk lists.
const latestScores = 100

func (r *request) showMarks() (httpx.Answer, error) {
	marks, err := r.class.Marks(r.desk.Engine.Games)
	return httpx.Show("marks", "Marks", marks), err
}

// fileName returns the name of a download, which says the class and the day.
func (r *request) fileName(what, extension string) string {
	day := r.desk.Engine.Now().Format(time.DateOnly)
	return classroom.ClassOf(r.desk.Store.Path()) + "-" + what + "-" + day + extension
}

func (r *request) downloadMarks() (httpx.Answer, error) {
	marks, err := r.class.Marks(r.desk.Engine.Games)
	separator := ','
	if r.Form.Has("semicolons") { // for a spreadsheet of a country that writes decimals with a comma
		separator = ';'
	}
	sheet := records.Sheet(append([][]string{marks.Headings}, marks.Rows...), separator)
	name := r.fileName("marks", ".csv")
	return httpx.Download{Name: name, MediaType: "text/csv; charset=utf-8", Content: sheet}, err
}

func (r *request) showScores() (httpx.Answer, error) {
	var results []accounts.Result
	for result, err := range r.class.Results(accounts.Filter{Limit: latestScores}) {
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return httpx.Show("scores", "Latest scores", results), nil
}
