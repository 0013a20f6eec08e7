package web

import (
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/records"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	deletePath   = "/desk/delete"
	stoppedTitle = "breaker has stopped"
	latestScores = 100
	// farewellTime is how long the program waits for the browser to fetch the last page.
	farewellTime = 3 * time.Second
)

func (r *deskRequest) showMarks() error {
	marks, err := r.class.Marks()
	if err != nil {
		return err
	}
	return render(r.exchange, "marks", "Marks", marks)
}

// offerFile makes the answer a download, named for the class and the day.
func (r *deskRequest) offerFile(what, extension, mediaType string) {
	day := r.desk.opts.Site.engine.Now().Format(time.DateOnly)
	name := classroom.ClassOf(r.desk.store.Path()) + "-" + what + "-" + day + extension
	r.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	r.w.Header().Set("Content-Type", mediaType)
}

func (r *deskRequest) downloadMarks() error {
	marks, err := r.class.Marks()
	if err != nil {
		return err
	}
	r.offerFile("marks", ".csv", "text/csv; charset=utf-8")
	sheet := records.NewSheet(r.w, true)
	if r.Form.Has("semicolons") {
		sheet.UseSemicolons()
	}
	sheet.Write(marks.Headings)
	for _, row := range marks.Rows {
		sheet.Write(row)
	}
	_ = sheet.Close() // a browser that has gone needs no file
	return nil
}

func (r *deskRequest) downloadBackup() error {
	folder, err := os.MkdirTemp("", "breaker-backup-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "backup.db")
	if err := r.class.Backup(r.Context(), path); err != nil {
		return err
	}
	r.offerFile("backup", ".db", "application/vnd.sqlite3")
	http.ServeFile(r.w, r.Request, path)
	return nil
}

func (r *deskRequest) showScores() error {
	var results []accounts.Result
	for result, err := range r.class.Results(accounts.Filter{Limit: latestScores}) {
		if err != nil {
			return err
		}
		results = append(results, result)
	}
	return render(r.exchange, "scores", "Latest scores", results)
}

func (r *deskRequest) deleteForm() error {
	progress, err := r.class.Progress()
	if err != nil {
		return err
	}
	return render(r.exchange, "delete", "Delete player", progress)
}

func (r *deskRequest) block() error {
	r.back = deletePath
	if _, err := r.class.SetBlocked(true, r.field("name")); err != nil {
		return err
	}
	return r.tell(deletePath, r.field("name")+" is blocked, and can now be deleted.")
}

func (r *deskRequest) deletePlayer() error {
	r.back = deletePath
	login := r.field("name")
	if err := r.class.CheckDelete(login); err != nil {
		return err
	}
	if r.mustAsk() {
		return r.askFirst("Delete "+login+"?", confirmation{
			Question: "This deletes the account and all its results, for good.",
			Yes:      "Yes, delete " + login,
			No:       link{"Keep the account", deletePath},
		})
	}
	if _, err := r.class.Delete(login); err != nil {
		return err
	}
	r.desk.change(func(p *papers) { p.batches = withoutSlips(p.batches, map[string]bool{login: true}) })
	return r.tell(deletePath, login+" is deleted.")
}

func (r *deskRequest) stop() error {
	if r.mustAsk() {
		question := "The pupils' pages will close. Their running games are saved, and so are all accounts and marks."
		if len(r.desk.look().batches) > 0 {
			question += " Slips that you have not printed will be gone."
		}
		return r.askFirst("Stop breaker?", confirmation{
			Question: question,
			Yes:      "Yes, stop",
			No:       link{"Go on teaching", "/"},
		})
	}
	farewell := note{Title: stoppedTitle, Notice: "Everything is saved. You can close this tab."}
	if err := r.desk.opts.StopLesson(); err != nil {
		farewell = note{Title: farewell.Title, Problem: prose.Sentence(err)}
	}
	time.AfterFunc(farewellTime, r.desk.opts.Quit)
	return r.redirectWith("/desk/stopped", farewell)
}

// showStopped has only the note of a real Stop to show, so that no link can end the program.
func (r *deskRequest) showStopped() error {
	if r.note.Title != stoppedTitle {
		return r.redirect("/")
	}
	defer r.desk.opts.Quit()
	r.header = header{}
	return render(r.exchange, "stopped", r.note.Title, "")
}
