package desk

import (
	"time"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

const (
	stoppedTitle = "breaker has stopped"
	// farewellTime is how long the program waits for the browser to fetch the last page.
	farewellTime = 3 * time.Second
)

func (r *request) stop() (httpx.Answer, error) {
	if !r.IsConfirmed() {
		question := "The pupils' pages will close. Accounts, marks and pupils' unfinished games are all saved."
		if len(r.desk.recall().batches) > 0 {
			question += " Slips that you have not printed will be gone."
		}
		return r.Ask(httpx.Question{
			Title: "Stop breaker?",
			Text:  question,
			Yes:   "Yes, stop",
			No:    httpx.Link{Label: "Go on teaching", Path: "/"},
		}), nil
	}
	farewell := httpx.Note{Title: stoppedTitle, Notice: "Everything is saved. You can close this tab."}
	if err := r.desk.StopLesson(); err != nil {
		farewell = httpx.Note{Title: farewell.Title, Problem: prose.Sentence(err)}
	}
	time.AfterFunc(farewellTime, r.desk.Quit)
	return httpx.Redirect{To: "/desk/stopped", Note: farewell}, nil
}

// showStopped ends the program. It needs the note that a real Stop leaves, so that no link can do so.
func (r *request) showStopped() (httpx.Answer, error) {
	if r.Note.Title != stoppedTitle {
		return httpx.Redirect{To: "/"}, nil
	}
	r.desk.Quit()
	return httpx.Show("stopped", r.Note.Title, ""), nil
}
