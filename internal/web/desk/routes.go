package desk

import (
	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/web/httpx"
)

// An audience is who may use a route.
type audience int

const (
	teacher audience = iota
	anyone
)

type route struct {
	httpx.Route
	audience audience
	handle   handler
}

type handler func(*request) (httpx.Answer, error)

func routes() []route {
	const (
		maxList = roster.MaxPupils * roster.MaxRow
		maxFile = textfile.MaxWorkbookMiB << 20
		maxText = 1 << 20

		backToCorrect = correctPath + "?pupil=$pupil&first=$first&surname=$surname&login=$login"
		backToRename  = renamePath + "?challenge=$challenge"
	)
	return []route{
		{httpx.Get("/{$}"), anyone, (*request).home},
		{httpx.Post("/desk/code", "/"), anyone, (*request).takeCode},
		{httpx.Post("/desk/setup", "/?key=$key").Secret(), anyone, (*request).setUp},
		{httpx.Post("/desk/signin", "/?next=$next").Secret(), anyone, (*request).signIn},
		{httpx.Post("/logout", ""), teacher, (*request).logout},
		{httpx.Get(passwordPath), teacher, (*request).passwordForm},
		{httpx.Post(passwordPath, passwordPath).Secret(), teacher, (*request).changePassword},
		{httpx.Post("/desk/forgot", "/"), anyone, (*request).showResetCode},
		{httpx.Get(resetPath), anyone, (*request).resetForm},
		{httpx.Post(resetPath, resetPath).Keeping("code").Secret(), anyone, (*request).resetPassword},
		{httpx.Get(classesPath), teacher, (*request).showClasses},
		{httpx.Post(classesPath, classesPath).Keeping("name"), teacher, (*request).startClass},
		{httpx.Post("/desk/switch", classesPath), teacher, (*request).switchClass},

		{httpx.Get(pupilsPath), teacher, (*request).listForm},
		{httpx.Post(pupilsPath, pupilsPath).UpTo(maxList), teacher, (*request).takeList},
		{httpx.Get(loginsPath), teacher, (*request).showLogins},
		{httpx.Post("/desk/charset", loginsPath), teacher, revisingList((*request).chooseCharset)},
		{httpx.Post("/desk/sheet", loginsPath), teacher, revisingList((*request).chooseSheet)},
		{httpx.Post("/desk/admit", loginsPath).UpTo(maxText), teacher, revisingList((*request).admitStandings)},
		{httpx.Post("/desk/columns", loginsPath), teacher, revisingList((*request).chooseColumns)},
		{httpx.Post("/desk/answers", loginsPath).UpTo(maxText), teacher, revisingList((*request).answerDoubts)},
		{httpx.Post("/desk/unanswer", loginsPath), teacher, revisingList((*request).forgetAnswers)},
		{httpx.Post(loginsPath, loginsPath), teacher, (*request).enrol},
		{httpx.Get("/desk/slips"), teacher, (*request).showSlips},
		{httpx.Post("/desk/slips", rollPath).UpTo(maxText), teacher, withSelection((*request).newSlips)},
		{httpx.Post("/desk/printed", ""), teacher, (*request).forgetSlips},

		{httpx.Get(rollPath), teacher, (*request).showRoll},
		{httpx.Post("/desk/block", rollPath).UpTo(maxText), teacher, withSelection((*request).block)},
		{httpx.Post("/desk/delete", rollPath).UpTo(maxText), teacher, withSelection((*request).deletePupils)},
		{httpx.Post("/desk/undo", rollPath), teacher, (*request).undoImport},
		{httpx.Get(correctPath), teacher, withPupil((*request).correctionForm)},
		{httpx.Post(correctPath, backToCorrect), teacher, withPupil((*request).correct)},

		{httpx.Post("/desk/signup", "/"), teacher, changeAccess(classroom.Class.AllowSignup)},
		{httpx.Post("/desk/guests", "/"), teacher, changeAccess(classroom.Class.AllowGuests)},
		{httpx.Post("/desk/address", "/"), teacher, (*request).chooseAddress},
		{httpx.Get("/desk/projector"), teacher, (*request).openProjector},
		{httpx.Get(screenPath), anyone, (*request).showScreen},
		{httpx.Post("/desk/lift", "/"), teacher, (*request).liftHold},
		{httpx.Post("/desk/unblock", "/"), teacher, withPupil((*request).unblock)},
		{httpx.Post("/desk/unblock-all", "/"), teacher, (*request).unblockAll},

		{httpx.Get(challengesPath), teacher, (*request).showChallenges},
		{httpx.Post(challengesPath, challengesPath).UpTo(maxFile), teacher, (*request).draftChallenge},
		{httpx.Get("/desk/board"), teacher, (*request).showDraft},
		{httpx.Post("/desk/side", challengesPath), teacher, (*request).turnVocabulary},
		{httpx.Post("/desk/open", challengesPath), teacher, (*request).openChallenge},
		{httpx.Post("/desk/close", "/"), teacher, withChallenge((*request).closeChallenge)},
		{httpx.Post("/desk/reopen", challengesPath), teacher, withChallenge((*request).reopenChallenge)},
		{httpx.Get(renamePath), teacher, withChallenge((*request).renameForm)},
		{httpx.Post(renamePath, backToRename).Keeping("name"), teacher, withChallenge((*request).renameChallenge)},
		{httpx.Post("/desk/remove", challengesPath), teacher, withChallenge((*request).deleteChallenge)},

		{httpx.Get("/desk/marks"), teacher, (*request).showMarks},
		{httpx.Get("/desk/marks.csv"), teacher, (*request).downloadMarks},
		{httpx.Get("/desk/backup"), teacher, (*request).downloadBackup},
		{httpx.Get(backupsPath), teacher, (*request).showBackups},
		{httpx.Post(backupsPath, backupsPath), teacher, (*request).chooseBackup},
		{httpx.Post("/desk/upload", backupsPath).UpTo(classroom.MaxBackup), teacher, (*request).uploadBackup},
		{httpx.Post("/desk/restore", backupsPath), teacher, (*request).restore},
		{httpx.Get("/desk/scores"), teacher, (*request).showScores},
		{httpx.Post("/desk/stop", ""), teacher, (*request).stop},
		{httpx.Get("/desk/stopped"), teacher, (*request).showStopped},

		{httpx.Get(httpx.NotePath), anyone, (*request).ShowNote},
		{httpx.Get("/"), anyone, func(*request) (httpx.Answer, error) { return nil, httpx.ErrNoPage }},
	}
}
