package desk

import (
	"net/netip"
	"slices"
	"time"

	"github.com/breaker/breaker/internal/class/classroom"
	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/web/httpx"
)

// adviceAfter is when the desk says what to try if no pupil has got through.
const adviceAfter = 2 * time.Minute

func (r *request) chooseAddress() (httpx.Answer, error) {
	if r.desk.address(r.Field("host")).Chosen.Addr().String() != r.Field("host") {
		return nil, prose.Refusef("This computer no longer has that address.")
	}
	back := "/"
	if batch := r.Field("batch"); batch != "" {
		back = slipBatch{ID: batch}.Path()
	}
	return httpx.Redirect{To: back}, r.class.ChooseAddress(r.Field("host"))
}

type classPage struct {
	classroom.Progress
	Address    addressView
	Access     classroom.Access
	Batches    []slipBatch
	Holds      []classroom.Hold
	NobodyCame bool
}

func (r *request) showClass() (httpx.Answer, error) {
	progress, err := r.class.Progress()
	if err != nil {
		return nil, err
	}
	hasWaited := r.desk.Engine.Now().Sub(r.desk.started) >= adviceAfter
	isNew := func(p classroom.PupilProgress) bool {
		return p.LastLoginAt != nil && p.LastLoginAt.After(r.desk.started)
	}
	return httpx.Show("class", "Your class", classPage{
		Progress:   progress,
		Address:    r.desk.address(r.settings.Address),
		Access:     r.settings.Access,
		Holds:      r.desk.Blocks.Holds(),
		Batches:    *r.desk.batches.Load(),
		NobodyCame: hasWaited && !r.desk.WasReached() && !slices.ContainsFunc(progress.Pupils, isNew),
	}), nil
}

// changeAccess flips a switch. The form says what it is to become, so a second click does no more than one.
func changeAccess(allow func(classroom.Class, bool) error) handler {
	return func(r *request) (httpx.Answer, error) {
		return httpx.Redirect{To: "/"}, allow(r.class, r.Field("allow") == "yes")
	}
}

func (r *request) liftHold() (httpx.Answer, error) {
	address, err := netip.ParseAddr(r.Field("address"))
	if err != nil {
		return nil, httpx.ErrBadForm
	}
	r.desk.Blocks.Lift(address)
	return httpx.Tell("/", "Passwords can be tried from "+address.String()+" again."), nil
}

func (r *request) unblock(pupil classroom.Pupil) (httpx.Answer, error) {
	_, err := r.class.SetBlocked(false, pupil.Name)
	return httpx.Redirect{To: "/"}, err
}

func (r *request) unblockAll() (httpx.Answer, error) {
	const done = "Everyone has all their tries again, except the pupils whom you blocked yourself."
	return httpx.Tell("/", done), r.class.ForgiveWrongPasswords()
}
