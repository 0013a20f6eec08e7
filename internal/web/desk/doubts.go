package desk

import (
	"crypto/rand"
	"maps"
	"strconv"

	"github.com/breaker/breaker/internal/class/roster"
	"github.com/breaker/breaker/internal/web/httpx"
)

// unanswered returns a copy of the list with a new ID, and none of the answers to its doubts.
func (l classList) unanswered() classList {
	l.id = rand.Text()
	l.answers = roster.Answers{}
	l.isCautious = false
	return l
}

// answerDoubts adds the form's answers to the earlier ones. Each is a field named for its line.
func (r *request) answerDoubts() (httpx.Answer, error) {
	shown, err := r.shownList()
	if err != nil {
		return nil, err
	}
	list := shown.unanswered()
	list.isCautious = shown.isCautious || r.Field("rest") == "cautious"
	maps.Copy(list.answers, shown.answers)
	for field := range r.PostForm {
		if line, err := strconv.Atoi(field); err == nil {
			list.answers[line] = r.Field(field)
		}
	}
	r.desk.remember(func(m *memory) { m.list = &list })
	return httpx.Redirect{To: loginsPath}, nil
}

func (r *request) forgetAnswers() (httpx.Answer, error) {
	shown, err := r.shownList()
	if err != nil {
		return nil, err
	}
	r.desk.remember(func(m *memory) { m.list = new(shown.unanswered()) })
	return httpx.Redirect{To: loginsPath}, nil
}
