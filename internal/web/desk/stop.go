package desk

import (
	"time"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

const (
	stoppedTitle   = "breaker has stopped"
	switchingTitle = "Switching classes"
	// farewellTime is how long the desk waits for the browser to fetch its last page.
	farewellTime = 3 * time.Second
)

func (r *request) stop() (httpx.Answer, error) {
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Stop breaker?",
			Text:  "The pupils' pages will close. " + r.desk.whatLeavingKeeps(),
			Yes:   "Yes, stop",
			No:    httpx.Link{Label: "Go on teaching", Path: "/"},
		}), nil
	}
	farewell := httpx.Note{Title: stoppedTitle, Notice: "Everything is saved. You can close this tab."}
	return r.endLesson(farewell, r.desk.StopLesson()), nil
}

func (d *Desk) whatLeavingKeeps() string {
	text := "Accounts, marks and pupils' unfinished games are all saved."
	if len(*d.batches.Load()) > 0 {
		text += " Slips that you have not printed will be gone."
	}
	return text
}

// endLesson leads to the desk's last page, which tells of any failure to close the pupils' site.
func (r *request) endLesson(farewell httpx.Note, failure error) httpx.Answer {
	if failure != nil {
		farewell = httpx.Note{Title: farewell.Title, Problem: prose.Sentence(failure)}
	}
	time.AfterFunc(farewellTime, r.desk.Quit)
	return httpx.Redirect{To: "/desk/stopped", Note: farewell}
}

// showStopped ends the desk. It needs the note that endLesson leaves, so that no link can do so.
// The page goes on asking for a desk, and so comes back to life with the next.
func (r *request) showStopped() (httpx.Answer, error) {
	if r.Note.Title != stoppedTitle && r.Note.Title != switchingTitle {
		return httpx.Redirect{To: "/"}, nil
	}
	r.desk.Quit()
	return httpx.Show("stopped", r.Note.Title, r.Note.Title == switchingTitle), nil
}
