package desk

import (
	"github.com/breaker/breaker/internal/game/play"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
	"github.com/breaker/breaker/pkg/accounts"
)

const (
	passwordPath = "/desk/password"
	resetPath    = "/desk/reset"
)

func (r *request) passwordForm() (httpx.Answer, error) {
	return httpx.Show("password", "Change the teacher's password", nil), nil
}

func (r *request) changePassword() (httpx.Answer, error) {
	if r.Field("current") == "" { // which is never a try
		return nil, accounts.Denial("type the present password too")
	}
	if err := play.CheckRepeat(r.Field("password"), r.Field("repeat")); err != nil {
		return nil, err
	}
	err := r.desk.Store.ChangePassword(accounts.AdminName, r.Field("current"), r.Field("password"), r.session.Token())
	return httpx.Tell("/", "The password is changed. If the projector was on, show it again."), err
}

// showResetCode prints the code only when it is asked for, so that it does not stand in the window all lesson.
// Asking again brings no more tries.
func (r *request) showResetCode() (httpx.Answer, error) {
	r.desk.resetCode.CompareAndSwap(nil, newCode())
	r.desk.ShowResetCode(r.desk.resetCode.Load().String())
	return httpx.Redirect{To: resetPath}, nil
}

func (r *request) resetForm() (httpx.Answer, error) {
	if r.desk.resetCode.Load() == nil {
		return httpx.Redirect{To: "/"}, nil
	}
	return httpx.Show("reset", "A new teacher's password", nil), nil
}

func (r *request) resetPassword() (httpx.Answer, error) {
	code := r.desk.resetCode.Load()
	if code == nil {
		return nil, prose.Refusef("That code is used up, so nothing was done.")
	}
	if err := play.CheckRepeat(r.Field("password"), r.Field("repeat")); err != nil {
		return nil, err
	}
	if err := code.check(r.Field("code")); err != nil {
		return nil, err
	}
	if err := r.desk.Store.ResetAdmin(r.Field("password")); err != nil {
		return nil, err
	}
	r.desk.resetCode.Store(nil)
	return r.signIn()
}
