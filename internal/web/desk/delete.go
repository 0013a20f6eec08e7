package desk

import "github.com/breaker/breaker/internal/web/httpx"

const deletePath = "/desk/delete"

func (r *request) deleteForm() (httpx.Answer, error) {
	progress, err := r.class.Progress()
	if err != nil {
		return nil, err
	}
	return httpx.Show("delete", "Delete player", progress), nil
}

func (r *request) block() (httpx.Answer, error) {
	if _, err := r.class.SetBlocked(true, r.Field("name")); err != nil {
		return nil, err
	}
	return httpx.Tell(deletePath, r.Field("name")+" is blocked, and can now be deleted."), nil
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
