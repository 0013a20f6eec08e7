package desk

import "github.com/breaker/breaker/internal/web/httpx"

const deletePath = "/desk/delete"

func (r *request) deleteForm() (httpx.Answer, error) {
	progress, err := r.class.Progress()
	return httpx.Show("delete", "Delete player", progress), err
}

func (r *request) block() (httpx.Answer, error) {
	_, err := r.class.SetBlocked(true, r.Field("name"))
	return httpx.Tell(deletePath, r.Field("name")+" is blocked, and can now be deleted."), err
}

func (r *request) deletePlayer() (httpx.Answer, error) {
	login := r.Field("name")
	if err := r.class.CheckDelete(login); err != nil {
		return nil, err
	}
	if !r.IsConfirmed() {
		return r.Ask(httpx.Question{
			Title: "Delete " + login + "?",
			Text:  "This deletes the account and all its results, for good.",
			Yes:   "Yes, delete " + login,
			No:    httpx.Link{Label: "Keep the account", Path: deletePath},
		}), nil
	}
	if _, err := r.class.Delete(login); err != nil {
		return nil, err
	}
	r.desk.remember(func(m *memory) { m.batches = withoutSlips(m.batches, map[string]bool{login: true}) })
	return httpx.Tell(deletePath, login+" is deleted."), nil
}
